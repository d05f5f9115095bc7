// The enemy is a side like the player's: asked the same questions, and shown only what he knows.
#include "core/campaign/rulebook/rulebook.h"
#include "core/campaign/saidlist.h"
#include "core/forecast/trialumpire.h"
#include "core/storage/rulesfile.h"
#include "core/storage/scenariofile.h"
#include "tests/support/invariants.h"
#include "tests/support/support.h"

#include <set>

namespace scoutmaster {
namespace {

State openingOf(const char *name, int seed)
{
    const auto scenario = bundledScenario(name);
    return openingState(scenario, layOver(standardRules(), scenario->texts.tables), seed);
}

TEST(Sides, AnyPlayerCanTakeTheEnemysSeat)
{
    std::set<PromptKind> asked;
    for (int seed = 0; seed < 30 && !HasFailure(); ++seed) {
        State state = openingOf(seed % 2 == 0 ? "zell" : "west-1645", seed);
        TrialUmpire umpire(state, playerFor(Policy::Staff, 0));
        umpire.seatAsEnemy([&asked, random = playerFor(Policy::Random, seed)](const View &view, const Prompt &prompt) {
            EXPECT_EQ(prompt.side, Side::Enemy);
            asked.insert(prompt.kind);
            const Answer answer = random(view, prompt);
            EXPECT_TRUE(prompt.accepts(answer)) << nameOf(prompt.kind);
            return answer;
        });
        while (!state.agenda.empty()) {
            runStep(state, umpire);
            if (!state.engagement)
                expectInvariants(state);
        }
        EXPECT_TRUE(state.board.ending);
    }
    EXPECT_THAT(asked, testing::IsSupersetOf({PromptKind::Orders, PromptKind::Skirmish, PromptKind::Manoeuvre,
                                              PromptKind::FallBack, PromptKind::Governor, PromptKind::Strengthen,
                                              PromptKind::PlaceItem}));
}

TEST(Sides, AnEnemyWhoGivesNoOrdersDoesNothing)
{
    for (int seed = 0; seed < 5; ++seed) {
        // In the fog, a host that nobody finds must strike.
        State state =
            openingState(withChapters(bundledScenario("zell"), {Chapter::War, Chapter::Sieges}), standardRules(), seed);
        TrialUmpire umpire(state, playerFor(Policy::Passive, 0));
        umpire.seatAsEnemy(playerFor(Policy::Passive, 0));
        while (!state.agenda.empty()) {
            const bool isHis = state.board.phase == Phase::EnemyTurn && state.agenda.front().host;
            const std::size_t sieges = state.board.sieges.size();
            const std::size_t marches = state.board.marches.size();
            runStep(state, umpire);
            EXPECT_TRUE(!isHis || (state.board.sieges.size() == sieges && state.board.marches.size() == marches));
        }
        EXPECT_FALSE(state.board.hosts.empty());
        EXPECT_TRUE(state.board.battles.empty());
    }
}

TEST(Sides, EachViewHoldsOnlyItsOwnSecrets)
{
    State state = openingOf("zell", 2);
    TrialUmpire umpire(state, playerFor(Policy::Passive, 0));
    while (state.board.hosts.empty() || !state.board.hosts[0].objective.centre || state.board.stacks.empty())
        runStep(state, umpire);
    const Board own = viewOf(state, Side::Own).board;
    const Board his = viewOf(state, Side::Enemy).board;

    EXPECT_FALSE(own.hosts[0].objective.centre);
    EXPECT_EQ(his.hosts[0].objective.centre, state.board.hosts[0].objective.centre);
    EXPECT_EQ(own.scenario->hosts.back().size, 0);
    EXPECT_GT(his.scenario->hosts.back().size, 0);

    EXPECT_GT(own.ledger.start, 0);
    EXPECT_EQ(his.ledger.start, 0);
    EXPECT_FALSE(own.stacks.empty() || own.hosts[0].history.empty() || own.spareGenerals.empty());
    EXPECT_TRUE(his.stacks.empty() && his.hosts[0].history.empty() && his.spareGenerals.empty());
    EXPECT_EQ(his.forces[0].location, own.forces[0].location);
}

TEST(Sides, TheEnemysJournalLacksThePlayersRumoursAndReports)
{
    Game game(testScenario("short-campaign"), standardRules(), 3);
    playUntil(game, playerFor(Policy::Staff, 0));
    const auto tells = [&](Side side, const auto &what) {
        return std::ranges::any_of(game.journal(side), [&](const auto &entry) { return entry->message.is(what); });
    };
    EXPECT_TRUE(tells(Side::Own, said::markerArrives) && tells(Side::Own, said::estimateMoves));
    EXPECT_FALSE(tells(Side::Enemy, said::markerArrives) || tells(Side::Enemy, said::estimateMoves));
    EXPECT_TRUE(tells(Side::Own, said::battleResult) && tells(Side::Enemy, said::battleResult));
}

} // namespace
} // namespace scoutmaster
