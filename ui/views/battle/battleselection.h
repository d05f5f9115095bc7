#pragma once

#include "core/base/umpire/prompt.h"
#include "core/battle/movement.h"

namespace scoutmaster {

/// The troops in the player's hand, and the options of the open prompt that move them.
struct BattleSelection {
    /// The regiment that holds the base, or its whole line if it has one. With `upTo`, the part of the line from the
    /// one to the other.
    static BattleSelection of(const Battle &battle, const Prompt *prompt, BaseId grip, GroupKind kind,
                              BaseId upTo = {});

    bool holds(BaseId base) const { return std::ranges::binary_search(bases, base); }
    Square gripAfter(const Battle &battle, const Option &move) const;
    /// The move that brings the grip to just this square, without a wheel if that can be done. For an enemy's square,
    /// the charge on his regiment that comes nearest to it.
    std::optional<Option> moveTo(const Battle &battle, Square square) const;
    /// When there is no such move.
    Obstacle obstacleBefore(const Battle &battle, Square square) const;
    std::optional<Option> turnTo(Facing wanted) const;

    BaseId grip;
    Facing facing = Facing::North;
    std::vector<BaseId> bases;
    std::vector<Option> moves;
    int group = -1; ///< Its position in groupsOf(), if it is free.
};

} // namespace scoutmaster
