// How the enemy's hosts grow. Without the chapter of the war, none of this happens.
#pragma once

#include "core/base/dice/odds.h"
#include "core/campaign/strength.h"

namespace scoutmaster {

/// Whether it is supplied, and did not lose its last battle.
bool mayMuster(const Board &board, const Host &host);
/// The men that this month's end would bring it, exactly.
Odds draftOdds(const Board &board, const Host &host);

} // namespace scoutmaster
