#pragma once

#include "core/base/umpire/umpire.h"
#include "core/battle/battle.h"

namespace scoutmaster {

/// Takes off every base that has no cohesion left, and shakes the friends behind them.
void removeRouted(Battle &battle);
/// For each commander whose base has routed.
void testCommanders(Battle &battle, Umpire &umpire);

/// Its regiment's name, or else its type.
Label regimentLabel(const Battle &battle, const Base &base);
Label unitLabel(const Battle &battle, int unit);
/// The corps's name from the roster, or else its wing.
Label corpsLabel(const Corps &corps);

} // namespace scoutmaster
