#include "ui/editors/campaign/toolicons.h"

#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/views/map/scenerypainter.h"

#include <QPainter>

namespace scoutmaster {
namespace {

const QRectF iconSquare(0, 0, 32, 32);

QIcon drawnIcon(const QColor &ground, const std::function<void(QPainter &)> &draw)
{
    constexpr int density = 3;
    QPixmap pixmap(iconSquare.size().toSize() * density);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(density, density);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ground);
    painter.drawRoundedRect(iconSquare, 5, 5);
    painter.setPen(QPen(ink::dark, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    draw(painter);
    painter.end();
    // Given twice, so that a selected row does not tint it.
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

void drawWindingWay(QPainter &painter, std::initializer_list<QPen> pens)
{
    QPainterPath way({5, 26});
    way.cubicTo({22, 27}, {8, 6}, {27, 6});
    for (const QPen &pen : pens)
        painter.strokePath(way, pen);
}

void drawToolSign(QPainter &painter, const QString &name)
{
    if (name == "select") {
        painter.setBrush(Qt::white);
        painter.drawPolygon(QPolygonF({{10, 5}, {24, 18}, {17.5, 18.5}, {21, 26}, {18, 27.5}, {14.5, 20}, {10, 24}}));
    } else if (name == "road") {
        drawWindingWay(painter, {QPen(roadEdge, 5), QPen(roadBed, 2.6)});
    } else if (name == "river") {
        drawWindingWay(painter, {QPen(ink::bank, 6), QPen(ink::water, 3.6)});
    } else if (name == "track") {
        drawWindingWay(painter, {trackPen(45)});
    } else if (name == "entry") {
        painter.setPen(QPen(ink::enemy, 3));
        painter.drawLine(27, 16, 14, 16);
        drawArrowHead(painter, {27, 16}, {4, 16}, 15, ink::enemy);
    } else if (name == "lettering") {
        painter.setFont(periodFont(21, true, true));
        painter.drawText(iconSquare, Qt::AlignCenter, "Aa");
    } else {
        painter.translate(iconSquare.center());
        painter.rotate(-40);
        painter.setBrush(Qt::white);
        painter.drawRoundedRect(QRectF(-11, -5, 22, 10), 2, 2);
        painter.setBrush(ink::enemy.lighter(150));
        painter.drawRoundedRect(QRectF(-3, -5, 14, 10), 2, 2);
    }
}

} // namespace

QIcon toolIcon(const QString &name)
{
    static const QHash<QString, QString> art{{"picture", "ornaments/compass"}, {"box", "centres/village"},
                                             {"terrain", "terrain/forest-1"},  {"centre", "centres/city"},
                                             {"army", "counters/army"},        {"host", "counters/host"},
                                             {"marker", "counters/marker"},    {"sea", "ornaments/ship"}};
    return drawnIcon(ink::cream, [&](QPainter &painter) {
        if (art.contains(name))
            drawArt(painter, art[name], iconSquare.adjusted(1, 1, -1, -1));
        else
            drawToolSign(painter, name);
    });
}

QIcon terrainIcon(Terrain terrain)
{
    return drawnIcon(washOf(terrain), [&](QPainter &painter) { drawArt(painter, terrainArt(terrain, 0), iconSquare); });
}

QIcon layoutIcon(HexLayout layout)
{
    return drawnIcon(ink::cream, [&](QPainter &painter) {
        const HexGrid grid{2, 2, layout};
        painter.setPen(QPen(ink::dark, 1));
        for (int i = 0; i < 4; ++i) {
            QPolygonF outline;
            for (const Point corner : grid.corners())
                outline << (toQt(grid.centre(grid.hexOf(LocationId(i)))) + toQt(corner)) * 11.5;
            painter.setBrush(i == 0 ? ink::gold : ink::paper);
            painter.drawPolygon(outline.translated(grid.pointed() ? QPointF(7.4, 11) : QPointF(11, 7.4)));
        }
    });
}

QIcon problemIcon(bool stopsPlay)
{
    return drawnIcon(stopsPlay ? ink::enemy : ink::gold, [&](QPainter &painter) {
        painter.setPen(QPen(stopsPlay ? Qt::white : ink::dark, 4.5, Qt::SolidLine, Qt::RoundCap));
        painter.drawLines(stopsPlay ? QList<QLineF>{{10, 10, 22, 22}, {22, 10, 10, 22}}
                                    : QList<QLineF>{{16, 7, 16, 17}, {16, 24.9, 16, 25}});
    });
}

} // namespace scoutmaster
