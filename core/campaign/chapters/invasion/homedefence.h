#pragma once

// An enemy who is at home, and plays for time. In any other campaign he has none of these errands.

#include "core/campaign/agenda/step.h"

namespace scoutmaster {

/// The army that he attacks, because he has mustered or it is hungry.
LocationId errandOfBattle(const Step &step, const Host &host);
/// Where he keeps an eye on an army that he dare not fight.
LocationId errandOfShadowing(const Step &step, const Host &host);

} // namespace scoutmaster
