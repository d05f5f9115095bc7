// Groups, and where they can go.
#pragma once

#include "core/battle/battle.h"

namespace scoutmaster {

enum class GroupKind { Line, Regiment };

/// Bases of one corps that face the same way and move together on one pip.
struct Group {
    GroupKind kind = GroupKind::Regiment;
    std::vector<BaseId> bases; ///< In order of id.
};

/// Whether it can still be given an order in this bound. A regiment with any base in melee cannot.
bool isFree(const Battle &battle, int unit);
/// A regiment that is free, as one group, or as several if it has had no room to face one way.
std::vector<Group> partsOfRegiment(const Battle &battle, int unit);
/// The corps's whole lines, then its regiments.
std::vector<Group> formationsOf(const Battle &battle, int corps);
/// All that a side can still move: the formations of each corps, and then every touching part of a line.
std::vector<Group> groupsOf(const Battle &battle, Side side);
/// The regiments to which these bases belong.
std::vector<int> unitsIn(const Battle &battle, std::span<const BaseId> bases);

/// Wheel about the middle or turn about, then go forward with sidesteps. Straight back without turning is also a move.
struct Move {
    Facing facing = Facing::North;
    Square offset;
};

struct GroupMove {
    std::vector<BaseId> bases;
    Move move;
};

/// Where a base that stands at `at`, among others that fill `from`, is taken. Guns turn where they stand.
Square squareAfter(const Footprint &from, Square at, const Move &move, bool guns = false);
Square squareAfter(const Battle &battle, std::span<const BaseId> group, BaseId base, const Move &move);
/// Only the bases change. orders.h has the whole order.
void carry(Battle &battle, std::span<const BaseId> group, const Move &move);

struct MoveCost {
    int pips = 1;
    int distance = 0; ///< The most that any base pays, in UD.
    bool charge = false;
    bool hauls = false;  ///< Heavy guns are moved, and forfeit their shot.
    bool passes = false; ///< Through a friend.
};

/// Why a move is forbidden.
enum class Obstacle {
    Sideways,
    LineCannotTurn,
    Rooted,
    Edge,
    Friends,
    Enemy,
    Pinned,
    TooFar,
    NeverCharges,
    NotOnTheFlank,
    Pips
};

constexpr auto wordsOf(Obstacle)
{
    return words("obstacle", "sideways", "line_cannot_turn", "rooted", "edge", "friends", "enemy", "pinned", "too_far",
                 "never_charges", "not_on_the_flank", "pips");
}

/// None if the rules forbid the move, whatever pips there are.
std::optional<MoveCost> costOf(const Battle &battle, std::span<const BaseId> group, const Move &move);
/// None if the move can be made, and paid for.
std::optional<Obstacle> obstacleTo(const Battle &battle, std::span<const BaseId> group, const Move &move);
/// All that might be legal, for those who weigh a move before they pay to have it checked.
std::vector<Move> movesToTry(const Battle &battle, std::span<const BaseId> group);
/// Those that the corps has the pips for.
std::vector<Move> legalMoves(const Battle &battle, std::span<const BaseId> group);
/// Of those, the charge that brings most bases against this enemy unit, or against any for -1.
std::optional<Move> chargeOn(const Battle &battle, std::span<const BaseId> group, int foe);
/// The furthest that they could go together in open ground, short of passing through a friend.
int reachOf(const Battle &battle, std::span<const BaseId> group);

int squareCost(const Battle &battle, const Base &base, Square square);
/// One pip, or two if the commander is far from all of these.
int pipsToReach(const Battle &battle, std::span<const BaseId> group);
/// Whether an enemy stands directly ahead with one square between.
bool isPinned(const Battle &battle, const Base &base);
bool isEnemyWithin(const Battle &battle, Side of, const Footprint &footprint, int distance);

} // namespace scoutmaster
