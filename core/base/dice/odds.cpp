#include "core/base/dice/odds.h"

namespace scoutmaster {

Odds oddsOfSum(Dice dice)
{
    Odds sums{{0, 1.0}};
    for (int die = 0; die < dice.count; ++die) {
        Odds next;
        for (const auto &[sum, chance] : sums)
            for (int face = 1; face <= dice.sides; ++face)
                next[sum + face] += chance / dice.sides;
        sums = std::move(next);
    }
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
