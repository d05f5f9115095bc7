// The staff on the map: where the scouts ride, and where the army marches.
#pragma once

#include "core/opponent/staff.h"

namespace scoutmaster {

Advice adviseOrders(const Board &board, const Prompt &prompt, const Habits &habits);
Advice adviseParty(const Board &board, const Prompt &prompt, const Habits &habits);
Advice adviseSearch(const Board &board, const Prompt &prompt);

Advice adviseFeints(const Board &board, const Prompt &prompt);

} // namespace scoutmaster
