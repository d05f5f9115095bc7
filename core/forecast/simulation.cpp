#include "core/forecast/simulation.h"

#include "core/campaign/steps.h"
#include "core/forecast/trialumpire.h"

#include <atomic>
#include <mutex>
#include <thread>

namespace scoutmaster {

SimulationSummary simulate(const std::shared_ptr<const Scenario> &scenario, const std::shared_ptr<const Rules> &rules,
                           Policy policy, int games, std::uint64_t seed, int threads)
{
    SimulationSummary summary;
    std::mutex counting;
    std::atomic<int> next = 0;
    const auto work = [&] {
        for (int game = next++; game < games; game = next++) {
            const std::uint64_t itsSeed = Generator::seeded(seed, game).state;
            State state = openingState(scenario, rules, itsSeed);
            playOut(state, leavingBattlesToOfficers(playerFor(policy, itsSeed)));
            const Board &board = state.board;
            const std::scoped_lock lock(counting);
            ++(board.ending->verdict == Verdict::Win    ? summary.wins
               : board.ending->verdict == Verdict::Draw ? summary.draws
                                                        : summary.losses);
            summary.gamesWithBattle += board.battles.empty() ? 0 : 1;
            summary.battles += countOf(board.battles);
            summary.encounters += static_cast<int>(std::ranges::count(board.battles, true, &PastBattle::encounter));
        }
    };
    std::vector<std::jthread> workers(threads);
    std::ranges::generate(workers, [&] { return std::jthread(work); });
    workers.clear();
    return summary;
}

} // namespace scoutmaster
