#include "ui/views/map/fogpainter.h"

#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/common/text/wording.h"
#include "ui/views/map/fogtips.h"
#include "ui/views/map/piecepainter.h"

namespace scoutmaster {

namespace {

/// A broad arrow that gathers colour as it comes. It gives a direction, and no route.
void paintApproach(QPainter &painter, const Board &board, const Camera &camera)
{
    const double unit = camera.scale;
    QLineF way(camera.toScreen(board.map()[board.approach->entry].position),
               camera.toScreen(board.map()[board.approach->goal].position));
    if (way.length() < unit / 2)
        return;
    const double length = std::min(0.7 * way.length(), 4 * unit);
    const double neck = std::max(length / 2, length - 0.7 * unit);
    QTransform onTheWay;
    onTheWay.translate(way.x1(), way.y1()).rotate(-way.angle());
    way.setLength(length);
    QLinearGradient gathering(way.p1(), way.p2());
    gathering.setStops({{0, faded(ink::enemy, 22)}, {1, faded(ink::enemy, 78)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(gathering);
    painter.drawPolygon(onTheWay.map(QPolygonF({{0, -0.36 * unit},
                                                {neck, -0.16 * unit},
                                                {neck, -0.4 * unit},
                                                {length, 0},
                                                {neck, 0.4 * unit},
                                                {neck, 0.16 * unit},
                                                {0, 0.36 * unit},
                                                {0.3 * unit, 0}})));
}

} // namespace

void paintFog(QPainter &painter, const Board &board, const Camera &camera)
{
    for (const Stack &feint : board.feints)
        drawArt(painter, "counters/feint",
                squareAbout(camera.toScreen(board.map()[feint.location].position)
                                + (board.centreAt(feint.location) ? QPointF(0.24, -0.16) * camera.scale : QPointF()),
                            0.72 * counterSize(camera)));
    if (isApproached(board))
        paintApproach(painter, board, camera);
    painter.setPen(QPen(faded(ink::enemy, 150), std::max(1.2, 0.04 * camera.scale), Qt::DotLine, Qt::RoundCap));
    for (const Stack &stack : board.stacks)
        if (const Host *lost = board.host(stack.trailOf))
            painter.drawLine(camera.toScreen(board.map()[lost->hiding->lastSeen].position),
                             camera.toScreen(board.map()[stack.location].position));
}

void labelApproach(QPainter &painter, const Board &board, const MapSheet &sheet, const Camera &camera)
{
    if (!isApproached(board) || camera.scale < 16)
        return;
    const QString text = Text::tr("A host, by %1").arg(shortMonth(*board.scenario, monthOfBlow(board)));
    const double pixels = std::max(9.0, 0.17 * camera.scale);
    const QPointF entry = camera.toScreen(board.map()[board.approach->entry].position);
    drawPlate(painter, keptWithin(camera.toScreen(sheet.land), entry, plateSize(text, pixels) * 1.1), text, pixels,
              ink::enemy.lighter(125));
}

} // namespace scoutmaster
