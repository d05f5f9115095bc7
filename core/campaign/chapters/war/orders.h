// The orders that the chapter of the war adds. Without it, none is offered.
#pragma once

#include "core/base/dice/odds.h"
#include "core/campaign/agenda/step.h"
#include "core/campaign/column.h"

namespace scoutmaster {

void offerWarOrders(const Board &board, const Force &force, std::vector<Option> &options);
void carryOutWarOrder(const Step &step, const Option &order);

bool mayForceMarch(const Board &board, const Force &army);
/// The army as it would be with the points of a forced march, for asking where it could go.
Force withForcedPoints(const Rules &rules, Force army);
/// Whether it would have the points left to fall on, after a march of this cost.
bool mayFallOn(const Board &board, const Force &army, int cost = 0);
/// Whether falling on this host, or its falling on you, would be a surprise.
bool isNewlyFound(const Board &board, const Host &host);
bool mayBreakOff(const Board &board, const Force &army);

/// The men lost, exactly.
Odds forcedMarchOdds(const Board &board, const Force &army);
Odds breakOffOdds(const Board &board, const Force &army);

} // namespace scoutmaster
