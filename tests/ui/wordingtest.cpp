#include "ui/common/text/wording.h"
#include "core/storage/rulesfile.h"
#include "core/storage/scenariofile.h"
#include "tests/support/armies.h"
#include "tests/ui/windowfixture.h"
#include "ui/play/advicetext.h"
#include "ui/play/diceentry.h"
#include "ui/play/optiontext.h"

namespace scoutmaster {
namespace {

void expectWorded(const QString &text)
{
    EXPECT_FALSE(text.contains(missingMark) || text.contains("(s)")) << text.toStdString();
}

TEST(Wording, CoversEverythingThatGamesSay)
{
    for (int seed = 0; seed < 69 && !HasFailure(); ++seed) {
        Game game(seed >= 60      ? bundledScenario(campaignsOfHistory[seed % 3])
                  : seed % 7 > 4  ? bundledScenario("west-1645")
                  : seed % 3 == 0 ? testScenario("keilig")
                                  : (seed % 5 == 0 ? valley(0).board : zell(0).view().board).scenario,
                  standardRules(), seed, {seed < 6 ? TypedDice::All : TypedDice::None, true, seed % 4 == 1});
        const Scenario *scenario = game.view().board.scenario.get();
        playUntil(game, playerFor(seed % 2 == 0 ? Policy::Staff : Policy::Random, seed), [&] {
            const Prompt &prompt = *game.prompt();
            expectWorded(question(prompt.question, scenario));
            expectWorded(adviceText(game.view(), prompt, staffAdvice(game.view(), prompt)));
            for (const Blank &blank : prompt.blanks)
                expectWorded(question(blank.label, scenario));
            for (const Option &option : prompt.options) {
                if (option.verb == Verb::Place)
                    continue;
                const QString label = optionText(game.view(), prompt, option).label;
                expectWorded(label);
                // On the field, orders are given with the mouse.
                EXPECT_TRUE(game.view().battle || !label.isEmpty()) << nameOf(option.verb);
            }
            return false;
        });
        for (const auto &entry : game.journal()) {
            expectWorded(sentence(entry->message, scenario));
            for (const RecordedRoll &roll : entry->rolls)
                expectWorded(rollName(roll) + rollWorking(roll, scenario) + rollSource(roll));
        }
    }
}

TEST(Wording, CoversEveryTable)
{
    for (const Table &table : standardRules()->tables) {
        expectWorded(term("table", table.name) + headingText(table.heading));
        for (const TableColumn &column : table.columns)
            expectWorded(headingText(column.name));
        for (const TableRow &row : table.rows)
            expectWorded(headingText(row.name));
        for (const std::string &word : table.words)
            expectWorded(term(table.family, word));
    }
}

TEST(Wording, NeverRoundsAChanceToCertainty)
{
    EXPECT_EQ(percent(0), "0%");
    EXPECT_EQ(percent(1 / 216.0), "<1%");
    EXPECT_EQ(percent(215 / 216.0), ">99%");
}

TEST(TypedFaces, AreReadHoweverTheyAreSeparated)
{
    using testing::ElementsAre;
    for (const char *text : {"35", "3 5", " 3, 5 ", "3+5"})
        EXPECT_THAT(typedFaces(text, {2, 6}), ElementsAre(3, 5));
    EXPECT_THAT(typedFaces("10 6 0", {3, 10}), ElementsAre(10, 6, 10));
    EXPECT_THAT(typedFaces("060", {3, 10}), ElementsAre(10, 6, 10));
    EXPECT_THAT(typedFaces("00", {1, 100}), ElementsAre(100));
    EXPECT_THAT(typedFaces("x", {1, 100}), ElementsAre(0));
    EXPECT_THAT(typedFaces(" ", {2, 6}), ElementsAre());
}

} // namespace
} // namespace scoutmaster
