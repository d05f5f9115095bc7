#pragma once

#include "core/battle/movement.h"
#include "core/umpire/prompt.h"

namespace scoutmaster {

/// The troops in the player's hand, and the options of the open prompt that move them.
struct BattleSelection {
    /// The group of this kind that holds the base, or the next smaller if there is none.
    static BattleSelection of(const Battle &battle, const Prompt *prompt, BaseId grip, GroupKind kind);

    /// The move by this offset, without a turn if that can be done. With `slack`, the nearest within so many squares.
    std::optional<Option> moveBy(Square offset, int slack = 0) const;
    std::optional<Option> turnTo(Facing wanted) const;

    BaseId grip;
    Facing facing = Facing::North;
    std::vector<BaseId> bases;
    std::vector<Option> moves;
};

} // namespace scoutmaster
