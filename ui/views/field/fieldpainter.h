// The battlefield as a period plan. The sector view, the briefing and the battle share it.
#pragma once

#include "core/contact/ground.h"
#include "ui/views/map/camera.h"

class QPainter;

namespace scoutmaster {

/// In squares.
QRectF boxOf(const Item &item);
QRectF boxOf(Sector sector);
/// How much of what is already drawn a label in this box would hide.
double areaCovered(const QRectF &box, const QList<QRectF> &taken);

/// The paper, its squares and its frame. The camera's unit is one square.
void paintFieldPaper(QPainter &painter, const Camera &camera, Square size = fieldSize);
/// Items that touch their like are drawn as one large feature.
void paintItems(QPainter &painter, const Camera &camera, const std::vector<Item> &items);
/// The three roads of an encounter.
void paintFieldRoads(QPainter &painter, const Camera &camera, Square size);
void paintSectorLines(QPainter &painter, const Camera &camera);

} // namespace scoutmaster
