// The shapes of one map, in map units, worked out once.
#pragma once

#include "core/campaign/board/scenario.h"
#include "ui/common/text/landnames.h"
#include "ui/views/map/camera.h"
#include "ui/views/map/picturepainter.h"

#include <QImage>
#include <QPainterPath>
#include <QPolygonF>
#include <QSet>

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
    /// Puts the frame round this part of the map, with or without a margin for the key.
    void frame(const QRectF &inside, bool withKey = true);
    /// None off the map, or between boxes.
    LocationId locationAt(QPointF point) const;
    QPolygonF outline(LocationId place) const;
    /// Of a hex map, beyond whose edge the land or the water goes on.
    bool isWaterAt(QPointF point) const;
    /// Whether a hex map's waters are drawn from its scenery, and not hex by hex.
    bool hasTrueCoast() const { return map().grid && !map().scenery.waters.empty(); }
    /// Those that show in this part of the map.
    std::vector<LocationId> locationsIn(const QRectF &area) const;

    std::shared_ptr<const Scenario> scenario;
    QRectF land;   ///< Inside the frame.
    QRectF margin; ///< Beside it, for the title and the key.
    QRectF paper;
    QRectF scaleBar; ///< If the map has a scale.
    std::vector<Curve> roads;
    std::vector<Curve> rivers;
    std::vector<Curve> coasts;
    std::vector<QLineF> bridges;
    std::vector<QPointF> offing; ///< The centres of the hexes that carry the sea on from the grid to the frame.
    // Of a box map.
    std::vector<QPointF> names;
    std::vector<QPointF> fords;
    // Of the scenery.
    std::vector<QPolygonF> streams;
    QPainterPath waters;

    std::shared_ptr<const Backdrop> backdrop; ///< The player's own picture, to which our terrain gives way.
    bool tracing =
        false; ///< Shows terrain, roads and rivers over the picture all the same, for whoever is copying them.

    bool numbered = hexesAreNumbered(); ///< Whether every hex shows its number.

    QImage overview;          ///< Two pixels for each hex, for when they are too small to draw.
    QPainterPath roughWaters; ///< By fewer points, for the broad bands along the shore, which are slow to draw.
    QSet<int> afloat;         ///< The hexes of land whose middles are in the scenery's waters.
};

/// How far below the middle of a location its name stands.
double nameDrop(const Map &map);
QColor washOf(Terrain terrain);

} // namespace scoutmaster
