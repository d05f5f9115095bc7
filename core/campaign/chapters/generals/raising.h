#pragma once

#include "core/campaign/board/board.h"

namespace scoutmaster {

/// The armies of `his` board that have yet to come on, as the general of `mine` expects them.
std::vector<ComingArmy> armiesExpected(const Board &his, const Board &mine);

} // namespace scoutmaster
