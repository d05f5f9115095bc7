// What an activated regiment can do. The player, his brigadiers and the enemy all act through these.
#pragma once

#include "core/battle/encounter/encounter.h"
#include "core/battle/forming.h"
#include "core/battle/movement.h"

namespace scoutmaster {

void activate(const EncounterPlay &play, const std::vector<int> &units, int actions);
/// These have had their chance for this move, and any melee that they are in is fought again.
void commit(const EncounterPlay &play, const std::vector<int> &units);
/// Ends the activation of all but these.
void standDown(const EncounterPlay &play, const std::vector<int> &except = {});

/// One action for each regiment in the group. Contact is fought out at once.
void actMove(const EncounterPlay &play, std::span<const BaseId> group, const Move &move);

bool hasTarget(const Battle &battle, int unit);
bool mayFire(const EncounterPlay &play, int unit);
void actFire(const EncounterPlay &play, int unit);
void actReload(const EncounterPlay &play, int unit);
void actRally(const EncounterPlay &play, int unit);
void actReform(const EncounterPlay &play, int unit, const Array &array);

/// When the tub is done, each loaded regiment that was not activated may fire at close range.
void closingVolley(const EncounterPlay &play);

} // namespace scoutmaster
