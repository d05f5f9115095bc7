// Without the chapter of sieges, a siege is a count of months, and an assault is one roll.
#pragma once

#include "core/campaign/board/board.h"

namespace scoutmaster {

int siegeLength(const Board &board, CentreId id);
/// That the place can still hold out.
int monthsToYield(const Board &board, CentreId id);
Modifiers assaultModifiers(const Board &board, int attackers, CentreId id);
double assaultChance(const Board &board, int attackers, CentreId id);

} // namespace scoutmaster
