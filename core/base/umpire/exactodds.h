#pragma once

#include "core/base/dice/odds.h"
#include "core/base/umpire/umpire.h"

#include <functional>

namespace scoutmaster {

/// What a procedure looks at in a roll. Totals take fewer tries.
enum class Reads { Faces, Totals };

/// Runs the real procedure once for every way that its dice can fall, so the odds cannot drift from the rule.
/// For procedures of a few dice that ask nothing.
Odds exactOdds(const std::function<int(Umpire &)> &procedure, Reads reads = Reads::Faces);

} // namespace scoutmaster
