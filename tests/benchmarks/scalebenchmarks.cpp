// Whether cost keeps in proportion to the armies and hosts, in a country of 200 centres.
#include "core/forecast/simulation.h"
#include "core/storage/rulesfile.h"
#include "core/storage/savefile.h"
#include "core/storage/scenariofile.h"
#include "tests/support/support.h"

#include <benchmark/benchmark.h>

namespace scoutmaster {
namespace {

/// 60 x 60 hexes with every chapter. The armies are spread over the north of it, and the hosts over the south.
std::shared_ptr<const Scenario> crowdedCountry(const benchmark::State &state)
{
    const auto hex = [](int column, int row) { return LocationId(60 * row + column); };
    // Every tenth is as widely spread as all of them.
    const auto camp = [&](int i, int firstRow) { return hex(2 + i % 10 * 6, firstRow + (i + i / 10) % 10 * 3); };
    Scenario scenario = *largeScenario(60, 0);
    scenario.calendar.months = 8;
    scenario.chapters = {Chapter::War, Chapter::Sieges, Chapter::Story};
    scenario.centres.clear();
    for (int i = 0; i < 200; ++i)
        scenario.centres.push_back({"Town " + std::to_string(i), hex(i % 20 * 3, 2 + i / 20 * 6),
                                    i == 0 ? CentreKind::Capital : CentreKind::Town, 300, allOf<Owner>()[i % 3]});
    const ArmyListing army = scenario.armies.front();
    scenario.armies.clear();
    for (int i = 0; i < state.range(0); ++i)
        scenario.armies.push_back({{"General " + std::to_string(i)}, camp(i, 0), army.regiments});
    const HostListing host = scenario.hosts.front();
    scenario.hosts.assign(state.range(1), host);
    for (int i = 0; i < state.range(1); ++i) {
        scenario.hosts[i].general.name = "Enemy " + std::to_string(i);
        scenario.hosts[i].location = camp(i, 31);
    }
    return finishedScenario(scenario);
}

/// As `simulate` plays them.
void campaignWithArmies(benchmark::State &state)
{
    const Simulation simulation{crowdedCountry(state), standardRules(), Policy::Staff, 3, 1};
    for ([[maybe_unused]] const auto pass : state)
        benchmark::DoNotOptimize(simulate(simulation, {.threads = 1}));
}

/// As `play` plays it: from a save to a save, with every question put and the journal kept.
void monthWithArmies(benchmark::State &state)
{
    const std::string save = saveText(Game(crowdedCountry(state), standardRules(), 1).record());
    for ([[maybe_unused]] const auto pass : state) {
        Game game(readSave(save));
        playUntil(game, playerFor(Policy::Staff, 0), [&] { return game.view().board.monthsPlayed == 1; });
        benchmark::DoNotOptimize(saveText(game.record()));
    }
}

void tenAndAHundred(benchmark::internal::Benchmark *sizes)
{
    sizes->ArgNames({"armies", "hosts"})->Args({10, 10})->Args({100, 10})->Args({100, 100})->MeasureProcessCPUTime();
}
BENCHMARK(campaignWithArmies)->Apply(tenAndAHundred);
BENCHMARK(monthWithArmies)->Apply(tenAndAHundred);

} // namespace
} // namespace scoutmaster
