// How troops come onto the field: at the start, by road, and out of hiding.
#pragma once

#include "core/battle/encounter/encounter.h"
#include "core/battle/encounter/reserves.h"
#include "core/contact/meeting.h"

namespace scoutmaster {

constexpr int regimentsInBrigade = 4;

/// Sets out the player's side and puts the enemy's in hiding or on the road.
/// The battle holds the player's army if it is deployed, and is otherwise empty.
void beginEncounter(const EncounterPlay &play, const PerSide<Regiments> &regiments, PerSide<Posture> posture);

/// Puts regiments on the field one behind another, as a brigade; one alone is detached, and guns are batteries.
/// Returns their units. They may not act in this move.
std::vector<int> bringOn(const EncounterPlay &play, Side side, const Regiments &regiments, Square head, bool inCover);
/// A column comes on by this road.
void marchOn(const EncounterPlay &play, Side side, const Regiments &regiments, int road);
void generalComes(const EncounterPlay &play, Side side);
Term roadTerm(int road);

/// A die for each road: all that tie for the highest.
std::vector<int> rollRoads(Umpire &umpire, Side side);
/// The end of a move: arrivals, generals, the message, and hidden troops who show themselves.
/// Returns the units that have risen from hiding, who may act at once.
std::vector<int> rollArrivals(const EncounterPlay &play);

} // namespace scoutmaster
