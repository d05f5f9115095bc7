// The chapter of the fog: hosts on their way, and hosts that are lost.
#include "tests/support/fog.h"
#include "core/campaign/chapters/fog/saidlist.h"
#include "core/campaign/chapters/fog/touch.h"
#include "core/campaign/hiding.h"
#include "core/campaign/hosts.h"
#include "core/campaign/reports.h"
#include "core/campaign/rulebook/rulebook.h"
#include "core/campaign/saidlist.h"
#include "core/campaign/searching.h"
#include "core/country/country.h"
#include "core/forecast/council.h"
#include "core/forecast/trialumpire.h"
#include "core/storage/rulesfile.h"
#include "core/storage/savefile.h"
#include "tests/core/campaign/road.h"

namespace scoutmaster {
namespace {

std::shared_ptr<const Scenario> foggyCountry(int seed)
{
    return seed % 3 == 0 ? bundledScenario("zell")
                         : generatedScenario({.seed = static_cast<std::uint64_t>(seed),
                                              .role = seed % 3 == 1 ? Role::Defender : Role::Invader});
}

/// Looks at the state before every step of so many games.
void watchGames(int games, Policy policy, const std::function<void(const State &)> &look)
{
    for (int seed = 0; seed < games && !testing::Test::HasFailure(); ++seed) {
        const auto scenario = foggyCountry(seed);
        State state = openingState(scenario, layOver(standardRules(), scenario->texts.tables), seed);
        TrialUmpire umpire(state, leavingBattlesToOfficers(playerFor(policy, seed)), Orders::Unlisted);
        for (; !state.agenda.empty(); runStep(state, umpire))
            look(state);
    }
}

TEST(Fog, ItsChancesAreHonest)
{
    struct Band {
        int stacks = 0;
        int hiding = 0;
        double shown = 0;
    };
    std::map<int, Band> bands;
    watchGames(240, Policy::NoScouts, [&](const State &state) {
        if (state.agenda.front().kind != TaskKind::OwnTurn)
            return;
        const Board seen = viewOf(state).board;
        for (const Stack &stack : seen.stacks) {
            if (!stack.trailOf)
                continue;
            const double chance = chancesOf(seen, Searcher::Army, stack.location).host;
            Band &band = bands[chance < 0.3 ? 0 : chance < 0.6 ? 1 : chance < 1 ? 2 : 3];
            ++band.stacks;
            band.shown += chance;
            band.hiding += state.board.host(stack.trailOf)->hiding->truePlace == stack.location ? 1 : 0;
        }
    });
    ASSERT_GT(bands[0].stacks, 200);
    ASSERT_GT(bands[1].stacks, 100);
    for (const auto &[which, band] : bands) {
        const double chance = band.shown / band.stacks;
        EXPECT_NEAR(band.hiding, band.shown, 3 * std::sqrt(band.stacks * chance * (1 - chance)) + 1e-6) << which;
    }
}

TEST(Fog, GamesThatDifferOnlyInWhatIsSealedLookTheSame)
{
    const auto shown = [](const Game &game) {
        State state;
        state.board = game.view().board;
        state.agenda = game.view().agenda;
        return stateText(state);
    };
    int compared = 0;
    int councils = 0;
    for (int seed = 0; seed < 24; ++seed) {
        const auto scenario = foggyCountry(seed);
        Game game(scenario, layOver(standardRules(), scenario->texts.tables), seed);
        const Player player = leavingBattlesToOfficers(playerFor(Policy::Staff, 0));
        for (; game.prompt(); game.answer(player(game.view(), *game.prompt()))) {
            if (!game.record().answers.empty() || !hasDoubtfulHost(game.view().board))
                continue;
            const Game other = withOtherSecrets(game);
            ASSERT_NE(stateText(other.record().state), stateText(game.record().state));
            ASSERT_EQ(shown(other), shown(game)) << seed;
            const Prompt &prompt = *game.prompt();
            ASSERT_EQ(other.prompt()->options, prompt.options);
            ASSERT_EQ(staffAdvice(other.view(), prompt).answer.picks, staffAdvice(game.view(), prompt).answer.picks);
            ++compared;
            if (councilSits(prompt) && ++councils <= 3) {
                EXPECT_EQ(holdCouncil(other.view(), prompt, 2).front().menLost,
                          holdCouncil(game.view(), prompt, 2).front().menLost);
            }
        }
    }
    EXPECT_GT(compared, 50);
    EXPECT_GT(councils, 0);
}

TEST(Fog, NoOpenEntryTellsHisMindAndAllIsOpenedAtTheEnd)
{
    Game game = withLostHost();
    const auto secret = [](const auto &entry) {
        return entry->message.is(said::objectiveCentre, said::objectiveArmy, said::hostWeighsArmy, said::enemyChoice,
                                 said::marchesUnseen);
    };
    EXPECT_TRUE(std::ranges::none_of(game.journal(), secret));
    EXPECT_TRUE(game.view().board.unseenMarches.empty());

    Game umpired = game;
    EXPECT_TRUE(std::ranges::any_of(umpired.openSealedDice(), secret));
    EXPECT_TRUE(umpired.journal().back()->message.is(said::sealsOpened));
    umpired.undo();
    EXPECT_TRUE(
        std::ranges::any_of(umpired.journal(), [](const auto &entry) { return entry->message.is(said::sealsOpened); }));

    playUntil(game, leavingBattlesToOfficers(playerFor(Policy::Staff, 0)));
    EXPECT_FALSE(game.view().board.unseenMarches.empty());
    EXPECT_TRUE(std::ranges::any_of(game.openSealedDice(), secret));
    EXPECT_TRUE(game.journal().back()->message.is(said::campaignEnds, said::standing));
}

TEST(Fog, ASearchFindsALostHostOnlyWhereItIsAndCannotBeTakenBackForNothing)
{
    const Game lost = withLostHost();
    const Host &host = *std::ranges::find_if(lost.record().state.board.hosts,
                                             [](const Host &each) { return each.hiding.has_value(); });
    for (const Stack &stack : lost.view().board.stacks) {
        if (stack.trailOf != host.id)
            continue;
        GameRecord record = lost.record();
        record.undoTrail = {};
        Board &board = record.state.board;
        Force &army = board.forces.front();
        // Beside this stack alone.
        std::erase_if(board.stacks, [](const Stack &each) { return !each.trailOf; });
        const auto &links = board.map()[stack.location].links;
        const auto beside = std::ranges::find_if(links, [&](const Link &link) {
            return board.map().passable(link.to) && !board.hostAt(link.to) && board.stacksNextTo(link.to).size() == 1;
        });
        ASSERT_NE(beside, links.end());
        army.location = beside->to;
        army.halted = false;
        Game game(record);
        game.answer(game.prompt()->answer({{Verb::Search, game.view().board.forces.front().id}}));
        const Board &after = game.view().board;
        EXPECT_EQ(after.hostAt(stack.location) != nullptr, stack.location == host.hiding->truePlace);
        EXPECT_EQ(after.markersAt(stack.location), 0);
        EXPECT_TRUE(game.undoTakesBackDice());
    }
}

TEST(Fog, AHostIsLostOnlyOutOfSightAndWithinItsReach)
{
    int lost = 0;
    watchGames(45, Policy::Staff, [&](const State &state) {
        const Board &board = state.board;
        if (state.agenda.front().kind != TaskKind::HostAtCentre)
            return;
        const Host *host = board.host(state.agenda.front().host);
        if (!host || !host->hiding)
            return;
        ++lost;
        const std::vector<bool> seen = placesInSight(board);
        const std::vector<int> steps = stepsFrom(board.map(), {host->hiding->lastSeen});
        int stacks = 0;
        for (const Stack &stack : board.stacks) {
            if (stack.trailOf != host->id)
                continue;
            ++stacks;
            EXPECT_FALSE(seen[stack.location.index()]);
            EXPECT_LE(steps[stack.location.index()], host->general.ability * (board.month - host->hiding->month + 1));
        }
        EXPECT_THAT(stacks, testing::AllOf(testing::Ge(1), testing::Le(3)));
    });
    EXPECT_GT(lost, 30);
}

TEST(Fog, MarkersComeOnlyWhileThereIsSomebodyToFindAndNeverToAClearedPlace)
{
    int cleared = 0;
    watchGames(45, Policy::Staff, [&](const State &state) {
        const Board &board = state.board;
        const auto rumours = std::ranges::count_if(board.stacks, &Stack::isRumour);
        if (state.agenda.front().kind != TaskKind::OrderOfPlay)
            return;
        EXPECT_TRUE(rumours == 0 || anyHostLeft(board));
        for (const Clearance &each : board.cleared) {
            ++cleared;
            EXPECT_TRUE(!board.stackAt(each.place) || !board.stackAt(each.place)->isRumour());
        }
    });
    EXPECT_GT(cleared, 30);
}

const std::pair<std::string, std::string> inFog{"months = 6", "months = 6\nchapters = [\"war\", \"sieges\", \"fog\"]"};

TEST(Fog, AHostOnTheMarchHaltsShortOfAnothersTrail)
{
    State state = withLostHost().record().state;
    Board &board = state.board;
    const Stack trail = *std::ranges::find_if(board.stacks, [](const Stack &stack) { return bool(stack.trailOf); });
    const auto links = board.map()[trail.location].links;
    const LocationId beside = std::ranges::find_if(links, [&](const Link &link) {
                                  return !board.stackAt(link.to) && !board.anyForceAt(link.to) && !board.hostAt(link.to)
                                         && board.map().passable(link.to);
                              })->to;
    Host &host = raiseHost(board, board.scenario->hosts.back(), beside, 3000);
    addReports(board, host, {1, 3000});
    host.points = 4;
    const HostId id = host.id;
    state.next({{.kind = TaskKind::March, .host = id, .route = {trail.location}}});
    TrialUmpire umpire(state, staffWith({}));
    runStep(state, umpire);
    EXPECT_EQ(board.host(id)->location, beside);
    EXPECT_EQ(board.markersAt(trail.location), trail.markers);

    std::erase_if(board.stacks, [&](const Stack &stack) { return stack.location == trail.location; });
    state.next({{.kind = TaskKind::March, .host = id, .route = {trail.location}}});
    runStep(state, umpire);
    EXPECT_EQ(board.host(id)->location, trail.location) << "nothing else was in its way";
}

TEST(Fog, AHostFoundEarlyIsStillMustering)
{
    DicedGame played =
        onTheRoad({inFog, {"host_by_month = 99", "host_by_month = 3"}}, {{"screen", {2, 2, 2}}, {"search", {1, 1, 1}}});
    played.goOnTo(PromptKind::Orders);
    sendScoutsToCross(played, {0});
    played.goOn();
    ASSERT_EQ(played.board().hosts.size(), 1);
    const int early = 2 * played.board().rules->value(TableId::Approach, "still_mustering");
    EXPECT_EQ(played.board().hosts[0].history.front().known.datum, 3000 * (70 + 2 * 10 - early) / 100);
    EXPECT_EQ(played.board().scouting.hostsFound, 1);
}

int wholeOf(const Board &board, int listed)
{
    return listed * board.rules->value(TableId::Approach, "whole_percent") / 100;
}

TEST(Fog, AHostThatAnArmyStumblesOnHasHadWarning)
{
    DicedGame played = onTheRoad({inFog}, {{"search", {1, 1, 1}}});
    played.goOnTo(PromptKind::Orders);
    played.answer({{Verb::March, firstArmy, played.place("Cross")}});
    ASSERT_EQ(played.board().hosts.size(), 1);
    EXPECT_EQ(played.board().hosts[0].history.front().known.datum, wholeOf(played.board(), 3000));
}

TEST(Fog, AHostThatNobodyFindsStrikesWholeAndCatchesAPlaceUnprovided)
{
    DicedGame played = onTheRoad({inFog, {"host_by_month = 99", "host_by_month = 1"}});
    played.goOnTo(PromptKind::Orders);
    EXPECT_TRUE(played.board().hosts.empty());
    played.goOnTo(PromptKind::NextMonth);
    ASSERT_EQ(played.board().hosts.size(), 1);
    const Host &host = played.board().hosts[0];
    EXPECT_EQ(host.history.front().known.datum, wholeOf(played.board(), 3000));
    EXPECT_EQ(host.location, played.place("Bury"));
    ASSERT_TRUE(played.said("siege_opens"));
    EXPECT_EQ(played.said("siege_opens")->number("weeks"), 3) << "half of a town's five";
    EXPECT_FALSE(played.said("host_overdue"));
}

} // namespace
} // namespace scoutmaster
