#pragma once

#include "core/contact/estimate.h"

namespace scoutmaster {

/// The edge given away by sending nobody.
constexpr int forfeitedEdge = 1;

/// What a general does with his SA before he rolls for aggression.
enum class Shift { Subtract, None, Add };
constexpr auto wordsOf(Shift)
{
    return words("shift", "subtract", "none", "add");
}
constexpr int signOf(Shift shift)
{
    return static_cast<int>(shift) - 1;
}
constexpr Shift shiftOf(int sign)
{
    return static_cast<Shift>(sign + 1);
}

enum class SkirmishOutcome { Inconclusive, Marginal, Clear, Decisive };
constexpr auto wordsOf(SkirmishOutcome)
{
    return words("skirmish", "inconclusive", "marginal", "clear", "decisive");
}

struct Skirmish {
    PerSide<int> ability{4, 4};
    PerSide<Shift> shift{Shift::None, Shift::None};
    int horse = 0;
    int musketeers = 0;
    bool rough = false;
    int datum = 0;
    /// What a general sends. Then the enemy's commitment is not rolled, and each side gathers its own reports.
    std::optional<int> enemyHorse{};
    int enemyMusketeers = 0;
};

/// Edge and control points are positive in the player's favour.
struct SkirmishResult {
    int enemyMen = 0;
    PerSide<int> aggression;
    SkirmishOutcome outcome = SkirmishOutcome::Inconclusive;
    int lead = 0; ///< Of one margin over the other.
    int edge = 0;
    int controlPoints = 0;
    PerSide<int> menLost;
    Batch batch;
};

SkirmishResult fightSkirmish(const Rules &rules, Umpire &umpire, const Skirmish &skirmish);

/// How many reports a skirmish with this lead brings in.
int rollReports(const Rules &rules, Umpire &umpire, int lead);
/// The exact odds of each edge.
Odds skirmishOdds(const Rules &rules, const Skirmish &skirmish);

/// Whether a squadron that skirmished this round misses the battle.
bool rollAbsence(Umpire &umpire);

} // namespace scoutmaster
