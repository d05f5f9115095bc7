// How two generals fare against each other, and how well and how fast the cunning one thinks.
#include "core/campaign/rulebook/rulebook.h"
#include "core/country/country.h"
#include "core/forecast/simulation.h"
#include "core/forecast/trialumpire.h"
#include "core/opponent/cunning/general.h"
#include "core/storage/rulesfile.h"
#include "core/storage/scenariofile.h"
#include "tests/benchmarks/peakmemory.h"

#include <benchmark/benchmark.h>
#include <chrono>
#include <mutex>
#include <thread>

namespace scoutmaster {
namespace {

/// A bundled name, or a word of a country's name for a fresh country in every game.
std::shared_ptr<const Scenario> theatreFor(const std::string &name, int game)
{
    const auto bundled = bundledScenario(name);
    return bundled ? bundled : generatedScenario(*countryNamed("country:" + std::to_string(game) + ':' + name));
}

void playGenerals(benchmark::State &state, const std::string &name, Seats seats, int games)
{
    SimulationSummary summary;
    std::mutex counting;
    for ([[maybe_unused]] const auto pass : state) {
        runTrials(games, {static_cast<int>(std::thread::hardware_concurrency())}, [&](int game) {
            const auto scenario = theatreFor(name, game);
            Simulation simulation{scenario, layOver(standardRules(), scenario->texts.tables), Policy::Staff, 1,
                                  1000U + game};
            simulation.enemy = seats.enemy;
            for (const Side side : bothSides)
                simulation.playouts[side] = seats[side] == Seat::Cunning ? playoutsOf(seats.cunning) : 0;
            simulation.each = [&](int, std::uint64_t, const Board &board) {
                const std::scoped_lock lock(counting);
                summary.add(board);
            };
            simulate(simulation);
        });
    }
    state.counters = {{"won", summary.wins},
                      {"drawn", summary.draws},
                      {"lost", summary.losses},
                      {"with_battle", 100.0 * summary.gamesWithBattle / games},
                      {"battles", 1.0 * summary.battles / games},
                      {"within_band", 100.0 * summary.battlesWithinBand / std::max(1, summary.battles)}};
}

/// Each month of one game, on one thread and then on two.
void monthsThought(benchmark::State &state, const std::string &name)
{
    const auto scenario = theatreFor(name, 1);
    State game = openingOfGenerals(scenario, layOver(standardRules(), scenario->texts.tables), 1);
    TrialUmpire umpire(game, staffWith({}));
    umpire.seatAsEnemy(staffWith({}));
    std::array<double, 3> seconds{};
    double longest = 0;
    forgetPeakMemory();
    for ([[maybe_unused]] const auto pass : state) {
        for (; !game.agenda.empty(); runStep(game, umpire)) {
            if (game.agenda.front().kind != TaskKind::Counsel || game.agenda.front().general != Side::Enemy)
                continue;
            const Board known = viewOfGeneral(game, Side::Enemy).board;
            for (const int threads : {1, 2}) {
                const auto start = std::chrono::steady_clock::now();
                benchmark::DoNotOptimize(weighSchemes(known, playoutsOf(Cunning::Marshal), {threads}));
                const double taken = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
                seconds[threads] += taken;
                longest = threads == 2 ? std::max(longest, taken) : longest;
            }
        }
    }
    state.counters = {{"mean_s", seconds[2] / game.board.monthsPlayed},
                      {"longest_s", longest},
                      {"speed_up", seconds[1] / seconds[2]},
                      {"peak_mb", peakMegabytes()}};
}

[[maybe_unused]] const bool generalsRegistered = [] {
    const auto add = [](const std::string &name, Seats seats, Cunning rank, int games) {
        seats.cunning = rank;
        std::string title = "generals/" + name;
        title.append("/").append(nameOf(seats.own)).append("-").append(nameOf(seats.enemy));
        if (seats.anyCunning())
            title.append("/").append(nameOf(rank));
        benchmark::RegisterBenchmark(title.c_str(), playGenerals, name, seats, games)->Iterations(1);
    };
    for (const char *name : {"zell", "west-1643", "west-1645", "medium", "small", "large", "invasion", "yorkshire-1643",
                             "montrose-1644", "saxony-1631"})
        add(name, {Seat::Plain, Seat::Plain}, {}, 400);
    for (const char *name : {"zell", "west-1643", "west-1645", "medium", "yorkshire-1643"}) {
        for (const Seats seats :
             {Seats(Seat::Cunning, Seat::Plain), Seats(Seat::Plain, Seat::Cunning), Seats(Seat::Cunning)})
            for (const auto rank : {Cunning::Captain, Cunning::Colonel})
                add(name, seats, rank, rank == Cunning::Captain ? 50 : 25);
        benchmark::RegisterBenchmark((std::string("thought/") + name).c_str(), monthsThought, name)->Iterations(1);
    }
    return true;
}();

} // namespace
} // namespace scoutmaster
