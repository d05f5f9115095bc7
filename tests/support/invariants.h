// What is true between any two steps of any game, whatever its tables.
#pragma once

#include "core/campaign/agenda/state.h"

namespace scoutmaster {

/// Fails the test for each that does not hold.
void expectInvariants(const State &state);

/// The enemy's men on paper: in his hosts, among their hurt, and in his centres.
std::int64_t enemyMen(const Board &board);

} // namespace scoutmaster
