// Troops as the blocks of a period battle plan.
#pragma once

#include "core/battle/battle.h"
#include "ui/map/camera.h"

#include "ui/parts/figure.h"

class QPainter;

namespace scoutmaster {

inline QPointF middleOf(Square square)
{
    return {square.x + 0.5, square.y + 0.5};
}
/// Blue for the player, unless his troops are redcoats.
QColor colourOf(const Battle &battle, Side side);

/// The pattern gives its type, the heavy edge its front, and a notch each point of cohesion lost.
void paintBase(QPainter &painter, const Battle &battle, const Base &base, QPointF centre, double size);

/// The paper and the terrain.
void paintBattlefield(QPainter &painter, const Battle &battle, const Camera &camera);
/// Bases, commanders and melees. With `fallen`, a faint cross marks where each base was routed.
void paintTroops(QPainter &painter, const Battle &battle, const Camera &camera, bool fallen);
/// A key to the types on this field, in rows from the corner.
void paintTroopsKey(QPainter &painter, const Battle &battle, const QRectF &box, double size, int columns);

/// The whole field with its key. After a battle, outlines show where the armies first stood.
Figure battleFigure(const Battle &battle, int width);

} // namespace scoutmaster
