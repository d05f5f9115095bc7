#include "core/battle/blocks.h"
#include "core/battle/deployment.h"
#include "core/campaign/rulebook/rulebook.h"
#include "core/forecast/fights.h"
#include "core/forecast/trialumpire.h"
#include "core/storage/rulesfile.h"
#include "core/storage/savefile.h"
#include "core/storage/savewriter.h"
#include "tests/support/armies.h"
#include "tests/support/pattern.h"
#include "tests/support/support.h"

namespace scoutmaster {
namespace {

TEST(WholeBattles, OfMixedArmiesAndGroundAllEndWithEveryManAccountedFor)
{
    for (int seed = 0; seed < 1000 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Generator generator = Generator::seeded(seed);
        const int men = seed % 50 == 1 ? 60'000 : 500 * generator.roll(14);
        const Regiments own = mixedArmy(generator, men);
        State state = openingState(battleOf(own, mixedArmy(generator, men), static_cast<Terrain>(seed % 6)),
                                   standardRules(), seed);
        TrialUmpire umpire(state, seed % 20 == 0 ? randomOrders(seed) : playerFor(Policy::Staff, seed));
        while (!state.agenda.empty()) {
            runStep(state, umpire);
            if (state.battle && state.agenda.front().kind == TaskKind::BeginBound)
                expectSound(*state.battle);
        }
        const Board &board = state.board;
        EXPECT_EQ(board.ownMen() + menLost(board.battles.front().regiments.own), menIn(own));
        for (const Side side : bothSides)
            for (const Regiment &regiment : board.battles[0].regiments[side])
                EXPECT_LE(regiment.lost, regiment.men);
    }
}

TEST(WholeBattles, SurviveSavingAndUndoAtEveryOrder)
{
    const auto scenario = battleOf(keiligsArmy(30), keiligsArmy(30));
    Game straight(scenario, standardRules(), 5);
    playUntil(straight, straightAhead);
    Game interrupted(scenario, standardRules(), 5);
    while (interrupted.prompt()) {
        const std::string before = stateText(interrupted.record().state);
        interrupted.answer(straightAhead(interrupted.view(), *interrupted.prompt()));
        interrupted.undo();
        ASSERT_EQ(stateText(interrupted.record().state), before);
        interrupted.redo();
        interrupted = reloaded(interrupted);
    }
    EXPECT_EQ(stateText(interrupted.record().state), stateText(straight.record().state));
}

TEST(Deployment, PutsPikesBetweenShotAndHorseOnTheWings)
{
    const Battle battle = drawUp(standardRules(), {}, {}, {keiligsArmy(), keiligsArmy()}, Side::Own, 1);
    EXPECT_EQ(battle.size, fieldSize);
    EXPECT_EQ(std::ranges::count(battle.bases, Side::Own, &Base::side), 68);
    std::string front;
    for (int x = 0; x < battle.size.x; ++x)
        if (const Base *base = battle.baseAt({x, 24}))
            front += battle.factors(*base).movesAsHorse ? 'h' : nameOf(base->troops.type).front();
    EXPECT_THAT(front, HasPattern("^h+(s+p+s+)+g+h+$"));
    EXPECT_TRUE(battle.baseAt({22, 27})) << "a second line";
}

TEST(Deployment, ScalesHugeArmiesAndWidensTheField)
{
    const PerSide<Regiments> armies{keiligsArmy(975), keiligsArmy()};
    const Battle battle = drawUp(standardRules(), {}, {}, armies, Side::Own, scaleFor(*standardRules(), armies));
    EXPECT_EQ(battle.scale, 5);
    EXPECT_LE(strainOf(battle).own.bases, 150);
    EXPECT_GT(battle.size.x, fieldSize.x);
}

TEST(Outflankers, ComeOnTheMoveThatTheDiceSayAndJoinTheHostsLedger)
{
    DicedGame played(testScenario("keilig"), {{"own_initiative", {6}},
                                              {"enemy_initiative", {1}},
                                              {"perception", {3, 4, 3, 4}},
                                              {"enemy_choice", {6}},
                                              {"range", {1, 1}},
                                              {"meeting", {5}},
                                              {"accuracy", {3, 3}},
                                              {"direction", {2}},
                                              {"move_3", {99}},
                                              {"move_4", {7}},
                                              {"size", {2, 3}},
                                              {"flank", {1}}});
    played.goOnTo(PromptKind::Manoeuvre);
    played.manoeuvre(Manoeuvre::Close);
    while (!played.said("flankers"))
        played.goOn();
    const Battle &battle = played.game.view().battle.value();
    EXPECT_EQ(battle.move(), 4);
    EXPECT_EQ(battle.bases.back().deployedAt.x / 2, 0);
    EXPECT_FALSE(battle.plan.enemy || played.said("enemy_plan")) << "his plan is sealed";
    played.answer({{Verb::HandOver}});
    EXPECT_EQ(menIn(played.board().battles.front().regiments.enemy), 1350 + 450);
    EXPECT_TRUE(played.said("enemy_plan"));
}

TEST(Opponent, BeatsAStraightChargeAndLosesToNumbers)
{
    EXPECT_GE(
        fightMany(battleOf(keiligsArmy(), keiligsArmy()), standardRules(), 20, 1, {}, {}, straightAhead).wins.enemy,
        13);
    EXPECT_GE(fightMany(battleOf(keiligsArmy(150), keiligsArmy()), standardRules(), 100, 1).wins.own, 75);
}

} // namespace
} // namespace scoutmaster
