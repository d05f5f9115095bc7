// Forced marches, falling on, and breaking off.
#pragma once

#include "core/base/dice/odds.h"
#include "core/campaign/agenda/step.h"

namespace scoutmaster {

/// The army as it would be with the points of a forced march, for asking where it could go.
Force withForcedPoints(const Rules &rules, Force army);
/// Whether it would have the points left to fall on, after a march of this cost.
bool mayFallOn(const Board &board, const Column &army, int cost = 0);
/// Whether falling on this host, or its falling on you, would be a surprise.
bool isNewlyFound(const Board &board, const Host &host);

/// The men lost, exactly.
Odds forcedMarchOdds(const Board &board, const Force &army);
Odds breakOffOdds(const Board &board, const Force &army);

} // namespace scoutmaster
