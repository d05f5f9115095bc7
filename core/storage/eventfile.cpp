#include "core/storage/eventfile.h"

#include "core/storage/bundled.h"
#include "core/storage/forcereading.h"
#include "core/storage/mapreading.h"

#include <algorithm>

namespace scoutmaster {

namespace {

Effects readEffects(TomlSection &parent, std::string_view key, Side side)
{
    Effects effects;
    const std::optional<TomlValue> value = parent.find(key);
    if (!value)
        return effects;
    TomlSection section(*value);
    for (const Effect effect : allOf<Effect>())
        if (const int amount = mayBefall(effect, side) ? section.number(nameOf(effect), boundsOf(effect), 0) : 0)
            effects[effect] = amount;
    section.refuseOtherKeys();
    return effects;
}

class EventReader
{
public:
    explicit EventReader(const Scenario &scenario, TaleCheck check = TaleCheck::Now)
        : m_scenario(scenario),
          m_check(check)
    {
    }

    /// Says whether the bundled ones are drawn too.
    bool readFile(std::string_view toml, Deck &events)
    {
        const toml::table document = parseToml(toml);
        TomlSection file(TomlValue(document, {}));
        const std::optional<TomlValue> bundled = file.find("bundled");
        for (const TomlValue &value : file.list("events", mostEvents))
            events.push_back(event(value));
        file.refuseOtherKeys();
        return !bundled || bundled->flag();
    }

    EventCard event(const TomlValue &value)
    {
        TomlSection section(value);
        EventCard read{section["title"].name()};
        if (const auto side = section.find("side"))
            read.side = side->word<Side>();
        for (const TomlValue &condition : section.list("when", countOf(allOf<EventCondition>())))
            read.conditions.push_back(condition.word<EventCondition>());
        if (const auto month = section.find("month")) {
            read.date = {month->word<Month>(), section.number("year", calendarYears, 0),
                         section.number("needs", eventDie, 0), section.number("tries", eventTries, 1)};
        } else {
            read.years.least = section.number("first_year", calendarYears, calendarYears.least);
            read.years.most = section.number("last_year", {read.years.least, calendarYears.most}, calendarYears.most);
        }
        if (const auto at = section.find("at"))
            read.place = place(*at);
        read.upshot = {tale(section["text"]), readEffects(section, "effects", read.side)};
        if (section.find("general") || section.find("regiments"))
            read.army = {readGeneral(m_scenario, section), readRegiments(m_scenario, section["regiments"], 0)};
        for (const TomlValue &each : section.list("choices", mostEventChoices))
            read.choices.push_back(choice(each, read.side));
        section.refuseOtherKeys();
        return read;
    }

private:
    LocationId place(const TomlValue &value)
    {
        if (m_scenario.map.locations.empty())
            return {};
        return (m_places ? *m_places : m_places.emplace(m_scenario.map)).find(value);
    }

    std::string tale(const TomlValue &value) const
    {
        return m_check == TaleCheck::Now ? checkedTale(value.text(), value.key(), value.line()) : value.text();
    }

    EventChoice choice(const TomlValue &value, Side side) const
    {
        TomlSection section(value);
        EventChoice read{tale(section["label"]),
                         readEffects(section, "effects", side),
                         section.number("needs", eventDie, 0),
                         {},
                         {}};
        if (read.needs == 0) {
            read.won.text = tale(section["text"]);
        } else {
            read.won = {tale(section["won"]), readEffects(section, "if_won", side)};
            read.lost = {tale(section["lost"]), readEffects(section, "if_lost", side)};
        }
        section.refuseOtherKeys();
        return read;
    }

    const Scenario &m_scenario;
    TaleCheck m_check;
    std::optional<Gazetteer> m_places;
};

const std::shared_ptr<const Deck> &bundledDeck()
{
    static const std::shared_ptr<const Deck> deck = [] {
        auto all = std::make_shared<Deck>();
        for (const BundledFile &file : bundledFiles())
            if (file.folder == "events")
                std::ranges::move(readEvents(file.text), std::back_inserter(*all));
        return all;
    }();
    return deck;
}

void drawBundled(Scenario &scenario, bool draws)
{
    scenario.drawsBundledEvents = draws;
    scenario.deck = draws ? bundledDeck() : nullptr;
}

} // namespace

Deck readEvents(std::string_view toml)
{
    const Scenario none;
    Deck events;
    EventReader(none).readFile(toml, events);
    return events;
}

void setEvents(Scenario &scenario, std::string_view toml)
{
    Deck events;
    drawBundled(scenario, EventReader(scenario).readFile(toml, events));
    scenario.events = std::move(events);
}

std::vector<int> readEventsOf(Scenario &scenario, TomlSection &file, TaleCheck check)
{
    std::vector<int> lines;
    // Before format 3, they were a text within the file.
    if (const auto text = file.find("own_events")) {
        try {
            setEvents(scenario, text->text());
        } catch (const InputError &error) {
            throw InputError(Phrase("In the scenario's events: {cause}"), {{"cause", std::string_view(error.what())}},
                             text->line() + error.line());
        }
        lines.assign(scenario.events.size(), text->line());
    }
    const std::optional<TomlValue> bundled = file.find("bundled_events");
    drawBundled(scenario, bundled ? bundled->flag() : scenario.drawsBundledEvents);
    EventReader reader(scenario, check);
    for (const TomlValue &value : file.list("events", mostEvents - countOf(scenario.events))) {
        scenario.events.push_back(reader.event(value));
        lines.push_back(value.line());
    }
    return lines;
}

} // namespace scoutmaster
