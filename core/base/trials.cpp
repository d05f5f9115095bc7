#include "core/base/trials.h"

#include <atomic>
#include <thread>
#include <vector>

namespace scoutmaster {

void runTrials(int count, const Workers &workers, const std::function<void(int)> &trial)
{
    std::atomic<int> next = 0;
    const auto work = [&] {
        for (int number = next++; number < count && !workers.stop.stop_requested(); number = next++)
            trial(number);
    };
    std::vector<std::jthread> others;
    for (int thread = 1; thread < workers.threads; ++thread)
        others.emplace_back(work);
    work();
}

} // namespace scoutmaster
