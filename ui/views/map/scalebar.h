#pragma once

#include <QRectF>

class QPainter;

namespace scoutmaster {

/// A round number of kilometres, in the frame's bottom left corner. `unit` is in pixels.
void paintScaleBar(QPainter &painter, double kmAUnit, const QRectF &frame, double unit);

} // namespace scoutmaster
