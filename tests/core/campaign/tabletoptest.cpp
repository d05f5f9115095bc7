#include "core/battle/tabletop/doubts.h"
#include "core/battle/tabletop/tablearmy.h"
#include "core/country/country.h"
#include "core/storage/periodfile.h"
#include "core/storage/profilefile.h"
#include "core/storage/rulesfile.h"
#include "tests/core/campaign/road.h"
#include "tests/support/armies.h"

#include <gmock/gmock.h>
#include <set>

namespace scoutmaster {

namespace {

TEST(TroopTables, PutEveryManInOneUnitAndKeepWithinTheirLimits)
{
    for (const auto &[name, profile] : bundledProfiles()) {
        EXPECT_EQ(readProfile(profileText(profile)), profile) << name;
        for (int seed = 0; seed < 30; ++seed) {
            Generator generator = Generator::seeded(seed);
            const Regiments own = mixedArmy(generator, 2000 + 500 * seed);
            const PerSide<Regiments> regiments{own, mixedArmy(generator, 3000 + 400 * seed)};
            const TableArmies armies = tableArmies(*standardRules(), profile, regiments);
            std::set<std::string> labels;
            for (const Side side : bothSides) {
                std::vector<int> men(regiments[side].size());
                for (const TableUnit &unit : armies.units[side]) {
                    EXPECT_TRUE(labels.insert(unit.label).second);
                    for (const TableUnit::Part &part : unit.parts)
                        men[part.regiment] += part.men;
                }
                EXPECT_EQ(men, strengthsOf(regiments[side])) << name << seed;
                EXPECT_TRUE(!armies.fits || profile.mostUnits == 0 || countOf(armies.units[side]) <= profile.mostUnits);
            }
        }
    }
}

TEST(TroopTables, ScaleALargeBattleDownOnBothSidesAlike)
{
    TableProfile profile = readProfile(
        "profile = 'P'\nwidth = 6\ndepth = 4\nmeasure = 'squares'\ncounted = 'units'\nmen = 500\nsizes = [{name = 'one', pieces = 1}]\nowned_foot = 10\n"
        "states = [{name = 'well', lost = 0}, {name = 'gone', lost = 50}]");
    Regiment foot;
    foot.men = 3000;
    const PerSide<Regiments> regiments{{foot, foot, foot}, {foot, foot}};
    const TableArmies armies = tableArmies(*standardRules(), profile, regiments);
    EXPECT_EQ(armies.units.own.size(), 6U);
    EXPECT_EQ(armies.units.enemy.size(), 4U);
    EXPECT_THAT(lossesByMarks(profile, armies.units.enemy, {1, 0, 1, 1}, 2), testing::ElementsAre(750, 1500));
}

TEST(TroopTables, AndPeriodsThatLackTheirNameAreNotTakenForTables)
{
    EXPECT_EQ(kindOfToml("counted = 'units'\nmen = 500"), TomlKind::Profile);
    EXPECT_EQ(kindOfToml("kinds = [['lancers', 'gendarmes']]"), TomlKind::Period);
    EXPECT_EQ(kindOfToml("[shooting]\nrows = [['cover', 2]]"), TomlKind::Tables);
}

TEST(TableResults, AreDoubtedWhenTheyMakeNoSense)
{
    EXPECT_EQ(doubtAbout(BattleOutcome::EnemyBroke, {5000, 5000}, {100, 0}), Doubt::BrokeUnhurt);
    EXPECT_EQ(doubtAbout(BattleOutcome::Draw, {5000, 5000}, {5000, 10}), Doubt::NobodyLeft);
    EXPECT_EQ(doubtAbout(BattleOutcome::EnemyWithdrew, {5000, 5000}, {2000, 0}), Doubt::WinnerWorse);
    EXPECT_EQ(doubtAbout(BattleOutcome::EnemyBroke, {5000, 5000}, {400, 1500}), std::nullopt);
}

TEST(TableResults, MayHaveTheirPursuitRolled)
{
    PerSide<Regiments> regiments{{{RegimentId(0), "Horse", {TroopType::Pistols}, {}, 900, 900, 0, 0, {}}},
                                 {{RegimentId(0), "Foot", {}, {}, 4000, 4000, 500, 0, {}}}};
    GivenDiceUmpire umpire({{"pursuit", {3}}});
    pursueFromTable(*standardRules(), umpire, BattleOutcome::EnemyBroke, regiments);
    EXPECT_EQ(regiments.enemy[0].lost, 500 + 6 * standardRules()->value(TableId::BattleEnd, "pursuit"));
}

TEST(TableResults, ASkirmishGivesItsEdgeLossesAndReports)
{
    DicedGame played = onTheRoad({noMarkers, hostAt("Ash")});
    played.goOnTo(PromptKind::Skirmish);
    Preferences preferences = played.game.preferences();
    preferences.skirmishesOnTable = true;
    played.game.setPreferences(preferences);
    played.give({{"reports", {6, 5, 1, 1}}});
    played.answer({option::squadron(0)}, {0});
    ASSERT_EQ(played.prompt().kind, PromptKind::SkirmishResult);
    played.answer({option::edge(2)}, {30, 10});
    const Host &host = played.board().hosts[0];
    EXPECT_EQ(host.contact->edge, 2);
    EXPECT_EQ(host.tally, 10);
    EXPECT_EQ(reportsIn(host.batches), 9 + 11);
    EXPECT_EQ(played.board().ledger.menBy(Fate::Skirmish), -30);
}

TEST(Periods, APlayersOwnNeedsOnlyItsFile)
{
    const std::string text =
        "period = 'Samurai'\ngunpowder = false\nfirst_year = 1180\nlast_year = 1180\nkinds = [['bows:superior', 'samurai']]\n"
        "army = [{name = '{general} Clan', troops = 'samurai', share = 3}, {name = 'Riders', troops = 'horse', share = 1}]";
    const auto scenario = generatedScenario({.seed = 3, .period = "samurai.toml"}, text);
    EXPECT_EQ(scenario->calendar.year, 1180);
    EXPECT_EQ(troopsText(scenario->armies[0].regiments[0].troops), "bows:superior");
    const Game game = reloaded(Game(scenario, standardRules(), 1));
    EXPECT_FALSE(game.view().board.scenario->period->gunpowder);
}

TEST(Periods, ChangingOneLeavesOnlyTheScenariosOwnTables)
{
    Scenario scenario = *bundledScenario("zell");
    scenario.texts.tables = "[siege]\nrows = [['first_reports', 5]]";
    setPeriod(scenario, "ancient-and-medieval");
    EXPECT_EQ(symbolOf(*readRules(scenario.texts.tables), TroopType::Guns), "engines");
    setPeriod(scenario, standardPeriod);
    EXPECT_THAT(tablesThatDiffer(*readRules(scenario.texts.tables), *standardRules()),
                testing::ElementsAre(TableId::Siege));
}

} // namespace

} // namespace scoutmaster
