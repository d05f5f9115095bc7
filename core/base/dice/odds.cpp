#include "core/base/dice/odds.h"
#include <vector>

namespace scoutmaster {

Odds oddsOfSum(Dice dice)
{
    // By the pips above the least.
    std::vector<double> chances{1};
    for (int die = 0; die < dice.count; ++die) {
        std::vector<double> next(chances.size() + dice.sides - 1);
        for (std::size_t above = 0; above < chances.size(); ++above)
            for (int face = 0; face < dice.sides; ++face)
                next[above + face] += chances[above] / dice.sides;
        chances = std::move(next);
    }
    Odds sums;
    for (const double chance : chances)
        sums.emplace_hint(sums.end(), dice.count + static_cast<int>(sums.size()), chance);
    return sums;
}

double chanceOf(const Odds &odds, int result)
{
    return chanceBetween(odds, result, result);
}

double chanceBetween(const Odds &odds, int low, int high)
{
    double sum = 0;
    for (const auto &[result, chance] : odds)
        sum += result >= low && result <= high ? chance : 0;
    return sum;
}

double meanOf(const Odds &odds)
{
    double mean = 0;
    for (const auto &[result, chance] : odds)
        mean += result * chance;
    return mean;
}

int quantile(const Odds &odds, double share)
{
    double below = 0;
    for (const auto &[result, chance] : odds) {
        below += chance;
        if (below >= share - 1e-12)
            return result;
    }
    return odds.rbegin()->first;
}

} // namespace scoutmaster
