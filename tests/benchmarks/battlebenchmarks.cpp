// The speed of a battle, and the figures by which the battle rules and the opponent are judged.
#include "core/campaign/rulebook/rulebook.h"
#include "core/forecast/fights.h"
#include "core/storage/rulesfile.h"
#include "core/storage/scenariofile.h"
#include "tests/support/armies.h"

#include "core/battle/commander/cunning.h"
#include "core/forecast/trialumpire.h"
#include <benchmark/benchmark.h>
#include <thread>

namespace scoutmaster {
namespace {

constexpr int battlesMeasured = 400;

/// Two armies of 51 bases, each repeated this many times, with no scaling.
void wholeBattle(benchmark::State &state)
{
    Regiments army;
    for (int copy = 0; copy < state.range(0); ++copy)
        std::ranges::copy(keiligsArmy(75), std::back_inserter(army));
    const auto scenario = battleOf(army, army);
    const auto rules = readRules("[battle_end]\nrows = [['most_bases', 1000]]");
    std::uint64_t seed = 0;
    for ([[maybe_unused]] const auto pass : state)
        benchmark::DoNotOptimize(fightMany(scenario, rules, 1, ++seed));
}
BENCHMARK(wholeBattle)->Arg(1)->Arg(10)->MinTime(2);

void balance(benchmark::State &state, int ownPercent, Terrain terrain, const Player &player)
{
    FightSummary summary;
    for ([[maybe_unused]] const auto pass : state)
        summary = fightMany(battleOf(keiligsArmy(ownPercent), keiligsArmy(), terrain), standardRules(), battlesMeasured,
                            1, {}, {}, player);
    state.counters = {{"own", summary.wins.own},
                      {"enemy", summary.wins.enemy},
                      {"draws", summary.draws},
                      {"moves", summary.medianMoves},
                      {"winner_loss", 100 * summary.medianWinnerLoss},
                      {"loser_loss", 100 * summary.medianLoserLoss}};
}
BENCHMARK_CAPTURE(balance, equal, 100, Terrain::Open, playerFor(Policy::Staff, 0))->Iterations(1);
BENCHMARK_CAPTURE(balance, equalInEnclosures, 100, Terrain::Enclosed, playerFor(Policy::Staff, 0))->Iterations(1);
BENCHMARK_CAPTURE(balance, threeToTwo, 150, Terrain::Open, playerFor(Policy::Staff, 0))->Iterations(1);
BENCHMARK_CAPTURE(balance, straightAhead, 100, Terrain::Open, straightAhead)->Iterations(1);
BENCHMARK_CAPTURE(balance, randomOrders, 100, Terrain::Open, randomOrders(1))->Iterations(1);

/// Of the decided battles.
double percentWonIn(const std::shared_ptr<const Scenario> &battle)
{
    const PerSide<int> wins = fightMany(battle, standardRules(), 200, 1, {}, {2}).wins;
    return 100.0 * wins.own / std::max(1, wins.own + wins.enemy);
}

void groundAndArms(benchmark::State &state)
{
    const auto men = static_cast<int>(state.range(0));
    const Regiments army = ordinaryArmy(men, static_cast<int>(state.range(1)), static_cast<int>(state.range(2)));
    for ([[maybe_unused]] const auto pass : state) {
        for (const ItemKind ground : {ItemKind::Hill, ItemKind::Enclosures, ItemKind::Works})
            state.counters[std::string(nameOf(ground))] = percentWonIn(defenceOf(army, ground));
        state.counters["lost to superior pistols"] =
            percentWonIn(battleOf(armyOfOneArm({TroopType::Pistols, Grade::Superior}, men, 500), army));
    }
}
BENCHMARK(groundAndArms)
    ->ArgNames({"men", "mounted", "regiment"})
    ->ArgsProduct({{3000, 7000, 15000}, {20, 33, 45}, {500, 1000, 1500}})
    ->Iterations(1);

/// Half the battles from each side. The time is that of all his thinking.
void cunningAgainstPlain(benchmark::State &state)
{
    constexpr int gamesASide = 50;
    const auto battle = battleOf(keiligsArmy(75), keiligsArmy(75));
    const Workers workers{static_cast<int>(std::thread::hardware_concurrency())};
    for ([[maybe_unused]] const auto pass : state) {
        const FightSummary asOwn =
            fightMany(battle, standardRules(), gamesASide, 1, {Generalship::Cunning, Generalship::Plain}, workers);
        const FightSummary asEnemy =
            fightMany(battle, standardRules(), gamesASide, 1001, {Generalship::Plain, Generalship::Cunning}, workers);
        state.counters = {{"cunning", asOwn.wins.own + asEnemy.wins.enemy},
                          {"plain", asOwn.wins.enemy + asEnemy.wins.own}};
    }
}
BENCHMARK(cunningAgainstPlain)->Iterations(1)->UseRealTime();

/// One bound's thinking, with 100 bases about to meet.
void cunningThinks(benchmark::State &state)
{
    State game = openingState(battleOf(keiligsArmy(75), keiligsArmy(75)), standardRules(), 1);
    TrialUmpire umpire(game, playerFor(Policy::Staff, 0));
    while (!game.battle || game.battle->bound < 5 || game.agenda.front().kind != TaskKind::BattleOrders)
        runStep(game, umpire);
    for ([[maybe_unused]] const auto pass : state)
        chooseScripts(*game.battle, game.battle->active(), static_cast<int>(state.range(0)));
    state.SetItemsProcessed(state.iterations() * playoutsABound);
}
BENCHMARK(cunningThinks)->Arg(1)->Arg(2)->UseRealTime();

void encounters(benchmark::State &state, std::optional<PerSide<Posture>> posture)
{
    constexpr int games = 1000;
    const Regiments army = keiligsArmy();
    for ([[maybe_unused]] const auto pass : state) {
        for (int seed = 0; seed < games; ++seed) {
            const EncounterResult result =
                fightEncounter(posture ? encounterOf(army, army, *posture, seed) : valley(seed));
            state.counters[result.winner ? std::string(nameOf(*result.winner)) : "draws"].value += 1;
            state.counters["shot_by_6"].value += result.shotOn > 0 && result.shotOn <= 6 ? 1 : 0;
        }
    }
}
BENCHMARK_CAPTURE(encounters, kerrimansValley, std::nullopt)->Iterations(1);
BENCHMARK_CAPTURE(encounters, playerMarching, PerSide{Posture::Marching, Posture::Deployed})->Iterations(1);
BENCHMARK_CAPTURE(encounters, enemyMarching, PerSide{Posture::Deployed, Posture::Marching})->Iterations(1);
BENCHMARK_CAPTURE(encounters, bothMarching, PerSide{Posture::Marching, Posture::Marching})->Iterations(1);

} // namespace
} // namespace scoutmaster
