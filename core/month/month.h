// What the month's steps offer to other steps.
#pragma once

#include "core/agenda/step.h"

namespace scoutmaster {

/// Ends the campaign at once if the capital, the last army or the last host has gone.
void checkSuddenEnd(const Step &step);

} // namespace scoutmaster
