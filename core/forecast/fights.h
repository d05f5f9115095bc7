#pragma once

#include "core/base/trials.h"
#include "core/opponent/policy.h"

namespace scoutmaster {

struct FightSummary {
    PerSide<int> wins;
    int draws = 0;
    double medianMoves = 0;
    /// Shares of the side's men, over the battles that were decided.
    double medianWinnerLoss = 0;
    double medianLoserLoss = 0;
};

/// Fights a battle scenario many times, each with its own dice and field. The player answers for the own side, and the
/// staff leave it to the commanders. With them, the number of threads changes nothing.
FightSummary fightMany(const std::shared_ptr<const Scenario> &scenario, const std::shared_ptr<const Rules> &rules,
                       int games, std::uint64_t seed, PerSide<Generalship> commanders = {}, const Workers &workers = {},
                       const Player &player = staffWith({}));

} // namespace scoutmaster
