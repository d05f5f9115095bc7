// How whole campaigns play, how fast, and whether the council and the chart can be believed.
#include "core/base/arithmetic.h"
#include "core/campaign/rulebook/rulebook.h"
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

/// A bundled name, or a word of a country's name for a fresh country in every game.
State campaignNumber(const std::string &name, int game, Difficulty difficulty = Difficulty::Middle)
{
    auto scenario = bundledScenario(name);
    if (!scenario)
        scenario = generatedScenario(
            *countryNamed("country:" + std::to_string(game) + ':' + name + ':' + std::string(nameOf(difficulty))));
    return openingState(scenario, layOver(standardRules(), scenario->texts.tables), Generator::seeded(2, game).state);
}

void playCampaigns(benchmark::State &state, const std::string &name, Difficulty difficulty,
                   const std::function<Player(int)> &playerOf)
{
    constexpr int games = 500;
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
                      {"after_won", percent(summary.winsAfterFirstWon, summary.firstBattleWon)},
                      {"after_lost", percent(summary.winsAfterFirstLost, summary.firstBattleLost)},
                      {"battles", static_cast<double>(summary.battles) / games},
                      {"few_reports", percent(summary.battlesOnFewReports, summary.battles)},
                      {"many_reports", percent(summary.battlesOnManyReports, summary.battles)},
                      {"outside_battle", percent(static_cast<int>(summary.menLost - summary.menLostInBattle),
                                                 static_cast<int>(summary.menLost))},
                      {"with_battle", percent(summary.gamesWithBattle, games)},
                      {"sieges", static_cast<double>(summary.sieges) / games},
                      {"sieges_within_month", percent(summary.siegesWithinMonth, summary.sieges)},
                      {"sieges_stormed", percent(summary.siegesStormed, summary.sieges)},
                      {"second_host", percent(summary.gamesWithSecondHost, games)},
                      {"skirmishes", summary.medianSkirmishes()},
                      {"hosts_found", percent(summary.scouting.hostsFound, summary.hostsAppeared)},
                      {"searches_finding", percent(summary.scouting.finds, summary.scouting.searches)},
                      {"touch_lost", static_cast<double>(summary.scouting.touchLost) / games},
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
    const auto addEach = [&](std::initializer_list<const char *> names, std::initializer_list<Policy> policies) {
        for (const char *name : names)
            for (const Policy policy : policies)
                add(name, nameOf(policy), Difficulty::Middle, [policy](int game) { return playerFor(policy, game); });
    };
    using enum Policy;
    addEach({"zell", "west-1643", "medium"}, {Staff, Dawdle, AllHorse, NoScouts, Charge, Shirk, Passive});
    addEach({"west-1645", "invasion"}, {Staff, NoScouts, Plunder, Storm, Blockade});
    addEach({"yorkshire-1643", "montrose-1644", "saxony-1631"}, {Staff, NoScouts, Passive});
    addEach({"small", "large", "horse-and-musket", "ancient-and-medieval"}, {Staff});
    for (const int squadrons : {1, 2})
        add("zell", "parties-of-" + std::to_string(squadrons), Difficulty::Middle,
            [squadrons](int) { return staffWith({squadrons}); });
    for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Hard})
        add("medium", nameOf(difficulty), difficulty, [](int) { return staffWith({}); });
    return true;
}();

void wholeCampaign(benchmark::State &state, const char *name)
{
    constexpr int games = 300;
    const Simulation simulation{bundledScenario(name), standardRules(), Policy::Staff, games};
    for ([[maybe_unused]] const auto pass : state)
        benchmark::DoNotOptimize(simulate(simulation, {static_cast<int>(state.range(0))}));
    state.counters["each_game"] = {games, benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
}
BENCHMARK_CAPTURE(wholeCampaign, zell, "zell")->ArgName("threads")->Arg(1)->Arg(2)->UseRealTime()->Iterations(1);
BENCHMARK_CAPTURE(wholeCampaign, invasion, "west-1645")->ArgName("threads")->Arg(1)->UseRealTime()->Iterations(1);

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
        onEveOfBattles(200, [&](const State &eve) {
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

/// At the first chance of falling on in each campaign, the council gives its chances of victory now and after a month.
/// Each choice is then played five times from the true state, with dice that the council never saw.
void nowOrLaterCalibration(benchmark::State &state)
{
    struct Tally {
        Share won;
        double given = 0;
    };
    std::map<std::string, Tally> tallies;
    std::mutex counting;
    for ([[maybe_unused]] const auto pass : state) {
        runTrials(300, allCores, [&](int game) {
            const State opening = campaignNumber(std::array{"zell", "west-1643", "medium"}[game % 3], game);
            Game played(opening.board.scenario, opening.board.rules, game);
            playUntil(played, leavingBattlesToOfficers(staffWith({})),
                      [&] { return played.prompt()->kind == PromptKind::FallOn; });
            if (!played.prompt())
                return;
            for (const Prospect &prospect : holdCouncil(played.view(), *played.prompt(), 60)) {
                const double given = prospect.victoryChance().value();
                for (int fight = 0; fight < 5 && prospect.option.verb != Verb::Done; ++fight) {
                    State real = played.record().state;
                    real.generator = Generator::seeded(game, fight);
                    const auto fought = [&] { return real.board.battles.size() > played.view().board.battles.size(); };
                    TrialUmpire umpire(real, keepingTo(prospect.option, real.board.month));
                    do
                        runStep(real, umpire);
                    while (!real.agenda.empty() && !fought()
                           && real.board.hosts[played.prompt()->host.index()].contact);
                    if (!fought())
                        continue;
                    const std::scoped_lock lock(counting);
                    Tally &tally = tallies[std::string(nameOf(prospect.option.verb))
                                           + (given < 0.4    ? "_low"
                                              : given < 0.65 ? "_middle"
                                                             : "_high")];
                    ++tally.won.sample;
                    tally.won.count += winnerOf(real.board.battles.back().outcome) == Side::Own ? 1 : 0;
                    tally.given += given;
                }
            }
        });
    }
    for (const auto &[name, tally] : tallies) {
        state.counters[name + "_given"] = 100 * tally.given / tally.won.sample;
        state.counters[name + "_won"] = 100 * tally.won.value();
        state.counters[name + "_battles"] = tally.won.sample;
    }
}
BENCHMARK(nowOrLaterCalibration)->Iterations(1);

void chartsBand(benchmark::State &state)
{
    Share held;
    double claimed = 0;
    std::mutex counting;
    for ([[maybe_unused]] const auto pass : state) {
        onEveOfBattles(700, [&](const State &eve) {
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
