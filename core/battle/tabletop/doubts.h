#pragma once

#include "core/battle/ending.h"

namespace scoutmaster {

enum class Doubt { BrokeUnhurt, NobodyLeft, WinnerWorse };
constexpr auto wordsOf(Doubt)
{
    return words("doubt", "broke_unhurt", "nobody_left", "winner_worse");
}

/// What is so odd about a result that it is more likely a slip.
std::optional<Doubt> doubtAbout(BattleOutcome outcome, const PerSide<int> &men, const PerSide<int> &lost);

} // namespace scoutmaster
