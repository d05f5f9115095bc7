#pragma once

// Winter quarters, and the spring. Without the chapter of the war, neither.

#include "core/campaign/agenda/step.h"

namespace scoutmaster {

bool isSeasonForQuarters(const Board &board);
bool mayWinter(const Board &board, const Force &army);
void takeQuarters(const Step &step, Force &army);
/// For any army whose place is no longer its own side's.
void endLapsedQuarters(Board &board);
/// The quarters in which a host stays this month, or for which it makes, if any.
LocationId errandOfWinter(const Step &step, const Host &host);
/// Few in the depth of winter, and many in spring.
int markersDue(const Board &board);

} // namespace scoutmaster
