#include "ui/views/field/marches.h"

#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/views/field/troopspainter.h"

#include <QPainterPath>

namespace scoutmaster {
namespace {

/// In squares: where it stands, or where it was when it broke, rode off or fell.
QRectF lastStandOf(const Battle &battle, int unit)
{
    QRectF box;
    for (const Base &base : battle.basesOf(unit))
        if (!base.routed || base.leftWithUnit)
            box |= squareAbout(middleOf(base.at), 1);
    return !box.isNull() || battle.basesOf(unit).empty() ? box
                                                         : squareAbout(middleOf(battle.basesOf(unit).front().at), 1);
}

} // namespace

void drawMarchArrow(QPainter &painter, QPointF from, QPointF tip, double width, const QColor &colour, bool flight)
{
    const double length = QLineF(from, tip).length();
    const double neck = std::max(0.4 * length, length - 2.2 * width);
    // It bows a little, as a hand would draw it.
    const double bow = 0.06 * length * (tip.x() < from.x() ? 1 : -1) * (tip.y() < from.y() ? 1 : -1);
    QPainterPath arrow({0, 0});
    arrow.quadTo({neck / 2, bow - 0.3 * width}, {neck, -width / 2});
    for (const QPointF corner : {QPointF(neck - 0.3 * width, -1.15 * width),
                                 {length, -0.2 * width * bow / (0.06 * length)},
                                 {neck - 0.3 * width, 1.15 * width},
                                 {neck, width / 2}})
        arrow.lineTo(corner);
    arrow.quadTo({neck / 2, bow + 0.3 * width}, {0, 0});
    painter.save();
    painter.translate(from);
    painter.rotate(-QLineF(from, tip).angle());
    painter.setPen(QPen(faded(colour, 190), std::max(1.0, width / 10), flight ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(flight ? faded(ink::cream, 110) : faded(colour, 85));
    painter.drawPath(arrow);
    painter.restore();
}

void paintMarches(QPainter &painter, const Battle &then, const Battle &now, const Camera &camera)
{
    painter.setRenderHint(QPainter::Antialiasing);
    for (int unit = 0; unit < countOf(now.units); ++unit) {
        const QRectF from = lastStandOf(then, unit);
        const QRectF to = lastStandOf(now, unit);
        if (then.standing(unit).empty() || from.intersects(to))
            continue;
        const QColor colour = colourOf(now.units[unit].side);
        painter.setPen(QPen(faded(colour, 200), std::max(1.0, 0.05 * camera.scale), Qt::DashLine));
        painter.setBrush(faded(colour, 20));
        painter.drawRect(camera.toScreen(from.adjusted(0.1, 0.1, -0.1, -0.1)));
        const QLineF way(from.center(), keptWithin(to.adjusted(-0.1, -0.4, 0.1, 0.1), from.center(), {}));
        if (way.length() >= 1.5)
            drawMarchArrow(painter, camera.toScreen(way.p1()), camera.toScreen(way.p2()), 0.36 * camera.scale, colour);
    }
}

void paintFlights(QPainter &painter, const Battle &battle, const Camera &camera, bool evenOffTheField)
{
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF field(0, 0, battle.size.x, battle.size.y);
    for (int unit = 0; unit < countOf(battle.units); ++unit) {
        const Unit &body = battle.units[unit];
        if (body.bearing == Bearing::Formed || body.baseCount == 0 || !(evenOffTheField || battle.contains(body.crowd)))
            continue;
        const QLineF way(lastStandOf(battle, unit).center(), keptWithin(field, middleOf(body.crowd), {}));
        if (way.length() >= 2.5)
            drawMarchArrow(painter, camera.toScreen(way.p1()), camera.toScreen(way.pointAt(1 - 0.8 / way.length())),
                           0.3 * camera.scale, colourOf(body.side), body.bearing == Bearing::Fleeing);
    }
}

} // namespace scoutmaster
