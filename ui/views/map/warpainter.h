// What the chapter of the war puts on the map: eaten country, floods, supply lines and the weather.
#pragma once

#include "core/campaign/board/board.h"
#include "ui/views/map/camera.h"
#include "ui/views/map/mapsheet.h"

class QPainter;

namespace scoutmaster {

/// Beneath the counters.
void paintWar(QPainter &painter, const Board &board, const MapSheet &sheet, const Camera &camera,
              const QRectF &exposed);
/// `unit` is a location's width, in pixels.
void paintSupplyLine(QPainter &painter, const QPolygonF &points, double unit, const QColor &colour);
/// The sign of a port: in the colour of the side whose ships feed it, or faint for nobody's.
void paintAnchor(QPainter &painter, QPointF middle, double height, Owner fedBy);
void paintCut(QPainter &painter, QPointF at, double unit);

} // namespace scoutmaster
