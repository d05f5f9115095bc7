#pragma once

#include "core/campaign/board/board.h"
#include "ui/common/art/figure.h"

namespace scoutmaster {

/// The map closed in on the month's marches, with the land made pale so that the pieces stand out in black and white.
/// It is narrower than `room` only if the player's armies could not otherwise all be shown.
Figure monthsMapFigure(const Board &board, QSize room);

} // namespace scoutmaster
