// Losing touch with a host, and what it does out of sight.
#pragma once

#include "core/campaign/agenda/step.h"

namespace scoutmaster {

/// Whether a host there would be seen from one of the player's armies, centres or parties of scouts, for each place.
std::vector<bool> placesInSight(const Board &board);
/// Its month's march. Every place where it may be is marched on alike, with dice of its own, and only then does it
/// matter which is the true one. So the stacks give nothing away, and their shares are exact.
void marchInTheFog(const Step &step, Host &host);

} // namespace scoutmaster
