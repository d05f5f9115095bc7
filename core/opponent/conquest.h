#pragma once

// The staff with objectives to take: in what order, with how many armies, and on whose bread.

#include "core/opponent/distances.h"
#include "core/opponent/staff.h"

namespace scoutmaster {

/// Whether it is the player's, and would be a magazine if men were left there.
bool wantsAGuard(const Board &board, const Force &army, CentreId id);
/// The place that it should take next: an objective, or a magazine on the way to one. None if all are held.
CentreId nextConquest(const Board &board, const Force &army, Distances &distances);
/// Whether the objectives that are left could wait for the spring.
bool hasTimeToWinter(const Board &board, const Force &army, Distances &distances);
/// Whether one army could not take them in time, and half of it would be safe.
bool shouldSplit(const Board &board, const Force &army, Distances &distances);
Advice adviseSplit(const Board &board, const Prompt &prompt);

Living livingWanted(const Board &board, const Force &army, const Habits &habits);
Advice adviseLiving(const Board &board, const Prompt &prompt, const Habits &habits);

Advice adviseGarrison(const Board &board, const Prompt &prompt);

} // namespace scoutmaster
