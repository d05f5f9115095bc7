#include "core/storage/eventfile.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/storage/bundled.h"
#include "core/storage/tomlreading.h"

#include <algorithm>

namespace scoutmaster {

namespace {

constexpr int mostChoices = 4;

std::string readTale(const TomlValue &value)
{
    const std::string text = value.text();
    if (trimmed(text).empty() || charactersIn(text) > limits::lineCharacters)
        throw InputError(Phrase("{key} must have from 1 to {limit} characters."),
                         {{"key", value.key()}, {"limit", static_cast<int>(limits::lineCharacters)}}, value.line());
    return fillGaps(trimmed(text), [&](std::string_view gap) {
        if (std::ranges::count(eventGaps, keyword(gap)) == 0)
            throw InputError(Phrase("\"{text}\" will not do for {key}. The choices are: {choices}."),
                             {{"text", gap}, {"key", value.key()}, {"choices", listed(eventGaps)}}, value.line());
        return '{' + keyword(gap) + '}';
    });
}

std::map<Effect, int> readEffects(TomlSection &parent, std::string_view key, Side side)
{
    std::map<Effect, int> effects;
    const std::optional<TomlValue> value = parent.find(key);
    if (!value)
        return effects;
    TomlSection section(*value);
    for (const Effect effect : allOf<Effect>()) {
        // A host's march and regiments are not the player's to know.
        if (side == Side::Enemy && (effect == Effect::March || effect == Effect::Seasoning))
            continue;
        const int most = effect == Effect::Men || effect == Effect::FoesMen || effect == Effect::Garrison ? 50 : 12;
        if (const int amount =
                section.number(nameOf(effect), effect == Effect::Wound ? Bounds{0, 1} : Bounds{-most, most}, 0))
            effects[effect] = amount;
    }
    section.refuseOtherKeys();
    return effects;
}

EventChoice readChoice(const TomlValue &value, Side side)
{
    TomlSection section(value);
    EventChoice choice{
        readTale(section["label"]), readEffects(section, "effects", side), section.number("needs", {2, 6}, 0), {}, {}};
    if (choice.needs == 0) {
        choice.won.text = readTale(section["text"]);
    } else {
        choice.won = {readTale(section["won"]), readEffects(section, "if_won", side)};
        choice.lost = {readTale(section["lost"]), readEffects(section, "if_lost", side)};
    }
    section.refuseOtherKeys();
    return choice;
}

EventCard readEvent(const TomlValue &value)
{
    TomlSection section(value);
    EventCard event;
    event.title = section["title"].name();
    if (const auto side = section.find("side"))
        event.side = side->word<Side>();
    for (const TomlValue &condition : section.list("when", countOf(allOf<EventCondition>())))
        event.conditions.push_back(condition.word<EventCondition>());
    event.years.least = section.number("first_year", calendarYears, calendarYears.least);
    event.years.most = section.number("last_year", {event.years.least, calendarYears.most}, limits::number);
    event.upshot = {readTale(section["text"]), readEffects(section, "effects", event.side)};
    for (const TomlValue &choice : section.list("choices", mostChoices))
        event.choices.push_back(readChoice(choice, event.side));
    section.refuseOtherKeys();
    return event;
}

struct EventsFile {
    Deck events;
    bool keepsBundled = true;
};

EventsFile readEventsFile(std::string_view toml)
{
    const toml::table document = parseToml(toml);
    TomlSection file(TomlValue(document, {}));
    EventsFile read;
    if (const auto bundled = file.find("bundled"))
        read.keepsBundled = bundled->flag();
    for (const TomlValue &value : file.list("events", mostEvents))
        read.events.push_back(readEvent(value));
    file.refuseOtherKeys();
    return read;
}

const std::shared_ptr<const Deck> &bundledDeck()
{
    static const std::shared_ptr<const Deck> deck = [] {
        auto all = std::make_shared<Deck>();
        for (const BundledFile &file : bundledFiles())
            if (file.folder == "events")
                std::ranges::move(readEvents(file.text), std::back_inserter(*all));
        for (EventCard &event : *all)
            event.bundled = true;
        return all;
    }();
    return deck;
}

} // namespace

Deck readEvents(std::string_view toml)
{
    return readEventsFile(toml).events;
}

void setEvents(Scenario &scenario, std::string_view toml)
{
    if (trimmed(toml).empty()) {
        scenario.deck = bundledDeck();
        scenario.texts.ownEvents.clear();
        return;
    }
    EventsFile file = readEventsFile(toml);
    if (file.keepsBundled)
        file.events.insert(file.events.begin(), bundledDeck()->begin(), bundledDeck()->end());
    scenario.deck = std::make_shared<const Deck>(std::move(file.events));
    scenario.texts.ownEvents = toml;
}

} // namespace scoutmaster
