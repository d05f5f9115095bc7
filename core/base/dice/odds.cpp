#include "core/base/dice/odds.h"

namespace scoutmaster {

std::vector<double> chancesOfPips(Dice dice)
{
    std::vector<double> chances(dice.count * (dice.sides - 1) + 1);
    chances.front() = 1;
    for (int die = 1; die <= dice.count; ++die)
        for (int pips = die * (dice.sides - 1); pips >= 0; --pips)
            chances[pips] =
                std::accumulate(chances.begin() + std::max(0, pips + 1 - dice.sides), chances.begin() + pips + 1, 0.0)
                / dice.sides;
    return chances;
}

Odds oddsOfSum(Dice dice)
{
    Odds sums;
    for (const double chance : chancesOfPips(dice))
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
