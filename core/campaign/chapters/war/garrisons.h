// The men that conquest leaves behind.
#pragma once

#include "core/campaign/agenda/step.h"

namespace scoutmaster {

/// What the table asks for a centre of its kind.
int garrisonListed(const Board &board, CentreId id);
bool hasMenToSpare(const Rules &rules, const Force &army);
/// To hold it. 0 for a centre that is the player's of its own will.
int garrisonNeeded(const Board &board, CentreId id);
bool mayChangeGarrison(const Board &board, const Force &army);
/// Asks how many of its men are to hold the centre where it stands. The first option is the one proposed.
void changeGarrison(const Step &step, Force &army);

} // namespace scoutmaster
