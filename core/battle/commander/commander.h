#pragma once

#include "core/base/umpire/umpire.h"
#include "core/battle/movement.h"

namespace scoutmaster {

/// Spends what pips a side has left, through the same orders as the player. It runs the enemy, any corps that the
/// player delegates, and both sides of a battle left to the officers. With `delegatedOnly`, other corps are left alone.
/// A plain commander handles each corps by the plan of the day, and a cunning one by the script that he chose for it.
void command(Battle &battle, Umpire &umpire, Side side, bool delegatedOnly = false,
             Generalship generalship = Generalship::Plain);
/// The best move for one regiment, with the bases that make it. One that `standsFast` only turns.
std::optional<GroupMove> bestMoveFor(Battle &battle, int unit, bool standsFast);

} // namespace scoutmaster
