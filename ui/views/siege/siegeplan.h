#pragma once

// A siege as an engraved plan.

#include "core/campaign/board/board.h"
#include "ui/common/art/figure.h"

#include <QRectF>

namespace scoutmaster {

/// The plan's own measure, with the town at the middle of its height.
inline const QRectF siegeSheet(-330, -200, 600, 400);

/// The walls, the lines, the batteries and the breach, as far as the siege has gone. It fills as much of `box` as it
/// can.
void paintSiege(QPainter &painter, const Board &board, const Siege &siege, const QRectF &box);
Figure siegeFigure(const Board &board, const Siege &siege, int width);

} // namespace scoutmaster
