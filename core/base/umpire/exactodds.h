#pragma once

#include "core/base/dice/odds.h"
#include "core/base/umpire/umpire.h"

#include <functional>

namespace scoutmaster {

/// Runs the real procedure once for every way that its dice can fall, so the odds cannot drift from the rule.
/// For procedures of a few dice that ask nothing.
Odds exactOdds(const std::function<int(Umpire &)> &procedure);

} // namespace scoutmaster
