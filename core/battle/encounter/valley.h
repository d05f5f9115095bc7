// The published tables by which the forces of Kerriman's Valley are diced.
#pragma once

#include "core/battle/encounter/encounter.h"

namespace scoutmaster {

struct Arrival {
    Regiments regiments;
    bool general = false;
};

Arrival rollBritishBrigade(const Rules &rules, Umpire &umpire, const Regiments &kinds, bool generalPresent);
Arrival rollAmericanBrigade(const Rules &rules, Umpire &umpire, const Regiments &kinds, bool generalPresent);
/// One regiment of infantry, as an enemy card brings.
Regiment rollAmericanRegiment(const Rules &rules, Umpire &umpire, const Regiments &kinds);

/// Whether the British have reached the far third of the through road, with no American left near it.
bool roadIsCleared(const Battle &battle);

} // namespace scoutmaster
