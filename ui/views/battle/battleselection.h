#pragma once

#include "core/base/umpire/prompt.h"
#include "core/battle/movement.h"

namespace scoutmaster {

/// What a drag picks up.
enum class Grasp { Regiment, Line, Wing, Army };

/// The troops in the player's hand, and the options of the open prompt that move them.
struct BattleSelection {
    /// The regiment that holds the base, or its line, corps or army. With `upTo`, the part of a line from the one to
    /// the other.
    static BattleSelection of(const Battle &battle, const Prompt *prompt, BaseId grip, Grasp grasp, BaseId upTo = {});

    bool holds(BaseId base) const { return std::ranges::binary_search(bases, base); }
    Square gripAfter(const Battle &battle, const Option &move) const;
    /// The move that brings the grip to just this square, without a wheel if that can be done. For an enemy's square,
    /// the charge on his regiment that comes nearest to it.
    std::optional<Option> moveTo(const Battle &battle, Square square) const;
    /// That move, or else a goal there.
    std::optional<Option> orderFor(const Battle &battle, Square square) const;
    /// If any of them has a goal.
    std::optional<Option> halt(const Battle &battle) const;
    /// When there is no such move.
    Obstacle obstacleBefore(const Battle &battle, Square square) const;
    std::optional<Option> turnTo(Facing wanted) const;

    BaseId grip;
    Facing facing = Facing::North;
    std::vector<BaseId> bases;
    std::vector<Option> moves;
    int body = -1; ///< Its position in bodiesOf(), if it can be given a goal.
};

} // namespace scoutmaster
