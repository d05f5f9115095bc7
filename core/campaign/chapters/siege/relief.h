#pragma once

// An army comes to the help of a besieged place.

#include "core/campaign/agenda/step.h"

namespace scoutmaster {

/// The siege that a host marches to relieve this month, if any.
LocationId errandOfRelief(const Step &step, const Host &host);
/// Of so many men of that side, those who would stay out of a battle there.
int menKeptInTheLines(const Board &board, Side side, LocationId place, int men);
/// Takes out of the men who come to a battle any who must stay in the lines.
void leaveMenInTheLines(Board &board, Umpire &umpire, Side side, LocationId place, Regiments &regiments);

} // namespace scoutmaster
