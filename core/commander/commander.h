#pragma once

#include "core/battle/battle.h"
#include "core/umpire/umpire.h"

namespace scoutmaster {

/// Spends what pips a side has left, through the same orders as the player. It runs the enemy, any corps that the
/// player delegates, and both sides of a battle left to the officers. With `delegatedOnly`, other corps are left alone.
void command(Battle &battle, Umpire &umpire, Side side, bool delegatedOnly = false);

} // namespace scoutmaster
