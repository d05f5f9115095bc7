// How the enemy's hosts grow. Without the chapter of the war, none of this happens.
#pragma once

#include "core/base/dice/odds.h"
#include "core/base/umpire/umpire.h"
#include "core/campaign/board/board.h"
#include "core/campaign/column.h"

namespace scoutmaster {

/// Whether it is supplied, and did not lose its last battle.
bool mayMuster(const Board &board, const Host &host);
/// The men that it can still gather.
int roomForDrafts(const Board &board, const Host &host);
/// The men that this month's end would bring it, exactly.
Odds draftOdds(const Board &board, const Host &host);
/// Men join a host. The estimate rises by as much.
void swell(const Board &board, Host &host, int men, int reports, EstimateChange cause);
/// Men whose number is known join an army or a host.
void reinforce(Board &board, Column army, int men, Fate fate);
int reportsAfterBattle(const Board &board);

} // namespace scoutmaster
