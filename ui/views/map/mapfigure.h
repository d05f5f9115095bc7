#pragma once

#include "core/campaign/board/board.h"
#include "ui/common/art/figure.h"

namespace scoutmaster {

/// The whole map with the month's marches.
Figure mapFigure(const Board &board, int width);

} // namespace scoutmaster
