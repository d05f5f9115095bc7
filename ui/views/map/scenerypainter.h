#pragma once

#include "ui/views/map/mapsheet.h"

class QPainter;

namespace scoutmaster {

inline const QColor roadEdge(0x8a, 0x66, 0x3e);
inline const QColor roadBed(0xf3, 0xdf, 0xab);
/// Between boxes a road is the only way, and must stand out from the scenery.
constexpr double boxRoadBoldness = 1.6;

/// One of the three drawings of a terrain.
QString terrainArt(Terrain terrain, unsigned variant);

/// The scenery: washes, streams, seas, woods and hills. `area` is the part to paint, in map units.
void paintScenery(QPainter &painter, const MapSheet &sheet, const Camera &camera, const QRectF &area);

/// Where a line crosses a river with no bridge.
void paintFord(QPainter &painter, QPointF centre, double unit);
QPen trackPen(double unit);

} // namespace scoutmaster
