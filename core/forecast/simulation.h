#pragma once

#include "core/opponent/policy.h"

namespace scoutmaster {

struct SimulationSummary {
    int wins = 0;
    int draws = 0;
    int losses = 0;
    int gamesWithBattle = 0;
    int battles = 0;
    int encounters = 0;

    bool operator==(const SimulationSummary &) const = default;
};

/// Plays whole games, their battles left to the officers. Each has its own seed, so the number of threads changes
/// nothing.
SimulationSummary simulate(const std::shared_ptr<const Scenario> &scenario, const std::shared_ptr<const Rules> &rules,
                           Policy policy, int games, std::uint64_t seed, int threads);

} // namespace scoutmaster
