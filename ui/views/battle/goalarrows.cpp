#include "ui/views/battle/goalarrows.h"

#include "core/battle/commander/goals.h"
#include "ui/common/art/theme.h"
#include "ui/views/field/troopspainter.h"

#include <QPainter>

namespace scoutmaster {
namespace {

/// It swells from its tail, as on a general's sketch. In squares, along x.
QPolygonF goalArrow(double length)
{
    const double head = std::min(1.2, 0.7 * length);
    const double neck = length - head;
    return QPolygonF({{0, -0.06},
                      {neck, -0.18 * head},
                      {neck - 0.15, -0.5 * head},
                      {length, 0},
                      {neck - 0.15, 0.5 * head},
                      {neck, 0.18 * head},
                      {0, 0.06}});
}

} // namespace

void paintGoals(QPainter &painter, const Battle &battle, const Camera &camera)
{
    for (int unit = 0; unit < countOf(battle.units); ++unit) {
        const std::optional<FieldGoal> &goal = battle.units[unit].goal;
        const std::vector<BaseId> bases = battle.standing(unit);
        if (!goal || bases.empty())
            continue;
        const Footprint footprint = Footprint::of(battle, bases);
        const Square way = destinationOf(battle, unit) - footprint.middle();
        if (way == Square{})
            continue;
        const QLineF line({}, QPointF(way.x, way.y));
        const QPointF tail = camera.toScreen(boxOf(footprint).center());
        const QColor colour = goal->foe < 0 ? ink::own : ink::gold;
        painter.setPen(QPen(faded(colour.darker(170), 190), 1));
        painter.setBrush(faded(colour, isSpearhead(*goal) ? 220 : 110));
        painter.drawPolygon(QTransform::fromTranslate(tail.x(), tail.y())
                                .rotate(-line.angle())
                                .scale(camera.scale, camera.scale)
                                .map(goalArrow(line.length())));
    }
}

} // namespace scoutmaster
