// The campaigns of history that ship, which use all that a scenario can say.
#include "core/campaign/drafting/problems.h"
#include "core/campaign/drafting/scale.h"
#include "core/forecast/simulation.h"
#include "core/storage/rulesfile.h"
#include "core/storage/scenariofile.h"
#include "tests/support/armies.h"
#include "tests/support/support.h"

namespace scoutmaster {
namespace {

TEST(History, EachPlaysTheSameOnceTheEditorHasWrittenIt)
{
    for (const char *name : campaignsOfHistory) {
        const auto scenario = bundledScenario(name);
        const auto written = finishedScenario(*scenario);
        const auto rules = layOver(standardRules(), scenario->texts.tables);
        EXPECT_EQ(scenarioText(*written), scenarioText(*scenario));
        EXPECT_TRUE(simulate({written, rules, Policy::Staff, 3}) == simulate({scenario, rules, Policy::Staff, 3}))
            << name;
        EXPECT_EQ(scenario->calendar.marches, marchesProposed(kmAStep(scenario->map)));
    }
}

TEST(History, OfficersHaveTheTraitsThatTheScenarioGives)
{
    const Game game(bundledScenario("yorkshire-1643"), standardRules(), 1);
    const auto traitsOf = [&](std::string_view name) {
        return std::ranges::find(peopleOf(game.view().board), name, &Person::name)->traits.list();
    };
    EXPECT_THAT(traitsOf("Newcastle"), testing::ElementsAre(OfficerTrait::Dilatory));
    EXPECT_THAT(traitsOf("Kirton"), testing::ElementsAre(OfficerTrait::Beloved));
    EXPECT_THAT(traitsOf("Hotham"), testing::ElementsAre(OfficerTrait::Venal));
}

TEST(History, FootOfAnyShareOfPikesCanFight)
{
    for (const int pikes : {0, 5, 50, 100}) {
        Regiments army = ordinaryArmy(3000, 20, 800);
        for (Regiment &regiment : army)
            if (regiment.troops.type == TroopType::Foot)
                regiment.pikes = pikes;
        Game game(battleOf(army, ordinaryArmy(3000, 20, 800)), standardRules(), pikes);
        playUntil(game, staffWith({}), [&] {
            if (const auto &battle = game.view().battle; battle && !battle->bases.empty()) {
                expectSound(*battle);
            }
            return false;
        });
        EXPECT_EQ(game.view().board.battles.size(), 1U);
    }
}

} // namespace
} // namespace scoutmaster
