#include "tests/support/houserules.h"
#include "core/base/tables/chances.h"
#include "core/procedures/settling.h"
#include "core/storage/rulesfile.h"
#include "tests/support/support.h"

namespace scoutmaster {
namespace {

using testing::DoubleNear;

TEST(HouseRules, ChangesHoldOnlyWhatDiffers)
{
    const auto changed = readRules("[marching]\nrows = [['river', 2], ['road', 1]]\n"
                                   "[evade]\nrows = [['5 to 6', 1], ['1 - 2', -1], ['3-4', 0]]");
    EXPECT_THAT(tablesThatDiffer(*changed, *standardRules()), testing::ElementsAre(TableId::Marching));
    EXPECT_EQ(changesText(*changed, *standardRules()),
              "[marching]\ncolumns = [\"rule\", \"value\"]\nrows = [\n    [\"river\", 2],\n]\n\n");
    EXPECT_EQ(changesText(*changed, *changed), "");
}

TEST(HouseRules, ChangesTurnAnySetIntoAnyOther)
{
    for (int seed = 0; seed < 10; ++seed) {
        const auto under = drawnRules(seed, 9);
        const auto rules = drawnRules(seed + 100, 9);
        EXPECT_EQ(rulesText(*layOver(under, changesText(*rules, *under))), rulesText(*rules));
    }
}

TEST(HouseRules, GiveEachRowsChance)
{
    const Rules &rules = *standardRules();
    EXPECT_THAT(rowChances(rules[TableId::Resolve]),
                testing::Pointwise(DoubleNear(1e-12), {6 / 36.0, 20 / 36.0, 10 / 36.0}));
    EXPECT_THAT(rowChances(rules[TableId::Meeting]),
                testing::Pointwise(DoubleNear(1e-12), {0.0, 2 / 6.0, 4 / 6.0, 0.0}));
    EXPECT_NEAR(rowChances(rules[TableId::Events]).front(), 7 / 13.0, 1e-12);
    EXPECT_THAT(rowChances(rules[TableId::Marching]), testing::IsEmpty());
}

TEST(HouseRules, GiveATargetTheChanceThatItsRuleDoes)
{
    const auto rules = readRules("[screen]\nrows = [['1-squadron', 18]]\n[accuracy]\nrows = [['1 or more', 12]]");
    const auto ofRule = [&](const char *name, const std::vector<std::string> &keys, int result) {
        const Procedure &procedure = procedureNamed(name);
        return chanceOf(oddsOf(procedure, *rules, {procedure.parameters, keys}), result);
    };
    const auto ofCell = [&](TableId id) {
        const TableRow &row = (*rules)[id].rows.front();
        return cellChance((*rules)[id], row, row.cells.front()).value_or(-1);
    };
    EXPECT_NEAR(ofCell(TableId::Search), ofRule("search", {"searcher=1-squadron", "markers=1"}, 1), 1e-12);
    EXPECT_NEAR(ofCell(TableId::Screen), ofRule("screen", {"squadrons=1", "markers=1"}, 0), 1e-12);
    EXPECT_NEAR(ofCell(TableId::Accuracy), ofRule("actual-strength", {"estimate=9000", "reports=1", "datum=99"}, 9000),
                1e-12);
}

TEST(Settling, AsksForEachRollInTurnAndKeepsTheProgramsOwn)
{
    const Procedure &melee = procedureNamed("melee");
    const Inputs inputs(melee.parameters, {"a=pikes", "b=pikes"});
    const auto after = [&](const Throws &throws) {
        return settle(melee, *standardRules(), inputs, throws, 7, WhenDiceRunOut::Ask);
    };
    EXPECT_EQ(after({}).wanted.value().name, "a");
    EXPECT_EQ(after({{6}}).wanted.value().name, "b");
    EXPECT_EQ(asNumber(after({{6}, {1}}).result.back().second), 3);
    EXPECT_EQ(after({{}, {1}}).result.front(), after({{}, {5}}).result.front());
    for (const std::vector<int> &faces : {std::vector{7}, {0}, {1, 2}})
        EXPECT_THAT(refusalOf([&] { after({faces}); }), testing::HasSubstr("This roll is 1D6"));
}

TEST(Settling, KnowsTheOddsOfWaitingAndOfTries)
{
    const auto odds = [](const char *name, const std::vector<std::string> &keys) {
        const Procedure &procedure = procedureNamed(name);
        return oddsOf(procedure, *standardRules(), {procedure.parameters, keys});
    };
    EXPECT_NEAR(odds("arrival", {}).at(2), 5 / 6.0 * 2 / 6, 1e-12);
    EXPECT_NEAR(odds("arrival", {}).at(never), 120 / 7776.0, 1e-12);
    // A shortfall of 30%, and no other sign, is 7 on D100 for five moves.
    EXPECT_NEAR(odds("outflanking", {"estimate=5000", "visible=3500", "own_men=4500"}).at(never), std::pow(0.93, 5),
                1e-12);
    Procedure byEveryThrow = procedureNamed("ground");
    byEveryThrow.odds = nullptr;
    const std::vector<std::string> keys{"sa=2", "tries=2", "edge=1"};
    for (const auto &[items, chance] : oddsOf(byEveryThrow, *standardRules(), {byEveryThrow.parameters, keys}))
        EXPECT_NEAR(odds("ground", keys).at(items), chance, 1e-9);
}

} // namespace
} // namespace scoutmaster
