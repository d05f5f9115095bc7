// Any tables that a player can type make a sound game. SCOUTMASTER_SEEDS sets how many sets of them are tried.
#include "core/campaign/chapters/winter/newyear.h"
#include "core/campaign/rulebook/rulebook.h"
#include "core/country/country.h"
#include "core/forecast/trialumpire.h"
#include "core/storage/rulesfile.h"
#include "core/storage/savefile.h"
#include "core/storage/savewriter.h"
#include "core/storage/scenariofile.h"
#include "tests/support/armies.h"
#include "tests/support/houserules.h"
#include "tests/support/invariants.h"
#include "tests/support/support.h"

#include <cstdlib>

namespace scoutmaster {
namespace {

int seedsToTry()
{
    const char *wanted = std::getenv("SCOUTMASTER_SEEDS");
    return wanted ? std::stoi(wanted) : 24;
}

/// A game of any kind, under any tables, for any player.
class AnyTables : public testing::TestWithParam<int>
{
protected:
    template <class Values>
    typename Values::value_type anyOf(const Values &values)
    {
        return values[dice.roll(countOf(values)) - 1];
    }

    std::shared_ptr<const Scenario> anyCampaign()
    {
        std::vector<Chapter> chapters;
        for (const Chapter chapter : allOf<Chapter>())
            if (dice.roll(4) > 1)
                chapters.push_back(chapter);
        const Role role = anyOf(allOf<Role>());
        return withChapters(dice.roll(2) == 1
                                ? bundledScenario(anyOf(std::array{"zell", "west-1643", "west-1645"}))
                                : generatedScenario({.seed = seed, .size = CountrySize::Small, .role = role}),
                            chapters);
    }

    std::shared_ptr<const Scenario> anyBattle()
    {
        if (dice.roll(4) == 1)
            return bundledScenario(anyOf(std::array{"kerrimans-valley", "kerrimans-valley", "edgehill"}));
        const Regiments own = mixedArmy(dice, 2000);
        const Regiments enemy = mixedArmy(dice, 2000);
        return battleOf(own, enemy, anyOf(std::array{Terrain::Open, Terrain::Enclosed, Terrain::Hills}));
    }

    Player anyPlayer()
    {
        const int way = dice.roll(3);
        const Player player = playerFor(way == 1   ? Policy::Staff
                                        : way == 2 ? Policy::Random
                                                   : anyOf(allOf<Policy>()),
                                        seed);
        // Left to chance, most battles would be fought on the player's table, where few rules are used.
        return dice.roll(2) == 1 ? leavingBattlesToOfficers(player) : player;
    }

    /// Most are about a centre, where they disturb most. It may be one that is not allowed.
    Correction anyCorrection(const Board &board)
    {
        Correction correction{.kind = anyOf(allOf<CorrectionKind>())};
        correction.force = anyOf(board.forces).id;
        correction.host = HostId(dice.roll(countOf(board.hosts) + 1) - 1);
        correction.from = board.stacks.empty() ? LocationId() : anyOf(board.stacks).location;
        correction.place = dice.roll(3) > 1 ? anyOf(board.scenario->centres).location
                                            : LocationId(dice.roll(countOf(board.map().locations)) - 1);
        correction.item = dice.roll(3) - 1;
        correction.count = dice.roll(3) - 1;
        correction.number = dice.roll(dice.roll(2) == 1 ? 3 : 5000) - 1;
        return correction;
    }

    void playStepByStep(State &state)
    {
        // These only move the enemy's men between his hosts, their hurt and his centres.
        constexpr std::array transfers{TaskKind::Reinforcing, TaskKind::Rejoining, TaskKind::Strengthen,
                                       TaskKind::March, TaskKind::HostTurn};
        TrialUmpire umpire(state, anyPlayer());
        const bool meddles = dice.roll(3) == 1;
        for (int steps = 0; !state.agenda.empty() && !HasFailure(); ++steps) {
            ASSERT_LT(steps, 50'000) << "the game does not end";
            if (meddles && state.agenda.front().kind == TaskKind::Orders && dice.roll(2) == 1)
                state.next({{.kind = TaskKind::Correct, .correction = anyCorrection(state.board)}});
            const TaskKind kind = state.agenda.front().kind;
            const bool isPlayers = bool(state.agenda.front().force);
            SCOPED_TRACE(nameOf(kind));
            const std::int64_t men = enemyMen(state.board);
            const std::size_t hosts = state.board.hosts.size();
            // A hurt host that is intercepted loses its stragglers.
            const auto tries = [&] {
                return std::ranges::count(state.board.forces, state.board.marchesGone(), &Force::triedIn);
            };
            const auto triesBefore = tries();
            runStep(state, umpire);
            expectInvariants(state);
            if (std::ranges::count(transfers, kind) > 0 && !isPlayers && tries() == triesBefore
                && state.board.hosts.size() == hosts) {
                EXPECT_EQ(enemyMen(state.board), men);
            }
        }
    }

    void playAndReload(Game game)
    {
        const auto expectReloaded = [&] {
            const std::string save = saveText(game.record());
            const Game opened(readSave(save));
            EXPECT_TRUE(stateText(opened.record().state) == stateText(game.record().state));
            EXPECT_TRUE(saveText(opened.record()) == save);
        };
        playUntil(game, anyPlayer(), [&] {
            if (dice.roll(100) == 1)
                expectReloaded();
            return HasFailure();
        });
        expectReloaded();
    }

    const std::uint64_t seed = GetParam();
    Generator dice = Generator::seeded(seed, 2);
    const std::shared_ptr<const Rules> rules = drawnRules(seed, anyOf(std::array{1, 3, 8, 20, 60, 200}));
};

TEST_P(AnyTables, KeepACampaignSoundAfterEveryStep)
{
    State state = openingState(anyCampaign(), rules, seed);
    playStepByStep(state);
    if (mayGoIntoNewYear(state.board)) {
        state.next({{TaskKind::NewYear}});
        playStepByStep(state);
    }
}

TEST_P(AnyTables, KeepACampaignOfSeveralMarchesSoundAfterEveryStep)
{
    std::vector<Chapter> chapters;
    std::ranges::copy_if(allOf<Chapter>(), std::back_inserter(chapters), [&](Chapter) { return dice.roll(4) > 1; });
    State state = openingState(withChapters(bundledScenario(campaignsOfHistory[seed % 3]), chapters), rules, seed);
    playStepByStep(state);
    if (seed % 4 == 0 && mayGoIntoNewYear(state.board)) {
        state.next({{TaskKind::NewYear}});
        playStepByStep(state);
    }
}

TEST_P(AnyTables, KeepABattleSoundAfterEveryStep)
{
    State state = openingState(anyBattle(), rules, seed);
    playStepByStep(state);
}

TEST_P(AnyTables, KeepAnEncounterSoundAfterEveryStep)
{
    const Regiments own = mixedArmy(dice, 2000);
    const Regiments enemy = mixedArmy(dice, 2000);
    State state = encounterOf(own, enemy, {anyOf(allOf<Posture>()), Posture::Marching}, seed);
    state.board.rules = rules;
    playStepByStep(state);
}

TEST_P(AnyTables, PlayToTheEndAndReloadAsTheyWereSaved)
{
    playAndReload(Game(dice.roll(3) == 1 ? anyBattle() : anyCampaign(), rules, seed));
}

INSTANTIATE_TEST_SUITE_P(Properties, AnyTables, testing::Range(0, seedsToTry()));
/// Under these, a body once found no room on the field.
INSTANTIATE_TEST_SUITE_P(Finds, AnyTables, testing::Values(205, 328));

} // namespace
} // namespace scoutmaster
