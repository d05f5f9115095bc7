// The men that conquest leaves behind.
#pragma once

#include "core/campaign/agenda/step.h"

namespace scoutmaster {

/// What the table asks for a centre of its kind.
int garrisonListed(const Board &board, CentreId id);
/// To hold it. 0 for a centre that is the player's of its own will.
int garrisonNeeded(const Board &board, CentreId id);

} // namespace scoutmaster
