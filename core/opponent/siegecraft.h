#pragma once

// The staff before the walls, and behind them.

#include "core/opponent/staff.h"

namespace scoutmaster {

bool isWorthBesieging(const Board &board, const Force &army, CentreId id);
Advice adviseSiege(const Board &board, const Prompt &prompt, const Habits &habits);
Advice adviseGovernor(const Board &board, const Prompt &prompt);
Advice adviseRelief(const Board &board, const Prompt &prompt);

} // namespace scoutmaster
