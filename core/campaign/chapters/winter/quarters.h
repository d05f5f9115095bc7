#pragma once

// Winter quarters, and the spring. Without the chapter of the war, neither.

#include "core/campaign/agenda/step.h"

namespace scoutmaster {

bool isSeasonForQuarters(const Board &board);
bool isOpenForQuarters(const Board &board, Side side, LocationId place);

} // namespace scoutmaster
