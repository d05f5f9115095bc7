#include "core/battle/tabletop/doubts.h"

#include "core/base/arithmetic.h"

namespace scoutmaster {

std::optional<Doubt> doubtAbout(BattleOutcome outcome, const PerSide<int> &men, const PerSide<int> &lost)
{
    // Per cent.
    constexpr int scratch = 4;
    constexpr int oddGap = 25;
    const auto share = [&](Side side) { return rounded(std::int64_t{100} * lost[side], std::max(1, men[side])); };
    const std::optional<Side> winner = winnerOf(outcome);
    for (const Side side : bothSides)
        if (men[side] > 0 && lost[side] >= men[side] && winner != opposite(side))
            return Doubt::NobodyLeft;
    if (!winner)
        return std::nullopt;
    if (outcome != withdrawalOf(opposite(*winner)) && share(opposite(*winner)) < scratch)
        return Doubt::BrokeUnhurt;
    return share(*winner) >= share(opposite(*winner)) + oddGap ? std::optional(Doubt::WinnerWorse) : std::nullopt;
}

} // namespace scoutmaster
