#pragma once

#include "core/campaign/agenda/step.h"
#include "core/map/routes.h"

namespace scoutmaster {

/// What a host means to do with its turn.
struct HostsOrders {
    Objective objective;
    Route march;
    Verb other = Verb::Done;
};

HostsOrders askForOrders(const Step &step, const Host &host);
void setOut(const Step &step, Host &host, const HostsOrders &orders);

/// One for each side, in the month's order of play.
void scheduleTurns(const Step &step);
/// Gives it the turn's points, and forgets what it did in the last.
void beginTurn(const Rules &rules, Column &column);

} // namespace scoutmaster
