// The published enemy, who decides by dice. He is the umpire's own creature: he reads the board itself, and rolls and
// gives his reasons in the open, but for what the fog seals.
#pragma once

#include "core/campaign/board/board.h"

namespace scoutmaster {

Answer diceEnemy(const Board &board, Umpire &umpire, const Prompt &prompt);

} // namespace scoutmaster
