#pragma once

#include "core/campaign/board/board.h"

namespace scoutmaster {

/// The handful of schemes that are worth playing forward. The first is what is left of last month's, and the empty one,
/// which leaves all to the staff, is always among them.
std::vector<Scheme> schemesOpenTo(const Board &board);

} // namespace scoutmaster
