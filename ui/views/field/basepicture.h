// One base, as an engraver would cut it.
#pragma once

#include "core/battle/battle.h"
#include <QColor>
#include <QPointF>

class QPainter;

namespace scoutmaster {

/// Its men in their ranks, which fray as it loses cohesion. Bases of one regiment join without a seam.
void paintBase(QPainter &painter, const Battle &battle, const Base &base, QPointF centre, double size);
/// One man, or one horse and rider, facing up, in a painter whose unit is half a base.
void drawFigure(QPainter &painter, QPointF at, bool mounted, const QColor &colour);

} // namespace scoutmaster
