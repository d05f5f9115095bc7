#pragma once

#include "ui/views/map/mapsheet.h"

class QPainter;

namespace scoutmaster {

/// All that play never changes: paper, terrain, rivers, roads, names and the key. One layer, and only what is exposed.
void paintLand(QPainter &painter, const MapSheet &sheet, const Camera &camera, const QRectF &exposed);
void paintHexNumbers(QPainter &painter, const MapSheet &sheet, const Camera &camera,
                     const std::vector<LocationId> &places);

} // namespace scoutmaster
