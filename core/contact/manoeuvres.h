// The choices of a round, and the range between the armies.
#pragma once

#include "core/army/regiment.h"
#include "core/base/umpire/umpire.h"

namespace scoutmaster {

enum class Manoeuvre { Hold, DigIn, BetterGround, LeverOut, Close, Open };
constexpr auto wordsOf(Manoeuvre)
{
    return words("manoeuvre", "hold", "dig_in", "better_ground", "lever_out", "close", "open");
}

enum class Range { Battle, Close, Near, Distant };
constexpr auto wordsOf(Range)
{
    return words("range", "battle", "close", "near", "distant");
}

enum class Intent { Close, Keep, Open };
constexpr auto wordsOf(Intent)
{
    return words("intent", "close", "keep", "open");
}

int roundsInTurn(int ownAbility, int enemyAbility);

/// None for a manoeuvre that does not roll for range.
std::optional<Intent> intentOf(Manoeuvre manoeuvre);
/// -1 if the range closes a band, +1 if it opens one.
int rollRange(const Rules &rules, Umpire &umpire, Side side, int ability, Intent intent);

/// Whether a general who holds gains a control point.
bool rollAction(const Rules &rules, Umpire &umpire, Side side, int ability);

/// The enemy general's temper, which emerges from his first four decisions unless the scenario fixes it.
struct Character {
    /// Takes note of a decision worth -1, 0 or +1.
    void judge(const Rules &rules, Umpire &umpire, Mention general, int score);

    std::optional<Temper> temper;
    std::vector<int> decisions;
};

constexpr int decisionsForTemper = 4;
int boldnessOf(Manoeuvre manoeuvre);

} // namespace scoutmaster
