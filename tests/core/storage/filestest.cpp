#include "core/storage/bundled.h"
#include "core/storage/rulesfile.h"
#include "core/storage/savefile.h"
#include "core/storage/scenariofile.h"
#include "tests/support/support.h"

#include <nlohmann/json.hpp>

namespace scoutmaster {
namespace {

using testing::HasSubstr;

std::string saveRefusal(const std::string &text)
{
    return refusalOf([&] { readSave(text); });
}

std::string scenarioRefusal(std::string_view old, std::string_view replacement)
{
    return refusalOf([&] { readScenario(replaced(dataFile("keilig.toml"), old, replacement)); });
}

std::string tableRefusal(const std::string &text)
{
    return refusalOf([&] { readRules(text); });
}

TEST(Saves, NameTheCauseWhenDamagedForeignOrNewer)
{
    const std::string save = saveText(zell(1).record());
    EXPECT_THAT(saveRefusal(save.substr(0, save.size() / 2)), HasSubstr("cut short"));
    for (const std::string &foreign : {std::string(), std::string("[1, 2]"), std::string(R"({"format": 1})"),
                                       std::string("Dear Sir"), std::string(200'000, '[')})
        EXPECT_THAT(saveRefusal(foreign), HasSubstr("not a Scoutmaster save"));
    EXPECT_THAT(saveRefusal(replaced(save, "\"format\":3", "\"format\":7")),
                testing::AllOf(HasSubstr("format 7"), HasSubstr("format 3")));
    EXPECT_THAT(saveRefusal(replaced(save, "\"markers\":1", "\"markers\":9")), HasSubstr("stacks/markers"));
    EXPECT_THAT(saveRefusal(replaced(save, "\"location\":101", "\"location\":5000")), HasSubstr("forces/location"));
}

TEST(Saves, WithAnyOneValueSpoiltAreRefusedOrPlayOn)
{
    Game game = zell(4);
    playUntil(game, playerFor(Policy::Staff, 0), [&] { return game.prompt()->kind == PromptKind::HowToFight; });
    playUntil(game, playerFor(Policy::Passive, 0),
              [&] { return game.view().battle && game.view().battle->move() == 5; });
    ASSERT_TRUE(game.view().battle);
    GameRecord record = game.record();
    record.journal.clear();
    const auto save = nlohmann::json::parse(saveText(record));
    const auto leaves = save["state"].flatten();
    const std::array<nlohmann::json, 6> spoilers{nullptr, -1, 0, 7, 99'999, "x"};
    Generator generator = Generator::seeded(1);
    int refused = 0;
    for (int trial = 0; trial < 250; ++trial) {
        auto spoilt = save;
        const std::string leaf = std::next(leaves.begin(), generator.roll(countOf(leaves)) - 1).key();
        spoilt["state"][nlohmann::json::json_pointer(leaf)] = spoilers[generator.roll(6) - 1];
        SCOPED_TRACE(leaf);
        refused += refusalOf([&] {
                       Game opened(readSave(spoilt.dump()));
                       playUntil(opened, playerFor(Policy::Random, trial));
                       EXPECT_TRUE(opened.view().board.ending);
                   }).empty()
                       ? 0
                       : 1;
    }
    EXPECT_GT(refused, 100);
}

TEST(Saves, CarryTheirOwnTables)
{
    const Game game(testScenario("road"), readRules("[marching]\nrows = [['scout_points', 9]]"), 1);
    EXPECT_EQ(reloaded(game).view().board.rules->value(TableId::Marching, "scout_points"), 9);
}

TEST(Scenarios, ZellIsAsItsRulesGiveIt)
{
    const Board board = *zell(1).record().chronicle.front();
    EXPECT_EQ(board.ownMen(), 6150);
    EXPECT_EQ(board.victoryPoints(), 10);
    EXPECT_EQ(board.map().label(board.map().grid->idOf({8, 6})), "Zell");
    for (const HostListing &host : board.scenario->hosts)
        EXPECT_EQ(menIn(host.regiments), host.size);
}

TEST(Scenarios, NameTheLineAndTheCause)
{
    EXPECT_THAT(scenarioRefusal("months = 3", "monhts = 3"), testing::StartsWith("line 3: \"monhts\" is not known"));
    EXPECT_THAT(scenarioRefusal("\"4,1\"", "\"40,1\""), testing::StartsWith("line 6: \"40,1\" is not on the map"));
    EXPECT_THAT(scenarioRefusal("men = 1600", "men = 1.600"), HasSubstr("men must be a whole number"));
    EXPECT_THAT(scenarioRefusal("\"pistols\"", "\"dragons\""), HasSubstr("\"dragons\" is not a troop type"));
    EXPECT_THAT(scenarioRefusal("\".......\"]", "\"......\"]"), HasSubstr("has 6 hexes, but the first has 7"));
    EXPECT_THAT(scenarioRefusal("layout", "roads = [['0,0', '2,0']]\nlayout"),
                HasSubstr("0000 and 0200 are not neighbours"));
    EXPECT_THAT(scenarioRefusal("months = 3", std::string(5000, 'a') + " = 3"), HasSubstr("longer than the limit"));
    EXPECT_THAT(refusalOf([] { readScenario("name = 'x'\rmonths = 3\r"); }), HasSubstr("line endings"));
    EXPECT_THAT(scenarioRefusal("[victory]", "[victory"), testing::StartsWith("line 9: This is not valid TOML"));
}

TEST(Scenarios, IgnoreLetterCaseInKeysWordsAndPlaces)
{
    std::string text = replaced(dataFile("road.toml"), "first_month = \"May\"", "First_Month = \" MAY \"");
    text = replaced(replaced(text, "\"pistols\"", "\"Light Horse: Elite\""), "at = \"Ash\"", "AT = \"ash\"");
    const auto scenario = readScenario(text);
    EXPECT_EQ(scenario->calendar.firstMonth, Month::May);
    EXPECT_EQ(scenario->armies[0].location, LocationId(1));
    EXPECT_EQ(troopsText(scenario->armies[0].regiments[0].troops), "light-horse:elite");
}

TEST(Tables, ReadBackAsWrittenAndAsBundled)
{
    const std::string standard = rulesText(*standardRules());
    EXPECT_EQ(rulesText(*readRules(standard)), standard);
    for (const BundledFile &file : bundledFiles()) {
        if (file.folder == "rules") {
            EXPECT_EQ(rulesText(*readRules(file.text)), standard);
        }
    }
}

TEST(Tables, RefuseGapsOverlapsAndImpossibleValues)
{
    EXPECT_THAT(tableRefusal("[reported_strength]\nrows = [['2-6', 50], ['8-12', 150]]"),
                HasSubstr("gap between the rows 2-6 and 8-12"));
    EXPECT_THAT(tableRefusal("[reported_strength]\nrows = [['2-7', 50], ['7 or more', 150]]"), HasSubstr("overlap"));
    EXPECT_THAT(tableRefusal("[reported_strength]\nrows = [['2-11', 50]]"), HasSubstr("from 2 to 12"));
    EXPECT_THAT(tableRefusal("[clash_dice]\nrows = [['3:1', 0]]"),
                HasSubstr("clash_dice / 3:1 / dice must be a whole number from 1 to 5"));
    EXPECT_THAT(tableRefusal(""), HasSubstr("no tables"));
    EXPECT_THAT(tableRefusal("[tides]\nrows = []"), HasSubstr("\"tides\" is not known"));
}

} // namespace
} // namespace scoutmaster
