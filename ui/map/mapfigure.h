#pragma once

#include "core/campaign/board.h"
#include "ui/parts/figure.h"

namespace scoutmaster {

/// The whole map with the month's marches.
Figure mapFigure(const Board &board, int width);

} // namespace scoutmaster
