#pragma once

#include "core/board/board.h"
#include "ui/art/figure.h"

namespace scoutmaster {

/// The whole map with the month's marches.
Figure mapFigure(const Board &board, int width);

} // namespace scoutmaster
