// How the enemy's hosts grow. Without the chapter of the war, none of this happens.
#pragma once

#include "core/base/dice/odds.h"
#include "core/campaign/strength.h"

namespace scoutmaster {

/// Whether it is supplied, and did not lose its last battle.
bool mayMuster(const Board &board, const Host &host);
/// The men that this month's end would bring it, exactly.
Odds draftOdds(const Board &board, const Host &host);
/// The towns and cities that will lose loyalty to it at this month's end, if it stays where it is and is not `pressed`.
std::vector<CentreId> overawedBy(const Board &board, const Host &host);

} // namespace scoutmaster
