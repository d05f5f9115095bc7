// Groups, and where they can go.
#pragma once

#include "core/battle/battle.h"

namespace scoutmaster {

enum class GroupKind { Line, Regiment, Base };

/// Bases of one corps that face the same way and move together on one pip.
struct Group {
    GroupKind kind = GroupKind::Base;
    std::vector<BaseId> bases; ///< In order of id.
};

/// Whether it can still be given a move in this bound.
bool isFree(const Battle &battle, const Base &base);
/// The corps's lines, then its regiments. The rear rank of a base in melee stays behind it, unless it is moved alone.
std::vector<Group> formationsOf(const Battle &battle, int corps);
/// Every formation and single base that a side can still move.
std::vector<Group> groupsOf(const Battle &battle, Side side);

/// Turn to a facing, then go forward with sidesteps. Straight back without turning is also a move.
struct Move {
    Facing facing = Facing::North;
    Square offset;
};

struct MoveCost {
    int pips = 1;
    int distance = 0; ///< The most that any base pays, in UD.
    bool charge = false;
    bool hauls = false; ///< Heavy guns are moved, and forfeit their shot.
};

/// None if the rules forbid the move, whatever pips there are.
std::optional<MoveCost> costOf(const Battle &battle, std::span<const BaseId> group, const Move &move);
/// Those that the corps has the pips for.
std::vector<Move> legalMoves(const Battle &battle, std::span<const BaseId> group);

int squareCost(const Battle &battle, const Base &base, Square square);
/// One pip, or two if the commander is far from all of these.
int pipsToReach(const Battle &battle, std::span<const BaseId> group);
/// Whether an enemy stands directly ahead with one square between.
bool isPinned(const Battle &battle, const Base &base);

} // namespace scoutmaster
