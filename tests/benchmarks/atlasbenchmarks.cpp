// How soon a real place is shown and ready, and whether it is fair.
#include "core/atlas/realcampaign.h"
#include "core/forecast/simulation.h"
#include "core/storage/rulesfile.h"
#include "tests/support/support.h"
#include "ui/atlas/bundledatlas.h"
#include "ui/atlas/sidesview.h"

#include <QThread>
#include <benchmark/benchmark.h>

namespace scoutmaster {
namespace {

constexpr std::array realPlaces{"Yorkshire", "Saxony",      "Flanders", "Catalonia",
                                "Ireland",   "New England", "Denmark",  "Podolia"};

std::shared_ptr<const Scenario> draftOfRealPlace(const Atlas &atlas, benchmark::State &state)
{
    const char *name = realPlaces[state.range(0)];
    state.SetLabel(name);
    const Whereabouts where = findPlace(atlas, name);
    const Theatre theatre = theatreOf(atlas, {where, yearProposed(atlas, where, {}), state.range(1) == 1});
    return draftedCampaign(atlas, theatre, {holdersProposed(theatre)});
}

/// From the name to the painted preview, with the reading of the atlas.
void realPlacePreview(benchmark::State &state)
{
    const std::string gazetteer = dataFile("../../resources/atlas/gazetteer.csv");
    for ([[maybe_unused]] const auto pass : state) {
        SidesView view;
        view.resize(1400, 950);
        view.showScenario(draftOfRealPlace(atlasWith(gazetteer), state), false);
        benchmark::DoNotOptimize(view.grab());
    }
}

/// From the name to the tried campaign. `won` is of 500 other games, which are not timed.
void realPlaceCampaign(benchmark::State &state)
{
    constexpr int games = 500;
    const Workers workers{QThread::idealThreadCount()};
    std::shared_ptr<const Scenario> scenario;
    for ([[maybe_unused]] const auto pass : state)
        scenario = balancedCampaign(*draftOfRealPlace(bundledAtlas(), state), workers);
    state.counters["won"] =
        100.0 * simulate({scenario, standardRules(), Policy::Staff, games, 1643}, workers).wins / games;
}

void inEachRealPlace(benchmark::internal::Benchmark *measure)
{
    measure->ArgsProduct({benchmark::CreateDenseRange(0, realPlaces.size() - 1, 1), {0, 1}})
        ->ArgNames({"place", "boxes"})
        ->Iterations(1)
        ->UseRealTime();
}

BENCHMARK(realPlacePreview)->Apply(inEachRealPlace);
BENCHMARK(realPlaceCampaign)->Apply(inEachRealPlace);

} // namespace
} // namespace scoutmaster
