// A month of two or four marches.
#include "core/campaign/chapters/siege/siege.h"
#include "core/campaign/drafting/scale.h"
#include "core/campaign/marching.h"
#include "core/campaign/rulebook/rulebook.h"
#include "core/forecast/trialumpire.h"
#include "core/storage/rulesfile.h"
#include "core/storage/savefile.h"
#include "tests/core/campaign/road.h"

namespace scoutmaster {
namespace {

std::pair<std::string, std::string> withMarches(int marches, const std::string &more = {})
{
    return {"months = 6\n", "months = 6\nmarches_a_month = " + std::to_string(marches) + '\n' + more};
}

std::shared_ptr<const Scenario> zellIn(int marches)
{
    Scenario scenario = *bundledScenario("zell");
    scenario.calendar.marches = marches;
    return finishedScenario(scenario);
}

TEST(Marches, TurnsComeThatOftenAndTheRestOnceAMonth)
{
    for (const int marches : marchesAllowed) {
        for (const bool generals : {false, true}) {
            State state = (generals ? openingOfGenerals(zellIn(marches), standardRules(), 1)
                                    : openingState(zellIn(marches), standardRules(), 1));
            TrialUmpire umpire(state, playerFor(Policy::Passive, 0));
            if (generals)
                umpire.seatAsEnemy(playerFor(Policy::Passive, 0));
            std::map<TaskKind, int> done;
            for (; state.board.monthsPlayed < 2; runStep(state, umpire))
                ++done[state.agenda.front().kind];
            EXPECT_EQ(done[TaskKind::OwnTurn] + done[TaskKind::EnemyTurn], 4 * marches);
            for (const TaskKind kind : {TaskKind::BeginMonth, TaskKind::OrderOfPlay, TaskKind::Loyalty})
                EXPECT_EQ(done[kind], 2) << nameOf(kind);
        }
    }
}

TEST(Marches, AnArmyHasItsPointsAfreshInEach)
{
    DicedGame played = onTheRoad({noMarkers, withMarches(2)});
    played.answer({{Verb::March, firstArmy, played.place("Cross")}});
    played.answer({{Verb::Done}});
    EXPECT_EQ(played.board().month, 0);
    EXPECT_EQ(played.board().march, 1);
    EXPECT_EQ(played.board().force(firstArmy)->points, 4);
    played.answer({{Verb::Done}});
    EXPECT_EQ(played.prompt().kind, PromptKind::NextMonth);
    played.goOnTo(PromptKind::Orders);
    EXPECT_EQ(played.board().march, 0);
}

TEST(Marches, AQuietMonthIsOneAnswer)
{
    DicedGame played = onTheRoad({noMarkers, withMarches(4)});
    played.answer({{Verb::StandFast, firstArmy}});
    EXPECT_EQ(played.prompt().kind, PromptKind::NextMonth);
    played.goOn();
    EXPECT_EQ(played.prompt().kind, PromptKind::Orders);
    EXPECT_EQ(played.board().month, 1);
    EXPECT_FALSE(onTheRoad({noMarkers}).prompt().offers({Verb::StandFast, firstArmy}));
}

TEST(Marches, StandingFastEndsWhenAHostComesNear)
{
    DicedGame played = onTheRoad({noMarkers,
                                  withMarches(4),
                                  {"from = \"Dean\", to = \"Edge\"", "from = \"Dean\", to = \"Edge\", cost = 4"},
                                  hostAt("Edge"),
                                  {"sa = 4\nat = \"Ash\"", "sa = 2\nat = \"Home\""}});
    played.answer({{Verb::StandFast, firstArmy}});
    EXPECT_EQ(played.prompt().kind, PromptKind::Orders);
    EXPECT_EQ(played.board().month, 0);
    EXPECT_TRUE(played.said("alarm"));
}

TEST(Marches, ASiegesWeeksAreSharedAmongThem)
{
    for (const int marches : marchesAllowed) {
        DicedGame played = onTheRoad({noMarkers,
                                      withMarches(marches, "chapters = [\"sieges\"]\n"),
                                      {"at = \"Ash\"\nregiments", "at = \"Keep\"\nregiments"}},
                                     {{"will_to_sally", std::deque<int>(20, 1)}, {"blockade", std::deque<int>(20, 2)}});
        std::vector<int> weeks(marches);
        while (played.prompt().kind != PromptKind::NextMonth) {
            if (played.prompt().offers(option::siegeWork(SiegeWork::Blockade))) {
                ++weeks[played.board().march];
                played.answer({option::siegeWork(SiegeWork::Blockade)});
            } else {
                played.answer({played.board().sieges.empty() ? Option{Verb::Besiege, firstArmy} : Option{Verb::Done}});
            }
        }
        EXPECT_THAT(weeks, testing::Each(4 / marches));
    }
}

TEST(Marches, AnArmyRestsAfterABattleUntilTheMonthEnds)
{
    int rests = 0;
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        Game game(zellIn(4), standardRules(), seed);
        playUntil(game, leavingBattlesToOfficers(staffWith({})), [&] {
            const Board &board = game.view().board;
            for (const Force &army : board.forces) {
                if (game.prompt()->kind != PromptKind::Orders || !army.isFieldArmy() || !board.isResting(army))
                    continue;
                ++rests;
                EXPECT_EQ(board.battles.back().month, board.month);
                EXPECT_EQ(hindranceOf(board, army), Hindrance::Resting);
                EXPECT_TRUE(routesFor(board, army).empty());
            }
            return false;
        });
    }
    EXPECT_GT(rests, 3);
}

TEST(Marches, AGameIsTheSameHoweverOftenItIsSavedOrUndoneInMidMonth)
{
    for (const Seat enemy : {Seat::Dice, Seat::Plain, Seat::Here}) {
        Game straight(bundledScenario("yorkshire-1643"), standardRules(), 5, {.seats = {Seat::Here, enemy}});
        Game game = straight;
        const Player staff = leavingBattlesToOfficers(staffWith({}));
        const auto isLate = [](const Game &each) { return !each.prompt() || each.view().board.month == 3; };
        playUntil(straight, staff, [&] { return isLate(straight); });
        for (int answers = 0; !isLate(game); ++answers) {
            const Answer answer = staff(game.view(), *game.prompt());
            game.answer(answer);
            if (answers % 5 == 0 && game.canUndo()) {
                game.undo();
                game.answer(answer);
            }
            if (answers % 7 == 0)
                game = reloaded(game);
        }
        EXPECT_EQ(stateText(reloaded(game).record().state), stateText(reloaded(straight).record().state));
    }
}

TEST(Marches, AreProposedForAHundredToAHundredAndSixtyKilometres)
{
    EXPECT_EQ(marchesProposed(0), 1);
    EXPECT_EQ(marchesProposed(8), 4);
    EXPECT_EQ(marchesProposed(15), 2);
    EXPECT_EQ(marchesProposed(30), 1);
    for (int tenths = 63; tenths <= 400; ++tenths) {
        const double step = stepSuitedToMarches(tenths / 10.0);
        EXPECT_NEAR(kmAMonth(step, marchesProposed(step)), 130, 31) << tenths;
    }
}

TEST(Marches, OnlyOneTwoOrFourWillDo)
{
    EXPECT_THAT(refusalOf([] { onTheRoad({withMarches(3)}); }), testing::HasSubstr("marches_a_month"));
}

} // namespace
} // namespace scoutmaster
