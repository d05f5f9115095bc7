#include "core/storage/scenariofile.h"
#include "tests/support/support.h"

#include <sstream>

namespace scoutmaster {
namespace {

/// Every field, listed without the writer's help.
class ScenarioDump
{
public:
    explicit ScenarioDump(const Scenario &s)
    {
        m_text.precision(17);
        put(nameOf(s.kind), s.name, s.description, s.calendar.year, nameOf(s.calendar.firstMonth), s.calendar.months,
            s.markers.eachMonth, s.markers.hostByMonth, s.victory.pointsToWin, s.victory.pointsToDraw, s.texts.tables,
            s.field.ground.has_value());
        putMap(s.map);
        for (const CentreSite &site : s.centres)
            put(site.name, site.location.value, nameOf(site.kind), site.garrison, nameOf(site.owner));
        for (const LocationId entry : s.markers.entries)
            put("entry", entry.value);
        for (const Stack &stack : s.markers.stacks)
            put("stack", stack.location.value, stack.markers);
        for (const General &general : s.spareGenerals)
            put(general.name, general.ability);
        for (const ArmyListing &army : s.armies) {
            put(army.general.name, army.general.ability, army.location.value);
            putRegiments(army.regiments);
        }
        for (const HostListing &host : s.hosts) {
            put(host.general.name, host.general.ability, host.size, host.temper ? nameOf(*host.temper) : "",
                host.location.value, nameOf(host.range));
            for (const Batch &batch : host.reports)
                put(batch.reports, batch.strength);
            putRegiments(host.regiments);
        }
        for (const Item &item : s.field.ground.value_or(Ground()).items)
            put(nameOf(item.kind), item.at.x, item.at.y);
        putRegiments(s.field.valleyKinds);
    }

    std::string text() const { return m_text.str(); }

private:
    void put(const auto &...values) { ((m_text << values << '|'), ...) << '\n'; }

    void putRegiments(const Regiments &regiments)
    {
        for (const Regiment &regiment : regiments)
            put(regiment.id.value, regiment.name, troopsText(regiment.troops), regiment.men, regiment.corps);
    }

    void putMap(const Map &map)
    {
        if (map.grid)
            put(map.grid->columns, map.grid->rows, nameOf(map.grid->layout), nameOf(map.grid->numbering));
        for (const Location &location : map.locations) {
            put(location.name, nameOf(location.terrain), location.position.x, location.position.y);
            for (const Link &link : location.links)
                put(link.to.value, link.road, link.river, link.cost);
        }
        for (const MapLabel &label : map.labels)
            put(label.text, label.position.x, label.position.y, label.angle, label.large);
        for (const auto *courses : {&map.scenery.waters, &map.scenery.streams})
            for (const std::vector<Point> &course : *courses)
                for (const Point point : course)
                    put(courses->size(), course.size(), point.x, point.y);
        for (const Landmark &landmark : map.scenery.landmarks)
            put(nameOf(landmark.terrain), landmark.position.x, landmark.position.y);
    }

    std::ostringstream m_text;
};

void expectReadBack(const Scenario &scenario)
{
    EXPECT_EQ(ScenarioDump(*readScenario(scenarioText(scenario))).text(), ScenarioDump(scenario).text());
}

TEST(ScenarioText, ReadsBackAsTheSameScenarioOfEveryKind)
{
    for (const std::string_view name : bundledScenarioNames())
        expectReadBack(*bundledScenario(name));
    for (const char *file : {"keilig.toml", "road.toml"})
        expectReadBack(*readScenario(dataFile(file)));
    const auto zell = bundledScenario("zell");
    Scenario battle = *battleScenario("Heath", {{"One", 2}, {"Other", 6}},
                                      {zell->armies[0].regiments, zell->hosts[0].regiments}, Terrain::Marsh);
    EXPECT_EQ(battle.hosts[0].general.ability, 6);
    battle.field.ground = Ground();
    battle.armies[0].regiments[0].corps = "Left";
    expectReadBack(battle);
}

TEST(ScenarioText, KeepsAwkwardNamesAndLongDescriptions)
{
    for (const std::string name : {R"(The "Old" 'Foot' """)", R"(C:\new\)", "Écouché-Straße", "関ヶ原\u3000の戦い",
                                   "3,4", "two\nlines\tand # more"}) {
        Scenario boxes = *readScenario(dataFile("road.toml"));
        boxes.name = boxes.map.locations[1].name = boxes.hosts[0].general.name = name;
        boxes.armies[0].regiments[0].name = boxes.armies[0].regiments[0].corps = name;
        boxes.map.labels.push_back({name, {1.0 / 3, -1e-7}, -45, true});
        for (int i = 0; i < 600; ++i)
            boxes.description += std::string(i % 7 == 1 && i < 300 ? 130 : 0, ' ') + name;
        expectReadBack(boxes);

        Scenario hexes = *bundledScenario("zell");
        const LocationId camp = hexes.armies[0].location;
        std::ranges::find(hexes.centres, camp, &CentreSite::location)->name = hexes.map.locations[camp.index()].name =
            name;
        expectReadBack(hexes);
    }
}

TEST(ScenarioText, StaysWithinTheLineLimitOnTheWidestMap)
{
    Scenario wide = *readScenario(dataFile("road.toml"));
    wide.map = Map::ofHexes({500, 3, HexLayout::EvenColumns, Numbering::Letters});
    for (const CentreSite &site : wide.centres)
        wide.map.locations[site.location.index()].name = site.name;
    for (int column = 0; column < 499; ++column) {
        wide.map.join(LocationId(column), {LocationId(column + 1), true});
        wide.map.join(LocationId(column), {LocationId(column + 500), column % 9 == 0, true});
        wide.map.join(LocationId(column + 500), {LocationId(column + 501), true});
        wide.markers.entries.emplace_back(column + 1000);
    }
    expectReadBack(wide);
}

TEST(Scenery, NamesTheCauseOfABadOutline)
{
    const auto refusal = [](const std::string &keys) {
        return refusalOf([&] { readScenario(replaced(dataFile("road.toml"), "[map]", "[map]\n" + keys)); });
    };
    EXPECT_THAT(refusal("waters = [[[0, 0], [1, 1]]]"), testing::HasSubstr("at least 3 points"));
    EXPECT_THAT(refusal("streams = [[[0, 0], [1]]]"), testing::HasSubstr("its x and y"));
    EXPECT_EQ(refusal("streams = [[[0, 0], [1, 2.5]]]"), "");
}

TEST(West1643, CanAllBeReachedAndLeavesRoomForMarkersBesideEveryCentre)
{
    const auto west = bundledScenario("west-1643");
    EXPECT_LT(std::ranges::max(stepsFrom(west->map, {west->armies[0].location})), 10);
    const auto isFree = [&](const Link &link) {
        return std::ranges::count(west->centres, link.to, &CentreSite::location) == 0;
    };
    for (const CentreSite &site : west->centres)
        EXPECT_TRUE(std::ranges::any_of(west->map[site.location].links, isFree)) << site.name;
}

} // namespace
} // namespace scoutmaster
