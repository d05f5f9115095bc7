#pragma once

// Carrying a finished campaign into another year.

#include "core/campaign/board/board.h"

namespace scoutmaster {

/// Whether it has ended with an army in being and a capital to fight for, and its calendar has room.
bool mayGoIntoNewYear(const Board &board);

} // namespace scoutmaster
