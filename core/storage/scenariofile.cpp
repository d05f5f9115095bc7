#include "core/storage/scenariofile.h"

#include "core/base/limits.h"
#include "core/encounter/encounter.h"
#include "core/storage/bundled.h"
#include "core/storage/mapreading.h"
#include "core/storage/rulesfile.h"

#include <algorithm>

namespace scoutmaster {
namespace {

constexpr Bounds someMen{1, limits::men};

General readGeneral(TomlSection &section)
{
    return {section["general"].name(), section["sa"].number(abilities)};
}

Regiment readRegiment(const TomlValue &value)
{
    TomlSection section(value);
    Regiment regiment;
    regiment.name = section["name"].name();
    regiment.troops = readTroops(section["troops"].text(), value.line());
    regiment.men = section["men"].number(someMen);
    regiment.establishment = regiment.men;
    if (const auto corps = section.find("corps"))
        regiment.corps = corps->name();
    section.refuseOtherKeys();
    return regiment;
}

Regiments readRegiments(const TomlValue &list, int firstId)
{
    Regiments regiments;
    for (const TomlValue &value : list.list(limits::regiments))
        regiments.emplace_back(readRegiment(value)).id = RegimentId(firstId++);
    if (regiments.empty() || menIn(regiments) > limits::men)
        throw InputError(Phrase("An army must have from 1 to {limit} men."), {{"limit", limits::men}}, list.line());
    return regiments;
}

template <class Things>
void requireFree(const Things &things, LocationId place, const TomlValue &value)
{
    if (std::ranges::any_of(things, [place](const auto &thing) { return thing.location == place; }))
        throw InputError(Phrase("\"{text}\" is already taken."), {{"text", value.text()}}, value.line());
}

void readCentres(Scenario &scenario, TomlSection &file)
{
    for (const TomlValue &value : file["centres"].list(limits::centres)) {
        TomlSection section(value);
        const LocationId place = readLand(scenario.map, section["at"]);
        requireFree(scenario.centres, place, section["at"]);
        const CentreSite site{section["name"].name(), place, section["kind"].word<CentreKind>(),
                              section["garrison"].number({0, limits::men}), section["owner"].word<Owner>()};
        section.refuseOtherKeys();
        if (scenario.map.grid)
            scenario.map.locations[place.index()].name = site.name;
        scenario.centres.push_back(site);
    }
}

void readArmies(Scenario &scenario, TomlSection &file)
{
    int regiments = 0;
    int men = 0;
    for (const TomlValue &value : file["armies"].list(limits::forces)) {
        TomlSection section(value);
        const ArmyListing &army =
            scenario.armies.emplace_back(ArmyListing{readGeneral(section), readLand(scenario.map, section["at"]),
                                                     readRegiments(section["regiments"], regiments)});
        section.refuseOtherKeys();
        regiments += countOf(army.regiments);
        men += menIn(army.regiments);
        if (regiments > limits::regiments || men > limits::men)
            throw InputError(
                Phrase("The armies together may have {regiments_limit} regiments and {limit} men at most."),
                {{"regiments_limit", limits::regiments}, {"limit", limits::men}}, value.line());
    }
    for (const TomlValue &value : file.list("spare_generals", limits::forces)) {
        TomlSection section(value);
        scenario.spareGenerals.push_back(readGeneral(section));
        section.refuseOtherKeys();
    }
}

void readHostOnMap(const Scenario &scenario, HostListing &host, TomlSection &section)
{
    const TomlValue at = section["at"];
    if (!scenario.hosts.empty() && !scenario.hosts.back().location)
        throw InputError(Phrase("Hosts that start on the map must be listed first."), {}, at.line());
    host.location = readLand(scenario.map, at);
    requireFree(scenario.hosts, host.location, at);
    host.reports = {{section.number("reports", {1, 100}, 1), section.number("estimate", someMen, host.size)}};
    if (const auto range = section.find("range"))
        host.range = static_cast<Range>(1 + range->choice(std::span(wordsFor<Range>.names).subspan(1)));
}

void readHosts(Scenario &scenario, TomlSection &file)
{
    for (const TomlValue &value : file["hosts"].list(limits::forces)) {
        TomlSection section(value);
        HostListing host;
        host.general = readGeneral(section);
        host.size = section["men"].number({100, limits::men});
        if (const auto temper = section.find("temper"))
            host.temper = temper->word<Temper>();
        host.regiments = readRegiments(section["regiments"], 0);
        if (section.find("at"))
            readHostOnMap(scenario, host, section);
        section.refuseOtherKeys();
        scenario.hosts.push_back(std::move(host));
    }
}

void readMarkers(Scenario &scenario, TomlSection &file)
{
    TomlSection section(file["markers"]);
    scenario.markersAMonth = section.number("each_month", {0, 100}, scenario.markersAMonth);
    scenario.hostByMonth = section.number("host_by_month", {1, limits::months}, scenario.hostByMonth);
    for (const TomlValue &value : section.list("entries", limits::centres))
        scenario.entries.push_back(readLand(scenario.map, value));
    // A place that is listed again gets another marker.
    for (const TomlValue &value : section.list("at", fullStack * limits::centres)) {
        const LocationId place = readLand(scenario.map, value);
        requireFree(scenario.centres, place, value);
        requireFree(scenario.armies, place, value);
        requireFree(scenario.hosts, place, value);
        const auto stack = std::ranges::find(scenario.stacks, place, &Stack::location);
        if (stack == scenario.stacks.end())
            scenario.stacks.push_back({place, 1});
        else if (++stack->markers > fullStack)
            throw InputError(Phrase("A location holds {limit} markers at most."), {{"limit", fullStack}}, value.line());
    }
    section.refuseOtherKeys();
}

Ground readGround(const TomlValue &list)
{
    Ground ground;
    for (const TomlValue &value : list.list(itemsInSector * countOf(allOf<Sector>()))) {
        TomlSection section(value);
        const auto kind = static_cast<ItemKind>(section["item"].choice(
            std::span(wordsFor<ItemKind>.names).first(static_cast<std::size_t>(ItemKind::Works))));
        const Item item{kind, {section["x"].number({0, fieldSize.x - 1}), section["y"].number({0, fieldSize.y - 1})}};
        section.refuseOtherKeys();
        if (ground.terrainIn(item.sector()) == itemsInSector
            || std::ranges::count(ground.placesFor(kind, item.sector()), item.at) == 0)
            throw InputError(
                Phrase(
                    "The item does not fit there. It must lie inside one sector, with one other at most, clear of it or, if they are alike, against it."),
                {}, value.line());
        ground.items.push_back(item);
    }
    return ground;
}

Regiments readValleyKinds(const TomlValue &value)
{
    TomlSection section(value);
    Regiments kinds;
    for (const ValleyKind kind : allOf<ValleyKind>())
        if (kinds.emplace_back(readRegiment(section[nameOf(kind)])).men > 2000)
            throw InputError(Phrase("{key} must be a whole number from {least} to {most}."),
                             {{"key", "men"}, {"least", 1}, {"most", 2000}}, section[nameOf(kind)].line());
    section.refuseOtherKeys();
    return kinds;
}

void readBattle(Scenario &scenario, TomlSection &file)
{
    const auto terrain = static_cast<Terrain>(
        file["terrain"].choice(std::span(wordsFor<Terrain>.names).first(static_cast<std::size_t>(Terrain::Water))));
    scenario.map.locations.push_back({terrain, scenario.name, {}, {}});
    scenario.months = 1;
    TomlSection army(file["army"]);
    scenario.armies.push_back({readGeneral(army), LocationId(0), readRegiments(army["regiments"], 0)});
    TomlSection enemy(file["enemy"]);
    HostListing &host = scenario.hosts.emplace_back();
    host.general = readGeneral(enemy);
    if (const auto ground = file.find("ground"))
        scenario.ground = readGround(*ground);
    if (scenario.kind == ScenarioKind::Valley)
        scenario.valleyKinds = readValleyKinds(file["kinds"]);
    host.regiments =
        scenario.kind == ScenarioKind::Valley ? scenario.valleyKinds : readRegiments(enemy["regiments"], 0);
    host.size = menIn(host.regiments);
    host.location = LocationId(0);
    host.reports = {{1, host.size}};
    for (const TomlSection *section : {&army, &enemy, &file})
        section->refuseOtherKeys();
}

void readVictory(Scenario &scenario, TomlSection &file)
{
    TomlSection section(file["victory"]);
    scenario.pointsToWin = section["win"].number({0, limits::men});
    scenario.pointsToDraw = section.number("draw", {0, scenario.pointsToWin}, scenario.pointsToWin);
    section.refuseOtherKeys();
}

} // namespace

std::shared_ptr<const Scenario> readScenario(std::string_view toml)
{
    const toml::table document = parseToml(toml);
    TomlSection file(TomlValue(document, {}));
    if (const int format = file.number("format", {1, limits::number}, scenarioFormat); format > scenarioFormat)
        throw InputError(
            Phrase(
                "The file has format {found}, but this Scoutmaster reads only up to format {known}. It needs a newer version."),
            {{"found", format}, {"known", scenarioFormat}});
    auto scenario = std::make_shared<Scenario>();
    scenario->source = toml;
    scenario->name = file["name"].name();
    if (const auto description = file.find("description"))
        scenario->description = description->text();
    scenario->year = file.number("year", {1, 9000}, scenario->year);
    if (const auto month = file.find("first_month"))
        scenario->firstMonth = month->word<Month>();
    scenario->months = file.number("months", {1, limits::months}, scenario->months);

    if (const auto tables = file.find("tables")) {
        scenario->tables = tables->text();
        try {
            layOver(standardRules(), scenario->tables);
        } catch (const InputError &error) {
            throw InputError(Phrase("In the scenario's tables: {cause}"), {{"cause", std::string_view(error.what())}},
                             tables->line() + error.line());
        }
    }
    if (const auto kind = file.find("kind"))
        scenario->kind = kind->word<ScenarioKind>();
    if (!scenario->isCampaign()) {
        readBattle(*scenario, file);
        return scenario;
    }
    scenario->map = readMap(file["map"]);
    readCentres(*scenario, file);
    readArmies(*scenario, file);
    readHosts(*scenario, file);
    readMarkers(*scenario, file);
    readVictory(*scenario, file);
    file.refuseOtherKeys();
    if (scenario->armies.empty() || scenario->hosts.empty())
        throw InputError(Phrase("A scenario needs at least one army and one host."));
    return scenario;
}

std::shared_ptr<const Scenario> battleScenario(const std::string &name, const PerSide<General> &generals,
                                               const PerSide<Regiments> &regiments, Terrain terrain)
{
    Scenario battle;
    battle.kind = ScenarioKind::Battle;
    battle.name = name;
    battle.map.locations.emplace_back().terrain = terrain;
    battle.armies.push_back({generals.own, {}, regiments.own});
    HostListing &host = battle.hosts.emplace_back();
    host.general = generals.enemy;
    host.regiments = regiments.enemy;
    // Through its text, because that is what a save carries.
    return readScenario(scenarioText(battle));
}

std::vector<std::string_view> bundledScenarioNames()
{
    std::vector<std::string_view> names;
    for (const BundledFile &file : bundledFiles())
        if (file.folder == "scenarios")
            names.push_back(file.name);
    return names;
}

std::shared_ptr<const Scenario> bundledScenario(std::string_view name)
{
    for (const BundledFile &file : bundledFiles())
        if (file.folder == "scenarios" && file.name == keyword(name))
            return readScenario(file.text);
    return nullptr;
}

} // namespace scoutmaster
