// Between two generals, an entry is worded for the one on whose board it was made.
#pragma once

#include "core/base/umpire/entry.h"
#include "core/campaign/board/board.h"

namespace scoutmaster {

/// The entry as the other general's journal has it, if it tells of something that he sees. It was made on `mine`.
std::optional<Entry> asOverheard(const Entry &entry, const Board &mine);

} // namespace scoutmaster
