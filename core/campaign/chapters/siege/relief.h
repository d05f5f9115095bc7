#pragma once

// An army comes to the help of a besieged place.

#include "core/campaign/agenda/step.h"

namespace scoutmaster {

/// Of so many men of that side, those who would stay out of a battle there.
int menKeptInTheLines(const Board &board, Side side, LocationId place, int men);

} // namespace scoutmaster
