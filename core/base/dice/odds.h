// Exact distributions. Rules never branch on them, so floating point is safe here.
#pragma once

#include "core/base/dice/roll.h"

#include <map>
#include <vector>

namespace scoutmaster {

/// From each possible result to its probability.
using Odds = std::map<int, double>;

/// Of each total, from the least.
std::vector<double> chancesOfPips(Dice dice);
Odds oddsOfSum(Dice dice);
double chanceOf(const Odds &odds, int result);
double chanceBetween(const Odds &odds, int low, int high);
double meanOf(const Odds &odds);
/// The least result at or under which lies this share of the probability.
int quantile(const Odds &odds, double share);

} // namespace scoutmaster
