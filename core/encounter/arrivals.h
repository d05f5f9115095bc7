// How troops come onto the field: at the start, by road, and out of hiding.
#pragma once

#include "core/contact/meeting.h"
#include "core/encounter/encounter.h"

namespace scoutmaster {

/// Sets out the player's side and puts the enemy's in hiding or on the road.
/// The battle holds the player's army if it is deployed, and is otherwise empty.
void beginEncounter(const Engaged &engaged, const PerSide<Regiments> &regiments, PerSide<Posture> posture);

/// Puts regiments on the field one behind another, as a brigade; one alone is detached, and guns are batteries.
/// Returns their units. They may not act in this move.
std::vector<int> bringOn(const Engaged &engaged, Side side, const Regiments &regiments, Square head, bool inCover);
/// Up to this many of the enemy's, out of hiding or from the valley's table.
Regiments takeFromHiding(const Engaged &engaged, int count);

/// A die for each road: all that tie for the highest.
std::vector<int> rollRoads(Umpire &umpire, Side side);
/// One test for a brigade in the valley. Without a road, the road dice place it.
void testForBrigade(const Engaged &engaged, Side side, std::optional<int> road = {});
/// In the valley, the British general's token and the reinforcement token bring tests for brigades.
void reinforceOn(const Engaged &engaged, const Token &token);
/// The end of a move: arrivals, generals, the message, and hidden troops who show themselves.
/// Returns the units that have risen from hiding, who may act at once.
std::vector<int> rollArrivals(const Engaged &engaged);

} // namespace scoutmaster
