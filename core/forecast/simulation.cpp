#include "core/forecast/simulation.h"

#include "core/campaign/rulebook/rulebook.h"
#include "core/forecast/trialumpire.h"

#include <algorithm>
#include <mutex>

namespace scoutmaster {
namespace {

/// Every batch of reports on a host but the finder's comes from a skirmish.
int skirmishesBeforeBattle(const Board &board)
{
    const History<IntelligencePoint> &history = board.hosts[board.battles.front().host.index()].history;
    const auto battle = std::ranges::find(history, EstimateChange::Battle, &IntelligencePoint::cause);
    return static_cast<int>(
        std::ranges::count(history.begin() + 1, battle, EstimateChange::Reports, &IntelligencePoint::cause));
}

} // namespace

void SimulationSummary::add(const Board &board)
{
    ++(board.ending->verdict == Verdict::Win ? wins : board.ending->verdict == Verdict::Draw ? draws : losses);
    winsByDestruction += board.ending->cause == EndCause::HostsDestroyed ? 1 : 0;
    winsByPeace += board.ending->cause == EndCause::Peace ? 1 : 0;
    gamesWithSecondHost += board.hosts.size() > 1 ? 1 : 0;
    hostsAppeared += static_cast<int>(std::ranges::count_if(board.hosts, [&](const Host &host) {
        return board.scenario->general || host.id.value >= countOf(board.scenario->hosts)
               || !board.scenario->hosts[host.id.index()].location;
    }));
    for (const auto count : {&Scouting::searches, &Scouting::finds, &Scouting::hostsFound, &Scouting::touchLost})
        scouting.*count += board.scouting.*count;
    menLost += board.ledger.lost;
    menLostInBattle -= board.ledger.menBy(Fate::Battle);
    for (const Siege &siege : board.sieges) {
        if (!siege.byWeeks || siege.besieger != Side::Own || !siege.tookThePlace())
            continue;
        ++sieges;
        siegesWithinMonth += countOf(siege.weeks) <= board.rules->value(TableId::Siege, "weeks_a_month") ? 1 : 0;
        siegesStormed += siege.end == SiegeEnd::Stormed ? 1 : 0;
    }
    if (board.battles.empty())
        return;
    ++gamesWithBattle;
    ++gamesBySkirmishes[skirmishesBeforeBattle(board)];
    if (const std::optional<Side> first = winnerOf(board.battles.front().outcome)) {
        ++(first == Side::Own ? firstBattleWon : firstBattleLost);
        (first == Side::Own ? winsAfterFirstWon : winsAfterFirstLost) += board.ending->verdict == Verdict::Win ? 1 : 0;
    }
    std::map<HostId, bool> beaten;
    for (const PastBattle &battle : board.battles) {
        const bool won = winnerOf(battle.outcome) == Side::Own;
        const bool rematch = std::exchange(beaten[battle.host], won);
        ++battles;
        battlesOnFewReports += battle.believed.reports < fewReports ? 1 : 0;
        battlesOnManyReports += battle.believed.reports >= manyReports ? 1 : 0;
        battlesWon += won ? 1 : 0;
        const StrengthBand band = likelyStrength(*board.rulesOf(battle.rulesVersion), battle.believed);
        battlesWithinBand +=
            menIn(battle.regiments.enemy) >= band.low && menIn(battle.regiments.enemy) <= band.high ? 1 : 0;
        encounters += battle.encounter ? 1 : 0;
        easyRematches += rematch && 2 * menIn(battle.regiments.own) >= 3 * menIn(battle.regiments.enemy) ? 1 : 0;
    }
}

int SimulationSummary::medianSkirmishes() const
{
    int seen = 0;
    for (const auto &[skirmishes, count] : gamesBySkirmishes)
        if (seen += count; 2 * seen >= gamesWithBattle)
            return skirmishes;
    return 0;
}

SimulationSummary simulate(const Simulation &simulation, const Workers &workers,
                           const std::function<void(const SimulationSummary &)> &progress)
{
    SimulationSummary summary;
    std::mutex counting;
    runTrials(simulation.games, workers, [&](int game) {
        const std::uint64_t seed = Generator::seeded(simulation.seed, game).state;
        State state = simulation.enemy == Seat::Dice ? openingState(simulation.scenario, simulation.rules, seed)
                                                     : openingOfGenerals(simulation.scenario, simulation.rules, seed);
        TrialUmpire umpire(state, leavingBattlesToOfficers(playerFor(simulation.policy, seed)),
                           simulation.policy == Policy::Random ? Orders::Listed : Orders::Unlisted);
        if (simulation.enemy != Seat::Dice)
            umpire.seatAsEnemy(staffWith({}));
        umpire.setPlayouts(simulation.playouts);
        while (!state.agenda.empty())
            runStep(state, umpire);

        const std::scoped_lock lock(counting);
        summary.add(state.board);
        if (simulation.each)
            simulation.each(game, seed, state.board);
        if (progress)
            progress(summary);
    });
    return summary;
}

} // namespace scoutmaster
