#include "core/forecast/fights.h"

#include "core/campaign/rulebook/rulebook.h"
#include "core/forecast/trialumpire.h"
#include <mutex>

namespace scoutmaster {
namespace {

double medianOf(std::vector<double> values)
{
    std::ranges::sort(values);
    return values.empty() ? 0 : (values[values.size() / 2] + values[(values.size() - 1) / 2]) / 2;
}

} // namespace

FightSummary fightMany(const std::shared_ptr<const Scenario> &scenario, const std::shared_ptr<const Rules> &rules,
                       int games, std::uint64_t seed, PerSide<Generalship> commanders, const Workers &workers,
                       const Player &player)
{
    FightSummary summary;
    std::vector<double> moves;
    std::vector<double> winnerLosses;
    std::vector<double> loserLosses;
    std::mutex counting;
    runTrials(games, workers, [&](int game) {
        State state = openingState(scenario, rules, Generator::seeded(seed, game).state);
        TrialUmpire umpire(state, player);
        umpire.setCommanders(commanders);
        while (!state.agenda.empty())
            runStep(state, umpire);

        const std::scoped_lock lock(counting);
        const PastBattle &battle = state.board.battles.front();
        if (battle.field)
            moves.push_back((*battle.field)->move());
        const std::optional<Side> winner = winnerOf(battle.outcome);
        ++(winner ? summary.wins[*winner] : summary.draws);
        const auto shareLost = [&](Side side) {
            return static_cast<double>(menLost(battle.regiments[side])) / std::max(1, menIn(battle.regiments[side]));
        };
        if (winner) {
            winnerLosses.push_back(shareLost(*winner));
            loserLosses.push_back(shareLost(opposite(*winner)));
        }
    });
    summary.medianMoves = medianOf(moves);
    summary.medianWinnerLoss = medianOf(winnerLosses);
    summary.medianLoserLoss = medianOf(loserLosses);
    return summary;
}

} // namespace scoutmaster
