// How whole campaigns play, how fast, and whether the council and the chart can be believed.
#include "core/base/arithmetic.h"
#include "core/campaign/steps.h"
#include "core/country/country.h"
#include "core/forecast/council.h"
#include "core/forecast/simulation.h"
#include "core/forecast/trialumpire.h"
#include "core/storage/rulesfile.h"
#include "core/storage/scenariofile.h"
#include "tests/support/support.h"

#include <benchmark/benchmark.h>
#include <mutex>
#include <thread>

namespace scoutmaster {
namespace {

const Workers allCores{static_cast<int>(std::thread::hardware_concurrency())};

/// A bundled name, or a size for a fresh country in every game.
State campaignNumber(const std::string &name, int game, Difficulty difficulty = Difficulty::Middle)
{
    const std::optional<CountrySize> size = named<CountrySize>(name);
    return openingState(size ? generatedScenario(*size, difficulty, game) : bundledScenario(name), standardRules(),
                        Generator::seeded(2, game).state);
}

void playCampaigns(benchmark::State &state, const std::string &name, Difficulty difficulty,
                   const std::function<Player(int)> &playerOf)
{
    constexpr int games = 1000;
    SimulationSummary summary;
    std::mutex counting;
    for ([[maybe_unused]] const auto pass : state) {
        runTrials(games, allCores, [&](int game) {
            State played = campaignNumber(name, game, difficulty);
            playOut(played, leavingBattlesToOfficers(playerOf(game)));
            const Board &board = played.board;
            const std::scoped_lock lock(counting);
            summary.add(board);
            if (board.ledger.start + board.ledger.recruited != board.ownMen() + board.ledger.lost)
                state.SkipWithError("the ledger does not balance");
        });
    }
    const auto percent = [](int count, int whole) { return std::round(1000.0 * count / std::max(1, whole)) / 10; };
    state.counters = {{"won", percent(summary.wins, games)},
                      {"by_destruction", percent(summary.winsByDestruction, games)},
                      {"with_battle", percent(summary.gamesWithBattle, games)},
                      {"second_host", percent(summary.gamesWithSecondHost, games)},
                      {"skirmishes", summary.medianSkirmishes()},
                      {"encounters", percent(summary.encounters, summary.battles)},
                      {"easy_rematches", percent(summary.easyRematches, summary.battles)}};
}

[[maybe_unused]] const bool campaignsRegistered = [] {
    const auto add = [](const std::string &name, std::string_view variant, Difficulty difficulty,
                        const std::function<Player(int)> &player) {
        benchmark::RegisterBenchmark(("campaigns/" + name + '/').append(variant).c_str(), playCampaigns, name,
                                     difficulty, player)
            ->Iterations(1);
    };
    for (const char *name : {"zell", "west-1643", "small", "medium", "large"})
        for (const Policy policy : allOf<Policy>())
            add(name, nameOf(policy), Difficulty::Middle, [policy](int game) { return playerFor(policy, game); });
    for (const int squadrons : {1, 2})
        add("zell", "parties-of-" + std::to_string(squadrons), Difficulty::Middle,
            [squadrons](int) { return staffWith({squadrons}); });
    for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Hard})
        add("medium", nameOf(difficulty), difficulty, [](int) { return staffWith({}); });
    return true;
}();

void wholeZellCampaign(benchmark::State &state)
{
    constexpr int games = 300;
    const Simulation simulation{bundledScenario("zell"), standardRules(), Policy::Staff, games};
    for ([[maybe_unused]] const auto pass : state)
        benchmark::DoNotOptimize(simulate(simulation, {static_cast<int>(state.range(0))}));
    state.counters["each_game"] = {games, benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
}
BENCHMARK(wholeZellCampaign)->ArgName("threads")->Arg(1)->Arg(2)->UseRealTime()->Iterations(1);

/// The trials of all six manoeuvres that the window's first figures rest on.
void councilsFirstTenTrials(benchmark::State &state)
{
    Game game = zell(4);
    playUntil(game, playerFor(Policy::Staff, 0), [&] { return game.prompt()->kind == PromptKind::Manoeuvre; });
    for ([[maybe_unused]] const auto pass : state)
        benchmark::DoNotOptimize(holdCouncil(game.view(), *game.prompt(), 10));
}
BENCHMARK(councilsFirstTenTrials);

/// Plays the staff's campaigns, and hands over the true state on the eve of each battle.
void onEveOfBattles(int games, const std::function<void(const State &)> &visit)
{
    runTrials(games, allCores, [&](int game) {
        State played = campaignNumber(std::array{"zell", "west-1643", "medium"}[game % 3], game);
        TrialUmpire umpire(played, staffWith({}));
        for (; !played.agenda.empty(); runStep(played, umpire))
            if (played.agenda.front().kind == TaskKind::HowToFight)
                visit(played);
    });
}

/// Each battle that the council puts within five points of 30%, 50% or 70% is then fought ten times from the true
/// state, sealed strength and all, with dice that the council never saw.
void councilCalibration(benchmark::State &state)
{
    std::map<int, Share> won;
    std::mutex counting;
    for ([[maybe_unused]] const auto pass : state) {
        onEveOfBattles(900, [&](const State &eve) {
            const Prompt prompt{
                .kind = PromptKind::HowToFight, .options = {{Verb::HandOver}}, .host = eve.engagement->host};
            const auto chance = [&](int trials) {
                return holdCouncil(viewOf(eve), prompt, trials).front().victoryChance();
            };
            if (const int early = chance(12).count; early == 0 || early == 12)
                return;
            const int given = chance(100).count;
            const int band = rounded(given, 1, 10);
            for (int fight = 0; fight < 10 && (band == 30 || band == 50 || band == 70); ++fight) {
                State real = eve;
                real.generator = Generator::seeded(eve.generator.state, fight);
                for (TrialUmpire umpire(real, staffWith({})); real.engagement;)
                    runStep(real, umpire);
                const std::scoped_lock lock(counting);
                ++won[band].sample;
                won[band].count += winnerOf(real.board.battles.back().outcome) == Side::Own ? 1 : 0;
            }
        });
    }
    for (const auto &[band, share] : won) {
        state.counters["won_at_" + std::to_string(band)] = 100 * share.value();
        state.counters["battles_at_" + std::to_string(band)] = share.sample / 10.0;
    }
}
BENCHMARK(councilCalibration)->Iterations(1);

void chartsBand(benchmark::State &state)
{
    Share held;
    double claimed = 0;
    std::mutex counting;
    for ([[maybe_unused]] const auto pass : state) {
        onEveOfBattles(1500, [&](const State &eve) {
            const StrengthBand band = likelyStrength(*eve.board.rules, eve.engagement->believed);
            const int truth = menIn(eve.engagement->regiments.enemy);
            const std::scoped_lock lock(counting);
            ++held.sample;
            held.count += truth >= band.low && truth <= band.high ? 1 : 0;
            claimed += band.chance;
        });
    }
    state.counters = {{"battles", held.sample}, {"held", 100 * held.value()}, {"claimed", 100 * claimed / held.sample}};
}
BENCHMARK(chartsBand)->Iterations(1);

} // namespace
} // namespace scoutmaster
