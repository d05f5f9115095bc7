#include "core/storage/scenariofile.h"

#include "core/base/limits.h"
#include "core/battle/encounter/encounter.h"
#include "core/campaign/drafting/drafting.h"
#include "core/campaign/drafting/problems.h"
#include "core/storage/bundled.h"
#include "core/storage/mapreading.h"
#include "core/storage/migrations.h"
#include "core/storage/periodfile.h"
#include "core/storage/rulesfile.h"

#include "core/storage/eventfile.h"
#include "core/storage/forcereading.h"
#include "core/storage/rosterfile.h"
#include "core/storage/tomlwriting.h"
#include <algorithm>

namespace scoutmaster {
namespace {

Regiments readBattleLine(const Scenario &scenario, const TomlValue &list, Side side)
{
    Regiments regiments = readRegiments(scenario, list, 0, side);
    const auto posted =
        std::ranges::count_if(regiments, [](const Regiment &regiment) { return regiment.post.has_value(); });
    if (posted > 0 && posted < countOf(regiments))
        throw InputError(Phrase("Give x and y for every regiment of an army, or for none."), {}, list.line());
    if (regiments.empty() || menIn(regiments) > limits::men)
        throw InputError(Phrase("An army must have from 1 to {limit} men."), {{"limit", limits::men}}, list.line());
    return regiments;
}

/// Takes a campaign as it is written, and remembers the line of each part in case faultsIn() objects to it.
class CampaignReader
{
public:
    CampaignReader(Scenario &scenario, TomlSection &file, TaleCheck check) : m_scenario(scenario), m_file(file)
    {
        scenario.map = readMap(file["map"]);
        readCentres(Gazetteer(scenario.map));
        const Gazetteer places(scenario.map);
        readArmies(places);
        readHosts(places);
        readMarkers(places);
        readVictory();
        readOfficers();
        m_lines[Concern::Event] = readEventsOf(scenario, file, check);
        if (const auto marches = file.find("marches_a_month"))
            scenario.calendar.marches = marchesAllowed[marches->choice(
                eachWritten(marchesAllowed, [](int each) { return std::to_string(each); }))];
        if (const auto sea = file.find("sea"))
            scenario.sea = sea->word<Owner>();
        if (const auto role = file.find("role"))
            scenario.role = role->word<Role>();
        for (const TomlValue &chapter : file.list("chapters", limits::forces))
            if (!scenario.has(chapter.word<Chapter>()))
                scenario.chapters.push_back(chapter.word<Chapter>());
        file.refuseOtherKeys();
    }

    int lineOf(const Problem &problem) const
    {
        const auto lines = m_lines.find(problem.concern);
        return lines == m_lines.end() ? 0 : lines->second[std::max(0, problem.index)];
    }

private:
    void readCentres(const Gazetteer &places)
    {
        for (const TomlValue &value : m_file["centres"].list(limits::centres)) {
            TomlSection section(value);
            const LocationId place = places.find(section["at"]);
            if (indexAt(m_scenario.centres, place) >= 0)
                throw InputError(Phrase("\"{text}\" is already taken."), {{"text", section["at"].text()}},
                                 section["at"].line());
            CentreSite site{section["name"].name(), place, section["kind"].word<CentreKind>(),
                            section["garrison"].number({0, limits::men}), section["owner"].word<Owner>()};
            if (const auto objective = section.find("objective"))
                site.objective = objective->flag();
            if (const auto governor = section.find("governor"))
                site.governor = governor->name();
            site.traits = readTraits(m_scenario, section);
            if (const auto port = section.find("port"))
                site.port = port->flag();
            site.walls = section.number("walls", siegeStores, 0);
            site.victuals = section.number("victuals", siegeStores, 0);
            section.refuseOtherKeys();
            if (m_scenario.map.grid)
                m_scenario.map.locations[place.index()].name = site.name;
            m_scenario.centres.push_back(site);
            m_lines[Concern::Centre].push_back(section["at"].line());
        }
    }

    void readArmies(const Gazetteer &places)
    {
        int regiments = 0;
        for (const TomlValue &value : m_file["armies"].list(limits::forces)) {
            TomlSection section(value);
            m_scenario.armies.push_back({readGeneral(m_scenario, section), places.find(section["at"]),
                                         readRegiments(m_scenario, section["regiments"], regiments)});
            section.refuseOtherKeys();
            regiments += countOf(m_scenario.armies.back().regiments);
            m_lines[Concern::Army].push_back(section["at"].line());
            m_lines[Concern::Regiments].push_back(section["regiments"].line());
        }
        for (const TomlValue &value : m_file.list("spare_generals", limits::forces)) {
            TomlSection section(value);
            m_scenario.spareGenerals.push_back(readGeneral(m_scenario, section));
            section.refuseOtherKeys();
        }
    }

    void readHosts(const Gazetteer &places)
    {
        for (const TomlValue &value : m_file["hosts"].list(limits::forces)) {
            TomlSection section(value);
            HostListing &host = m_scenario.hosts.emplace_back();
            host.general = readGeneral(m_scenario, section);
            host.size = section["men"].number(hostSizes);
            if (const auto temper = section.find("temper"))
                host.temper = temper->word<Temper>();
            host.regiments = readRegiments(m_scenario, section["regiments"], 0);
            if (const auto at = section.find("at")) {
                host.location = places.find(*at);
                host.reports = {
                    {section.number("reports", openingReports, 1), section.number("estimate", someMen, host.size)}};
                if (const auto range = section.find("range"))
                    host.range = static_cast<Range>(1 + range->choice(std::span(wordsFor<Range>.names).subspan(1)));
            }
            section.refuseOtherKeys();
            m_lines[Concern::Host].push_back(value.line());
        }
    }

    void readMarkers(const Gazetteer &places)
    {
        TomlSection section(m_file["markers"]);
        m_scenario.markers.eachMonth = section.number("each_month", monthlyMarkers, m_scenario.markers.eachMonth);
        m_scenario.markers.hostByMonth =
            section.number("host_by_month", {1, limits::months}, m_scenario.markers.hostByMonth);
        for (const TomlValue &value : section.list("entries", limits::centres)) {
            m_scenario.markers.entries.push_back(places.find(value));
            m_lines[Concern::Entry].push_back(value.line());
        }
        // A place that is listed again gets another marker.
        for (const TomlValue &value : section.list("at", fullStack * limits::centres)) {
            const LocationId place = places.find(value);
            if (const int stack = indexAt(m_scenario.markers.stacks, place); stack < 0) {
                m_scenario.markers.stacks.push_back({place, 1});
                m_lines[Concern::Markers].push_back(value.line());
            } else if (++m_scenario.markers.stacks[stack].markers > fullStack) {
                throw InputError(Phrase("A location holds {limit} markers at most."), {{"limit", fullStack}},
                                 value.line());
            }
        }
        section.refuseOtherKeys();
    }

    void readOfficers()
    {
        const std::optional<TomlValue> officers = m_file.find("officers");
        if (!officers)
            return;
        TomlSection section(*officers);
        for (const Side side : bothSides)
            for (const TomlValue &value : section.list(nameOf(ownerFor(side)), mostOfficersNames))
                m_scenario.officers[side].push_back(value.name());
        section.refuseOtherKeys();
    }

    void readVictory()
    {
        if (m_scenario.objectives() > 0) {
            if (const auto victory = m_file.find("victory"))
                throw InputError(
                    Phrase(
                        "A campaign with objectives is won by holding them. Leave out [victory], or the objectives."),
                    {}, victory->line());
            setTermsByObjectives(m_scenario);
            return;
        }
        TomlSection section(m_file["victory"]);
        m_scenario.victory.pointsToWin = section["win"].number({0, limits::men});
        m_scenario.victory.pointsToDraw = section.number("draw", {0, limits::men}, m_scenario.victory.pointsToWin);
        m_scenario.victory.enemyToWin = section.number("enemy_win", {1, limits::men}, 0);
        section.refuseOtherKeys();
        m_lines[Concern::Victory].push_back(section["win"].line());
    }

    Scenario &m_scenario;
    TomlSection &m_file;
    std::map<Concern, std::vector<int>> m_lines;
};

/// An entry with a size, or of a kind that no sector holds, is part of the lie of the land.
Ground readGround(const std::vector<TomlValue> &entries, int width)
{
    Ground ground{.items = {}, .width = width};
    for (const TomlValue &value : entries) {
        TomlSection section(value);
        Item item{section["item"].word<ItemKind>(),
                  {section["x"].number({0, width - 1}), section["y"].number({0, fieldSize.y - 1})}};
        if (section.find("width") || section.find("depth") || item.kind >= ItemKind::Works || width > fieldSize.x) {
            item.size = {
                section.number("width", {1, width - item.at.x}, std::min(sizeOf(item.kind).x, width - item.at.x)),
                section.number("depth", {1, fieldSize.y - item.at.y},
                               std::min(sizeOf(item.kind).y, fieldSize.y - item.at.y))};
            ground.landscape.push_back(item);
        } else if (ground.terrainIn(item.sector()) == itemsInSector
                   || std::ranges::count(ground.placesFor(item.kind, item.sector()), item.at) == 0) {
            throw InputError(
                Phrase(
                    "The item does not fit there. It must lie inside one sector, with one other at most, clear of it or, if they are alike, against it."),
                {}, value.line());
        } else {
            ground.items.push_back(item);
        }
        section.refuseOtherKeys();
    }
    return ground;
}

void readCommand(Scenario &scenario, TomlSection &army, Side side, const Regiments &regiments)
{
    BattleSetup &setup = scenario.field.setup;
    if (const auto plan = army.find("plan"))
        setup.plan[side] = plan->word<Plan>();
    for (const TomlValue &value : army.list("corps", limits::forces)) {
        TomlSection section(value);
        const std::string name = section["name"].name();
        if (std::ranges::none_of(regiments,
                                 [&](const Regiment &regiment) { return keyword(regiment.corps) == keyword(name); }))
            throw InputError(Phrase("No regiment is in the corps “{name}”."), {{"name", name}}, value.line());
        setup.corps[side].push_back({name, readGeneral(scenario, section)});
        section.refuseOtherKeys();
    }
}

Regiments readValleyKinds(const Scenario &scenario, const TomlValue &value)
{
    TomlSection section(value);
    Regiments kinds;
    for (const ValleyKind kind : allOf<ValleyKind>())
        if (kinds.emplace_back(readRegiment(scenario, section[nameOf(kind)])).men > 2000)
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
    scenario.calendar.months = 1;
    if (const int width = file.number("width", fieldWidths, fieldSize.x); file.find("ground") || width > fieldSize.x)
        scenario.field.ground = readGround(file.list("ground", limits::forces * 3), width);
    scenario.field.setup.scale = file.number("scale", {1, limits::forces}, 1);
    if (const auto attacker = file.find("attacker"))
        scenario.field.setup.attacker = attacker->word<Side>();
    TomlSection army(file["army"]);
    scenario.armies.push_back(
        {readGeneral(scenario, army), LocationId(0), readBattleLine(scenario, army["regiments"], Side::Own)});
    TomlSection enemy(file["enemy"]);
    HostListing &host = scenario.hosts.emplace_back();
    host.general = readGeneral(scenario, enemy);
    readCommand(scenario, army, Side::Own, scenario.armies.back().regiments);

    if (scenario.dicesForces())
        scenario.field.valleyKinds = readValleyKinds(scenario, file["kinds"]);
    host.regiments =
        scenario.dicesForces() ? scenario.field.valleyKinds : readBattleLine(scenario, enemy["regiments"], Side::Enemy);
    readCommand(scenario, enemy, Side::Enemy, host.regiments);
    host.size = menIn(host.regiments);
    host.location = LocationId(0);
    host.reports = {{1, host.size}};
    for (const TomlSection *section : {&army, &enemy, &file})
        section->refuseOtherKeys();
}

void readPeriodOf(Scenario &scenario, TomlSection &file)
{
    const std::vector<std::string_view> names = periodNames();
    const std::optional<TomlValue> named = file.find("period");
    const std::optional<TomlValue> own = file.find("own_period");
    const std::string_view bundled = named ? names[named->choice(names)] : periodIfUnnamed(scenario);
    try {
        setPeriod(scenario, own ? own->text() : std::string(bundled));
    } catch (const InputError &error) {
        throw InputError(Phrase("In the scenario's period: {cause}"), {{"cause", std::string_view(error.what())}},
                         own ? own->line() + error.line() : 0);
    }
}

std::shared_ptr<const Scenario> readScenarioText(std::string_view toml, bool mustBePlayable)
{
    const toml::table document = parseToml(toml);
    TomlSection file(TomlValue(document, {}));
    if (const int format = file.number("format", {1, limits::number}, scenarioFormat); format > scenarioFormat)
        throw NewerFormat(format, scenarioFormat);
    auto scenario = std::make_shared<Scenario>();
    scenario->texts.source = toml;
    scenario->name = file["name"].name();
    if (const auto description = file.find("description"))
        scenario->description = description->text();
    scenario->calendar.year = file.number("year", calendarYears, scenario->calendar.year);
    if (const auto month = file.find("first_month"))
        scenario->calendar.firstMonth = month->word<Month>();
    scenario->calendar.months = file.number("months", {1, limits::months}, scenario->calendar.months);

    if (const auto tables = file.find("tables")) {
        scenario->texts.tables = tables->text();
        try {
            layOver(standardRules(), scenario->texts.tables);
        } catch (const InputError &error) {
            throw InputError(Phrase("In the scenario's tables: {cause}"), {{"cause", std::string_view(error.what())}},
                             tables->line() + error.line());
        }
    }
    if (const auto kind = file.find("kind"))
        scenario->kind = kind->word<ScenarioKind>();
    readPeriodOf(*scenario, file);
    if (!scenario->isCampaign()) {
        readBattle(*scenario, file);
        return scenario;
    }
    const CampaignReader reader(*scenario, file, mustBePlayable ? TaleCheck::Now : TaleCheck::Later);
    if (const std::vector<Problem> faults = faultsIn(*scenario); mustBePlayable && !faults.empty())
        throw InputError(Phrase("{cause}"), {{"cause", std::string_view(faults.front().cause.what())}},
                         reader.lineOf(faults.front()));
    return scenario;
}

} // namespace

std::shared_ptr<const Scenario> readScenario(std::string_view toml)
{
    return readScenarioText(toml, true);
}

std::shared_ptr<const Scenario> readDraft(std::string_view toml)
{
    return readScenarioText(toml, false);
}

std::shared_ptr<const Scenario> withPictureFile(const Scenario &scenario, std::shared_ptr<const PictureFile> file)
{
    auto copy = std::make_shared<Scenario>(scenario);
    if (copy->map.picture)
        copy->map.picture->file = std::move(file);
    return copy;
}

std::shared_ptr<const Scenario> finishedScenario(const Scenario &draft)
{
    const auto read = readScenario(scenarioText(draft));
    return draft.map.picture ? withPictureFile(*read, draft.map.picture->file) : read;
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

std::vector<std::string> readOfficersNames(std::string_view text)
{
    std::vector<std::string> names;
    int line = 0;
    for (const std::string_view typed : split(text, '\n')) {
        ++line;
        if (trimmed(typed).empty())
            continue;
        if (charactersIn(names.emplace_back(trimmed(typed))) > limits::nameCharacters)
            throw InputError(Phrase("{key} must have from 1 to {limit} characters."),
                             {{"key", "name"}, {"limit", static_cast<int>(limits::nameCharacters)}}, line);
        if (countOf(names) > mostOfficersNames)
            throw InputError(Phrase("{key} has more than the limit of {limit} entries."),
                             {{"key", "officers"}, {"limit", mostOfficersNames}}, line);
    }
    return names;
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
