// What the month's steps offer to other steps.
#pragma once

#include "core/campaign/agenda/step.h"

namespace scoutmaster {

/// All that it may be ordered to do now, but march.
std::vector<Option> ordersFor(const Board &board, const Force &force);

/// Ends the campaign at once if the capital, the last army or the last host has gone.
void checkSuddenEnd(const Step &step);

} // namespace scoutmaster
