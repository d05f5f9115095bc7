// Many trials on several threads.
#pragma once

#include <functional>
#include <stop_token>

namespace scoutmaster {

struct Workers {
    int threads = 1;
    /// Trials not yet begun are dropped when this is asked for.
    std::stop_token stop{};
};

/// Calls `trial` with each number from 0, on any thread, and returns when all are done or the work is stopped.
void runTrials(int count, const Workers &workers, const std::function<void(int)> &trial);

} // namespace scoutmaster
