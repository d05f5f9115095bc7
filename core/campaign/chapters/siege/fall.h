#pragma once

// The losses of a siege, and its end.

#include "core/campaign/agenda/step.h"
#include "core/campaign/chapters/siege/siege.h"

namespace scoutmaster {

/// Shared among the place's own men, those whom an army left, and any army within.
void loseFromGarrison(Board &board, Umpire &umpire, Siege &siege, int men, Fate fate);
void loseFromBesiegers(Board &board, Umpire &umpire, Siege &siege, int men, Fate fate);
/// Its true strength, which for one that the player besieges is rolled now.
int countGarrison(Board &board, Umpire &umpire, Siege &siege);

void takePlace(const Step &step, Siege &siege, SiegeEnd how);

} // namespace scoutmaster
