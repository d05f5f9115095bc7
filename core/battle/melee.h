// Who fights whom, and what follows.
#pragma once

#include "core/battle/combat.h"

namespace scoutmaster {

/// The two bases as they stand, with their supports and circumstances.
Melee meleeBetween(const Battle &battle, const Base &attacker, const Base &defender);

/// The bound's melees, routs and follow-up.
void fightMelees(Battle &battle, Umpire &umpire);

} // namespace scoutmaster
