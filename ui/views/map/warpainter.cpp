#include "ui/views/map/warpainter.h"
#include "core/campaign/chapters/war/supply.h"
#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/common/text/wording.h"
#include "ui/views/map/mapkey.h"
#include <QPainter>
#include <QPainterPath>

namespace scoutmaster {

namespace {

void paintFloods(QPainter &painter, const MapSheet &sheet, const Camera &camera, const QRectF &area)
{
    QPainterPath path;
    for (const Curve &curve : sheet.rivers) {
        if (area.contains(curve.from) && sheet.land.contains(curve.from) && sheet.land.contains(curve.to)) {
            path.moveTo(camera.toScreen(curve.from));
            path.quadTo(camera.toScreen(curve.control), camera.toScreen(curve.to));
        }
    }
    for (const QPolygonF &stream : sheet.streams) {
        // Its mouth runs on under the sea.
        qsizetype length = stream.size();
        while (length > 0 && sheet.waters.contains(stream[length - 1]))
            --length;
        for (int i = 0; i < length; ++i)
            if (sheet.land.contains(stream[i]))
                i == 0 || !sheet.land.contains(stream[i - 1]) ? path.moveTo(camera.toScreen(stream[i]))
                                                              : path.lineTo(camera.toScreen(stream[i]));
    }
    painter.strokePath(path,
                       QPen(faded(ink::bank, 70), 0.3 * camera.scale, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void paintLineOf(QPainter &painter, const Board &board, const Camera &camera, const Column &army)
{
    const Supply supply = supplyOf(board, army);
    // The two sides' lines may share a road, and both must show.
    const QPointF aside = QPointF(0.07, 0.11) * signFor(army.side) * camera.scale;
    QPolygonF open{camera.toScreen(board.map()[army.location].position) + aside};
    QPolygonF lost;
    for (const LocationId place : supply.line) {
        const QPointF point = camera.toScreen(board.map()[place].position) + aside;
        if (place == supply.cutAt) {
            open << QLineF(point, open.last())
                        .pointAt(std::min(0.5, 0.55 * camera.scale / QLineF(point, open.last()).length()));
            lost << open.last();
        }
        (lost.isEmpty() ? open : lost) << point;
    }
    paintSupplyLine(painter, open, camera.scale, colourOf(army.side));
    if (lost.isEmpty())
        return;
    painter.setOpacity(0.4);
    paintSupplyLine(painter, lost, camera.scale, colourOf(army.side));
    painter.setOpacity(1);
    paintCut(painter, lost.first(), camera.scale);
}

} // namespace

void paintSupplyLine(QPainter &painter, const QPolygonF &points, double unit, const QColor &colour)
{
    // A string of sacks. Drawn one by one, they look the same in a PDF and an SVG file.
    const double radius = std::max(1.3, 0.045 * unit);
    const double pace = 4.2 * radius;
    painter.setPen(QPen(colour, std::max(0.7, 0.35 * radius)));
    painter.setBrush(ink::gold.lighter(125));
    double along = 0;
    for (int i = 1; i < points.size(); ++i) {
        const QLineF leg(points[i - 1], points[i]);
        while (along < leg.length()) {
            painter.drawEllipse(leg.pointAt(along / leg.length()), radius, radius);
            along += pace;
        }
        along -= leg.length();
    }
}

void paintAnchor(QPainter &painter, QPointF middle, double height, Owner fedBy)
{
    QPainterPath anchor;
    anchor.addEllipse({0, -0.4}, 0.1, 0.1);
    anchor.moveTo(0, -0.3);
    anchor.lineTo(0, 0.5);
    anchor.moveTo(-0.22, -0.15);
    anchor.lineTo(0.22, -0.15);
    for (const double hand : {-1.0, 1.0}) {
        anchor.moveTo(0, 0.5);
        anchor.quadTo(0.36 * hand, 0.44, 0.4 * hand, 0.14);
        anchor.lineTo(0.25 * hand, 0.24);
    }
    anchor = QTransform(height, 0, 0, height, middle.x(), middle.y()).map(anchor);
    const QColor colour = fedBy == Owner::Player ? ink::own : fedBy == Owner::Enemy ? ink::enemy : ink::faint;
    for (const auto &[shade, width] : {std::pair{ink::cream, 0.3}, {colour, fedBy == Owner::Neutral ? 0.09 : 0.13}})
        painter.strokePath(anchor, QPen(shade, width * height, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void paintCut(QPainter &painter, QPointF at, double unit)
{
    const double arm = std::max(3.0, 0.12 * unit);
    for (const auto &[colour, width] : {std::pair{ink::cream, 0.9}, {ink::enemy, 0.45}}) {
        painter.setPen(QPen(colour, width * arm, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(at + QPointF(-arm, -arm), at + QPointF(arm, arm));
        painter.drawLine(at + QPointF(-arm, arm), at + QPointF(arm, -arm));
    }
}

void paintWar(QPainter &painter, const Board &board, const MapSheet &sheet, const Camera &camera, const QRectF &exposed)
{
    if (!board.scenario->has(Chapter::War))
        return;
    const QRectF area = camera.toMap(exposed).adjusted(-2, -2, 2, 2);
    for (const LocationId place : board.eaten)
        if (area.contains(toQt(board.map()[place].position)))
            drawArt(painter, "terrain/eaten", squareAbout(camera.toScreen(board.map()[place].position), camera.scale));
    if (board.weatherEffect("floods") != 0)
        paintFloods(painter, sheet, camera, area);
    for (const Column *army : board.armies())
        if (!army->asHost() || !army->asHost()->hiding)
            paintLineOf(painter, board, camera, *army);
    if (const QRectF margin = camera.toScreen(sheet.margin); margin.width() > 0 && margin.intersects(exposed))
        paintWeather(painter, board.weather, margin);
}

} // namespace scoutmaster
