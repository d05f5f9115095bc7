// Who fights whom, and what follows.
#pragma once

#include "core/battle/combat.h"

#include <functional>

namespace scoutmaster {

/// The two bases as they stand, with their supports and circumstances.
Melee meleeBetween(const Battle &battle, const Base &attacker, const Base &defender);

/// New melees, and those of any base that `fightsAgain`, with their routs and follow-up.
void fightMelees(Battle &battle, Umpire &umpire, const std::function<bool(const Base &)> &fightsAgain);

} // namespace scoutmaster
