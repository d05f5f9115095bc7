#pragma once

#include "core/battle/movement.h"
#include "core/umpire/umpire.h"

namespace scoutmaster {

/// Spends what pips a side has left, through the same orders as the player. It runs the enemy, any corps that the
/// player delegates, and both sides of a battle left to the officers. With `delegatedOnly`, other corps are left alone.
void command(Battle &battle, Umpire &umpire, Side side, bool delegatedOnly = false);

/// The best move for one regiment, or part of it, with the bases that make it. One that `holds` goes only at enemy
/// close by.
std::optional<std::pair<std::vector<BaseId>, Move>> bestMoveFor(Battle &battle, int unit, bool holds);

} // namespace scoutmaster
