// The shapes of one map, in map units, worked out once.
#pragma once

#include "core/campaign/scenario.h"
#include "ui/map/camera.h"

#include <QImage>
#include <QPolygonF>

namespace scoutmaster {

/// A short piece of road, river or coast. Pieces meet end to end without a kink.
struct Curve {
    QPointF from;
    QPointF control;
    QPointF to;
};

struct MapSheet {
    explicit MapSheet(std::shared_ptr<const Scenario> drawn);

    const Map &map() const { return scenario->map; }
    /// None off the map, or between boxes.
    LocationId locationAt(QPointF point) const;
    QPolygonF outline(LocationId place) const;
    /// Those that show in this part of the map.
    std::vector<LocationId> locationsIn(const QRectF &area) const;

    std::shared_ptr<const Scenario> scenario;
    QRectF land;   ///< Inside the frame.
    QRectF margin; ///< Beside it, for the title and the key.
    QRectF paper;
    std::vector<Curve> roads;
    std::vector<Curve> rivers;
    std::vector<Curve> coasts;
    std::vector<QLineF> bridges;
    QImage overview; ///< Two pixels for each hex, for when they are too small to draw.
};

QColor washOf(Terrain terrain);

} // namespace scoutmaster
