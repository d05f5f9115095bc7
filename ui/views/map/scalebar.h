#pragma once

#include "core/map/map.h"

#include <QRectF>

class QPainter;

namespace scoutmaster {

/// Where the bar and its caption go, in map units: in the first corner of the frame that covers fewest names.
QRectF roomForScaleBar(const Map &map, const QRectF &frame);
/// A round number of kilometres. `room` and `unit` are in pixels.
void paintScaleBar(QPainter &painter, double kmAUnit, const QRectF &room, double unit);

} // namespace scoutmaster
