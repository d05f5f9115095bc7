#include "core/base/arithmetic.h"

#include <numeric>

namespace scoutmaster {

int ladderRung(std::int64_t men, std::int64_t against)
{
    // Halfway between the rungs 1, 3/2, 2 and 3, in quarters.
    int rung = 0;
    for (const int quarters : {5, 7, 10}) {
        rung += 4 * men >= quarters * against ? 1 : 0;
        rung -= 4 * against > quarters * men ? 1 : 0;
    }
    return rung;
}

std::vector<int> shareOut(int total, const std::vector<int> &weights)
{
    const std::int64_t allWeight = std::accumulate(weights.begin(), weights.end(), std::int64_t{0});
    std::vector<int> shares;
    // Rounding the running sum keeps every share within one man of exact, and the total whole.
    std::int64_t weightSoFar = 0;
    int given = 0;
    for (const int weight : weights) {
        weightSoFar += weight;
        const int due = allWeight > 0 ? rounded(weightSoFar * total, allWeight) : 0;
        shares.push_back(due - given);
        given = due;
    }
    return shares;
}

} // namespace scoutmaster
