// What an activated regiment can do. The player, his brigadiers and the enemy all act through these.
#pragma once

#include "core/battle/movement.h"
#include "core/encounter/encounter.h"

namespace scoutmaster {

void activate(const Engaged &engaged, const std::vector<int> &units, int actions);
/// These have had their chance for this move, and any melee that they are in is fought again.
void commit(const Engaged &engaged, const std::vector<int> &units);
/// Ends the activation of all but these.
void standDown(const Engaged &engaged, const std::vector<int> &except = {});

/// The regiments to which these bases belong.
std::vector<int> unitsIn(const Battle &battle, std::span<const BaseId> bases);
/// One action for each regiment in the group. Contact is fought out at once.
void actMove(const Engaged &engaged, std::span<const BaseId> group, const Move &move);

bool hasTarget(const Battle &battle, int unit);
bool mayFire(const Engaged &engaged, int unit);
void actFire(const Engaged &engaged, int unit);
void actReload(const Engaged &engaged, int unit);
void actRally(const Engaged &engaged, BaseId base);

/// When the tub is done, each loaded regiment that was not activated may fire at close range.
void closingVolley(const Engaged &engaged);

} // namespace scoutmaster
