// Rounding and sharing, in whole numbers.
#pragma once

#include <cstdint>
#include <vector>

namespace scoutmaster {

constexpr int menInFigure = 25;
constexpr int menInStrengthPoint = 50;
constexpr int menInSquadron = 200;

/// To the nearest multiple of `step`, a half going upward. The numerator must not be negative.
constexpr int rounded(std::int64_t numerator, std::int64_t denominator, int step = 1)
{
    const std::int64_t unit = denominator * step;
    return static_cast<int>((2 * numerator + unit) / (2 * unit) * step);
}

constexpr int roundedUp(int numerator, int denominator)
{
    return (numerator + denominator - 1) / denominator;
}

constexpr int percentOf(int men, int percent, int step = 1)
{
    return rounded(std::int64_t{men} * percent, 100, step);
}

/// The nearest rung of the odds ladder: -3 for 1:3, 0 for 1:1, +3 for 3:1.
int ladderRung(std::int64_t men, std::int64_t against);

/// Divides `total` in proportion to `weights` without gaining or losing a man. All weights 0 gives all shares 0.
std::vector<int> shareOut(int total, const std::vector<int> &weights);

} // namespace scoutmaster
