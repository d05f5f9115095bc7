#include "core/base/text.h"
#include "core/battle/encounter/encounter.h"
#include "core/storage/mapwriting.h"
#include "core/storage/scenariofile.h"
#include "core/storage/tomlwriting.h"

#include "core/storage/rulesfile.h"
#include <algorithm>

namespace scoutmaster {
namespace {

template <Named Enum>
std::string wordToml(Enum value)
{
    return tomlString(nameOf(value));
}

/// A centre's hex by its name, if that cannot be taken for another place.
std::string siteToml(const Scenario &scenario, LocationId place)
{
    const auto site = std::ranges::find(scenario.centres, place, &CentreSite::location);
    const auto isNamesake = [&](const CentreSite &other) { return keyword(other.name) == keyword(site->name); };
    if (scenario.map.grid && site != scenario.centres.end() && site->name.find(',') == std::string::npos
        && std::ranges::count_if(scenario.centres, isNamesake) == 1)
        return tomlString(site->name);
    return placeToml(scenario.map, place);
}

std::string traitsToml(OfficerTraits traits)
{
    return traits.empty() ? "" : tomlRow(eachWritten(traits.list(), wordToml<OfficerTrait>));
}

std::string numberUnless(int number, int usual)
{
    return number == usual ? "" : std::to_string(number);
}

std::string monthToml(Month month)
{
    std::string name(nameOf(month));
    name.front() = static_cast<char>(name.front() - 'a' + 'A');
    return tomlString(name);
}

TomlKeys generalKeys(const General &general)
{
    return {{"general", tomlString(general.name)},
            {"sa", std::to_string(general.ability)},
            {"traits", traitsToml(general.traits)}};
}

std::string regimentToml(const Regiment &regiment)
{
    return tomlInline({{"name", tomlString(regiment.name)},
                       {"troops", tomlString(troopsText(regiment.troops))},
                       {"men", std::to_string(regiment.men)},
                       {"corps", regiment.corps.empty() ? "" : tomlString(regiment.corps)},
                       {"colonel", regiment.colonel.empty() ? "" : tomlString(regiment.colonel)},
                       {"traits", traitsToml(regiment.repute)},
                       {"pikes", regiment.pikes ? std::to_string(*regiment.pikes) : ""},
                       {"notes", regiment.notes.empty() ? "" : tomlString(regiment.notes)},
                       {"formation", regiment.formation ? wordToml(formationOf(*standardRules(), regiment)) : ""},
                       {"x", regiment.post ? std::to_string(regiment.post->at.x) : ""},
                       {"y", regiment.post ? std::to_string(regiment.post->at.y) : ""},
                       {"facing", regiment.post ? wordToml(regiment.post->facing) : ""}});
}

std::string regimentsToml(const Regiments &regiments)
{
    return tomlLines({{"regiments", tomlColumn(eachWritten(regiments, regimentToml), true)}});
}

std::string forceToml(std::string_view heading, const General &general, const TomlKeys &keys,
                      const Regiments &regiments)
{
    return '\n' + std::string(heading) + '\n' + tomlLines(generalKeys(general)) + tomlLines(keys)
           + regimentsToml(regiments);
}

std::string hostToml(const Scenario &scenario, const HostListing &host)
{
    TomlKeys keys{{"men", std::to_string(host.size)}, {"temper", host.temper ? wordToml(*host.temper) : ""}};
    if (host.location) {
        keys.emplace_back("at", siteToml(scenario, host.location));
        if (!host.reports.empty()) {
            const auto &[reports, estimate] = host.reports.front();
            keys.emplace_back("reports", std::to_string(reports));
            keys.emplace_back("estimate", std::to_string(estimate));
        }
        keys.emplace_back("range", wordToml(host.range));
    }
    return forceToml("[[hosts]]", host.general, keys, host.regiments);
}

std::string effectsToml(const Effects &effects, Side side)
{
    TomlKeys keys;
    for (const auto &[effect, amount] : effects)
        if (amount != 0 && mayBefall(effect, side))
            keys.emplace_back(nameOf(effect), std::to_string(amount));
    return keys.empty() ? "" : tomlInline(keys);
}

std::string choiceToml(const EventChoice &choice, Side side)
{
    const std::string text =
        "\n[[events.choices]]\n"
        + tomlLines({{"label", tomlParagraphs(choice.label)}, {"effects", effectsToml(choice.price, side)}});
    if (choice.needs == 0)
        return text + tomlLines({{"text", tomlParagraphs(choice.won.text)}});
    return text
           + tomlLines({{"needs", std::to_string(choice.needs)},
                        {"won", tomlParagraphs(choice.won.text)},
                        {"if_won", effectsToml(choice.won.effects, side)},
                        {"lost", tomlParagraphs(choice.lost.text)},
                        {"if_lost", effectsToml(choice.lost.effects, side)}});
}

std::string eventToml(const Scenario &scenario, const EventCard &event)
{
    std::string text = "\n[[events]]\n"
                       + tomlLines({{"title", tomlString(event.title)},
                                    {"side", event.side == Side::Own ? "" : wordToml(event.side)}});
    text += event.date ? tomlLines({{"month", monthToml(event.date->month)},
                                    {"year", numberUnless(event.date->year, 0)},
                                    {"needs", numberUnless(event.date->needs, 0)},
                                    {"tries", numberUnless(event.date->tries, 1)}})
                       : tomlLines({{"first_year", numberUnless(event.years.least, calendarYears.least)},
                                    {"last_year", numberUnless(event.years.most, calendarYears.most)}});
    text += tomlLines(
        {{"at", event.place ? siteToml(scenario, event.place) : ""},
         {"when", event.conditions.empty() ? "" : tomlRow(eachWritten(event.conditions, wordToml<EventCondition>))},
         {"text", tomlParagraphs(event.upshot.text)},
         {"effects", effectsToml(event.upshot.effects, event.side)}});
    if (event.army)
        text += tomlLines(generalKeys(event.army->general)) + regimentsToml(event.army->regiments);
    for (const EventChoice &choice : event.choices)
        text += choiceToml(choice, event.side);
    return text;
}

std::string markersToml(const Scenario &scenario)
{
    const auto place = [&](LocationId id) { return siteToml(scenario, id); };
    std::vector<std::string> markers;
    for (const Stack &stack : scenario.markers.stacks)
        markers.insert(markers.end(), static_cast<std::size_t>(stack.markers), place(stack.location));
    return tomlLines({{"at", tomlRow(markers)},
                      {"entries", tomlRow(eachWritten(scenario.markers.entries, place))},
                      {"each_month", std::to_string(scenario.markers.eachMonth)},
                      {"host_by_month", std::to_string(scenario.markers.hostByMonth)}});
}

std::string pictureToml(const MapPicture &picture)
{
    const auto corner = [](Point point) { return tomlRow({tomlDecimal(point.x), tomlDecimal(point.y)}); };
    return tomlLines({{"file", tomlString(picture.name)},
                      {"top_left", corner(picture.topLeft)},
                      {"top_right", corner(picture.topRight)},
                      {"bottom_left", corner(picture.bottomLeft)}});
}

std::string campaignToml(const Scenario &scenario)
{
    const auto centre = [&](const CentreSite &site) {
        return tomlInline({{"name", tomlString(site.name)},
                           {"at", placeToml(scenario.map, site.location)},
                           {"kind", wordToml(site.kind)},
                           {"garrison", std::to_string(site.garrison)},
                           {"owner", wordToml(site.owner)},
                           {"objective", site.objective ? "true" : ""},
                           {"port", site.port ? "true" : ""},
                           {"governor", site.governor.empty() ? "" : tomlString(site.governor)},
                           {"traits", traitsToml(site.traits)},
                           {"walls", numberUnless(site.walls, 0)},
                           {"victuals", numberUnless(site.victuals, 0)}});
    };
    const auto spare = [](const General &general) { return tomlInline(generalKeys(general)); };
    std::string text = tomlLines({{"marches_a_month", numberUnless(scenario.calendar.marches, 1)},
                                  {"sea", scenario.sea == Owner::Neutral ? "" : wordToml(scenario.sea)},
                                  {"bundled_events", scenario.drawsBundledEvents ? "" : "false"},
                                  {"role", scenario.isInvasion() ? wordToml(scenario.role) : ""},
                                  {"chapters", tomlRow(eachWritten(scenario.chapters, wordToml<Chapter>))},
                                  {"centres", tomlColumn(eachWritten(scenario.centres, centre), true)},
                                  {"spare_generals", tomlColumn(eachWritten(scenario.spareGenerals, spare))},
                                  {"armies", scenario.armies.empty() ? "[]" : ""},
                                  {"hosts", scenario.hosts.empty() ? "[]" : ""}});
    if (scenario.objectives() == 0)
        text += "\n[victory]\n"
                + tomlLines({{"win", std::to_string(scenario.victory.pointsToWin)},
                             {"draw", std::to_string(scenario.victory.pointsToDraw)},
                             {"enemy_win",
                              scenario.victory.enemyToWin > 0 ? std::to_string(scenario.victory.enemyToWin) : ""}});
    const auto names = [&](Side side) { return tomlRow(eachWritten(scenario.officers[side], tomlString)); };
    if (!scenario.officers.own.empty() || !scenario.officers.enemy.empty())
        text += "\n[officers]\n" + tomlLines({{"player", names(Side::Own)}, {"enemy", names(Side::Enemy)}});
    text += "\n[markers]\n" + markersToml(scenario);
    text += "\n[map]\n" + mapToml(scenario.map, scenario.centres);
    if (scenario.map.picture)
        text += "\n[map.picture]\n" + pictureToml(*scenario.map.picture);
    for (const ArmyListing &army : scenario.armies)
        text += forceToml("[[armies]]", army.general, {{"at", siteToml(scenario, army.location)}}, army.regiments);
    for (const HostListing &host : scenario.hosts)
        text += hostToml(scenario, host);
    for (const EventCard &event : scenario.events)
        text += eventToml(scenario, event);
    return text;
}

std::string battleToml(const Scenario &scenario)
{
    const auto item = [](const Item &placed) {
        return tomlInline({{"item", wordToml(placed.kind)},
                           {"x", std::to_string(placed.at.x)},
                           {"y", std::to_string(placed.at.y)},
                           {"width", placed.size.x > 0 ? std::to_string(placed.size.x) : ""},
                           {"depth", placed.size.y > 0 ? std::to_string(placed.size.y) : ""}});
    };
    const BattleSetup &setup = scenario.field.setup;
    const auto command = [&](Side side) {
        const auto corps = [](const CorpsListing &listing) {
            TomlKeys keys = generalKeys(listing.commander);
            keys.emplace(keys.begin(), "name", tomlString(listing.name));
            return tomlInline(keys);
        };
        return TomlKeys{{"plan", setup.plan[side] ? wordToml(*setup.plan[side]) : ""},
                        {"corps", tomlColumn(eachWritten(setup.corps[side], corps))}};
    };
    const ArmyListing &army = scenario.armies.front();
    const HostListing &host = scenario.hosts.front();
    std::string text =
        tomlLines(
            {{"terrain", wordToml(scenario.map.locations.front().terrain)},
             {"width", scenario.field.ground && scenario.field.ground->width > fieldSize.x
                           ? std::to_string(scenario.field.ground->width)
                           : ""},
             {"scale", setup.scale > 1 ? std::to_string(setup.scale) : ""},
             {"attacker", setup.attacker ? wordToml(*setup.attacker) : ""},
             {"ground",
              scenario.field.ground ? tomlColumn(eachWritten(scenario.field.ground->everything(), item), true) : ""}})
        + forceToml("[army]", army.general, command(Side::Own), army.regiments);
    if (scenario.kind == ScenarioKind::Battle)
        return text + forceToml("[enemy]", host.general, command(Side::Enemy), host.regiments);
    text += "\n[enemy]\n" + tomlLines(generalKeys(host.general)) + "\n[kinds]\n";
    for (const ValleyKind kind : allOf<ValleyKind>())
        text +=
            tomlLines({{nameOf(kind), regimentToml(scenario.field.valleyKinds.at(static_cast<std::size_t>(kind)))}});
    return text;
}

} // namespace

std::string scenarioText(const Scenario &scenario)
{
    return tomlLines({{"format", std::to_string(scenarioFormat)},
                      {"kind", scenario.isCampaign() ? "" : wordToml(scenario.kind)},
                      {"name", tomlString(scenario.name)},
                      {"description", scenario.description.empty() ? "" : tomlParagraphs(scenario.description)},
                      {"year", std::to_string(scenario.calendar.year)},
                      {"period", scenario.periodName.empty() ? "" : tomlString(scenario.periodName)},
                      {"own_period", scenario.texts.ownPeriod.empty() ? "" : tomlParagraphs(scenario.texts.ownPeriod)},
                      {"first_month", monthToml(scenario.calendar.firstMonth)},
                      {"months", scenario.isCampaign() ? std::to_string(scenario.calendar.months) : ""},
                      {"tables", scenario.texts.tables.empty() ? "" : tomlParagraphs(scenario.texts.tables)}})
           + '\n' + (scenario.isCampaign() ? campaignToml(scenario) : battleToml(scenario));
}

bool hasComments(const Scenario &scenario)
{
    // Any # that is not in a name or a text begins one.
    return std::ranges::count(scenario.texts.source, '#') > std::ranges::count(scenarioText(scenario), '#');
}

} // namespace scoutmaster
