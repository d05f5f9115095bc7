// A host that is on its way: the trail of markers that shows it, and its blow if nobody finds it.
#pragma once

#include "core/campaign/board/board.h"

namespace scoutmaster {

void sendForHost(Board &board);
/// The stacks of the trail and, while it has room for more, a place further along it. With nobody on the way, a place
/// for one stray marker at most.
std::vector<LocationId> placesOnTheTrail(const Board &board);

} // namespace scoutmaster
