// Troops as the blocks of a period battle plan.
#pragma once

#include "core/battle/battle.h"
#include "ui/common/art/figure.h"
#include "ui/views/map/camera.h"

class QPainter;

namespace scoutmaster {

inline QPointF middleOf(Square square)
{
    return {square.x + 0.5, square.y + 0.5};
}

/// In squares.
QRectF boxOf(const Footprint &footprint);
/// Where the fighting troops are, with room round them.
QRectF sceneOf(const Battle &battle);
/// Its regiment's name, or what it is if it has none.
QString nameOfUnit(const Battle &battle, int unit);

/// A base, and how far it is drawn from its square while it moves.
struct PlacedBase {
    Base base;
    QPointF adrift{};
};

struct TroopsStyle {
    bool names = true;
    int opened = -1;        ///< The regiment whose single bases show.
    double opensFrom = 1e9; ///< All do from this many pixels to the square.
};

/// The paper and the terrain.
void paintBattlefield(QPainter &painter, const Battle &battle, const Camera &camera);
/// Each regiment among these bases as one outlined block, with its colours and its name. They are in order of id.
void paintBlocks(QPainter &painter, const Battle &battle, const std::vector<PlacedBase> &bases, const Camera &camera,
                 const TroopsStyle &look = {});
/// All that is on the field: the fallen, the blocks, smoke, melees, commanders and fugitives.
void paintTroops(QPainter &painter, const Battle &battle, const Camera &camera, const TroopsStyle &look = {});
/// A key to the types on this field, in rows from the corner.
void paintTroopsKey(QPainter &painter, const Battle &battle, const QRectF &box, double size, int columns);
/// An arrow for each regiment that has gone far since then.
void paintMarches(QPainter &painter, const Battle &then, const Battle &now, const Camera &camera);

/// The whole field with its key.
Figure battleFigure(const Battle &battle, int width);
/// One of its moments, close up, with arrows from an earlier one.
Figure momentFigure(const Battle &battle, int moment, int since, int width);

} // namespace scoutmaster
