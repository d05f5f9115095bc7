#include "ui/views/field/fieldpainter.h"

#include "core/battle/encounter/encounter.h"
#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"

#include <QPainterPath>

namespace scoutmaster {
namespace {

/// A number from -1 to 1 that is fixed for a place.
double wobble(int one, int other)
{
    return static_cast<double>(scatter(one, other) % 201) / 100 - 1;
}

QPainterPath outlineOf(const std::vector<Item> &items, ItemKind kind, const Camera &camera, double inset,
                       double rounding)
{
    QPainterPath outline;
    std::vector<QRectF> boxes;
    for (const Item &item : items)
        if (item.kind == kind)
            boxes.push_back(boxOf(item));
    const auto add = [&](const QRectF &box) {
        QPainterPath part;
        part.addRoundedRect(camera.toScreen(box), rounding * camera.scale, rounding * camera.scale);
        outline = outline.united(part);
    };
    for (const QRectF &box : boxes) {
        add(box.adjusted(inset, inset, -inset, -inset));
        // A neck across the shared edge makes one feature of two.
        for (const QRectF &other : boxes) {
            const QRectF shared = box.adjusted(-0.01, -0.01, 0.01, 0.01).intersected(other);
            const double reach = inset + 2 * rounding;
            if (&other > &box && std::max(shared.width(), shared.height()) > 2 * inset + 0.5)
                add(shared.width() < shared.height() ? shared.adjusted(-reach, inset, reach, -inset)
                                                     : shared.adjusted(inset, -reach, -inset, reach));
        }
    }
    return outline;
}

/// Over whatever else covers the ground, which shows through.
void paintHills(QPainter &painter, const Camera &camera, const std::vector<Item> &items)
{
    painter.fillPath(outlineOf(items, ItemKind::Hill, camera, 0, 1.3), QColor(0xd9, 0xbb, 0x7c, 185));
    // Hachures: strokes down the slope, long and short by turns.
    painter.setPen(QPen(QColor(0x7a, 0x5a, 0x30, 200), 0.05 * camera.scale));
    for (const QPolygonF &ring : outlineOf(items, ItemKind::Hill, camera, 0.4, 1.1).toSubpathPolygons()) {
        double along = 0;
        int strokes = 0;
        for (int i = 1; i < ring.size(); ++i) {
            const QLineF edge(ring[i - 1], ring[i]);
            for (; along < edge.length(); ++strokes) {
                const QLineF slope = edge.normalVector().unitVector();
                const QPointF half = QPointF(slope.dx(), slope.dy()) * camera.scale * (strokes % 2 == 0 ? 0.36 : 0.2);
                painter.drawLine(edge.pointAt(along / edge.length()) - half,
                                 edge.pointAt(along / edge.length()) + half);
                along += 0.2 * camera.scale;
            }
            along -= edge.length();
        }
    }
    painter.fillPath(outlineOf(items, ItemKind::Hill, camera, 0.85, 0.9), QColor(0xf4, 0xe6, 0xbe, 150));
}

/// Down the length of an item, wandering by so much to either side.
QPainterPath courseOf(const Camera &camera, const Item &item, double wander)
{
    const QRectF box = boxOf(item);
    const bool across = box.width() >= box.height();
    const double length = std::max(box.width(), box.height());
    const auto point = [&](double along, double aside) {
        return camera.toScreen(across ? QPointF(box.left() + along, box.center().y() + aside)
                                      : QPointF(box.center().x() + aside, box.top() + along));
    };
    const int bends = std::max(1, qRound(length / 3));
    const double step = length / bends;
    QPainterPath course(point(0, 0));
    for (int bend = 0; bend < bends; ++bend)
        course.cubicTo(point((bend + 0.4) * step, -wander), point((bend + 0.6) * step, wander),
                       point((bend + 1) * step, 0));
    return course;
}

void paintBand(QPainter &painter, const Camera &camera, const Item &item, double wander, double width,
               const QColor &edge, const QColor &bed)
{
    const QPainterPath course = courseOf(camera, item, wander);
    width += std::min(item.extent().x, item.extent().y) - 1;
    painter.strokePath(course, QPen(edge, width * camera.scale, Qt::SolidLine, Qt::FlatCap));
    painter.strokePath(course, QPen(bed, (width - 0.13) * camera.scale, Qt::SolidLine, Qt::FlatCap));
}

void paintHedge(QPainter &painter, const Camera &camera, const Item &item)
{
    painter.setPen(QPen(QColor(0x3f, 0x55, 0x2e), 0.04 * camera.scale));
    const QRectF box = boxOf(item);
    const bool across = box.width() >= box.height();
    for (int i = 0; i < 3 * std::max(box.width(), box.height()); ++i) {
        for (int row = 0; row < std::min(box.width(), box.height()); ++row) {
            const QPointF along((i + 0.5) / 3, row + 0.5 + 0.1 * wobble(i, item.at.y));
            const double radius = (0.24 + 0.06 * wobble(item.at.x, i)) * camera.scale;
            painter.setBrush(QColor(scatter(i, item.at.x) % 2 == 0 ? 0x7f9a58 : 0x6c8a4c));
            painter.drawEllipse(camera.toScreen(box.topLeft() + (across ? along : along.transposed())), radius, radius);
        }
    }
}

void paintPlot(QPainter &painter, const Camera &camera, const QRectF &plot, unsigned look)
{
    const QRectF box = camera.toScreen(plot);
    // Enclosed country has a hundred plots. Level edges on whole pixels need no smoothing, which is many times quicker.
    painter.setRenderHint(QPainter::Antialiasing, false);
    const QColor hedge(0x5f, 0x7d, 0x45);
    const double half = std::max(1.0, std::round(0.18 * camera.scale)) / 2;
    const QRectF crop = box.adjusted(half, half, -half, -half);
    painter.fillRect(box.adjusted(-half, -half, half, half), hedge);
    painter.fillRect(crop, QColor(std::array<QRgb, 3>{0xe6dca2, 0xd6daa6, 0xe6cfa4}[look % 3]));
    const double step = std::max(2.0, std::round(0.28 * camera.scale));
    const double furrow = std::max(1.0, std::round(0.04 * camera.scale));
    for (int i = 1; i * step + furrow < (look % 2 == 0 ? crop.width() : crop.height()); ++i)
        painter.fillRect(look % 2 == 0 ? QRectF(crop.left() + i * step, crop.top(), furrow, crop.height())
                                       : QRectF(crop.left(), crop.top() + i * step, crop.width(), furrow),
                         faded(ink::faint, 55));
    painter.setRenderHint(QPainter::Antialiasing);
    QPen bushes(hedge, 0.3 * camera.scale, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    bushes.setDashPattern({0.01, 5.0 + look % 3, 0.4, 3.5});
    painter.setPen(bushes);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(box);
}

/// Strips of uneven plots, the same each time.
void paintEnclosures(QPainter &painter, const Camera &camera, const Item &item)
{
    const Square size = item.extent();
    const auto cut = [](int left, int usual) { return left < usual + 2 ? left : usual; };
    const int longer = size.x > sectorSize.x / 2 ? 1 : 0;
    for (int y = 0, depth = 0; y < size.y; y += depth) {
        depth = cut(size.y - y, 2 + longer * static_cast<int>(scatter(item.at.x, y) % 2));
        for (int x = 0, width = 0; x < size.x; x += width) {
            const unsigned look = scatter(item.at.x + x, item.at.y + y);
            width = cut(size.x - x, 2 + longer + static_cast<int>(look / 7 % (2 + longer)));
            paintPlot(painter, camera, QRectF(item.at.x + x, item.at.y + y, width, depth), look);
        }
    }
}

void paintStamps(QPainter &painter, const Camera &camera, const Item &item)
{
    const Square size = item.extent();
    const auto stamp = [&](const QString &art, double x, double y, double side) {
        drawArt(painter, "field/" + art,
                squareAbout(camera.toScreen(QPointF(item.at.x + x, item.at.y + y)), side * camera.scale));
    };
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const unsigned look = scatter(item.at.x + x, item.at.y + y);
            const double across = x + 0.5 + 0.2 * wobble(x + item.at.x, y + 99);
            const double down = y + 0.45 + 0.15 * wobble(y + item.at.y, x + 77);
            if (item.kind == ItemKind::Wood && look % 7 != 0)
                stamp(QString("tree-%1").arg(look % 3 + 1), across, down, 1.15);
            else if ((item.kind == ItemKind::Marsh || item.kind == ItemKind::Broken) && (x + y) % 2 == 0)
                stamp("reeds", across, down, 1);
            else if (item.kind == ItemKind::Village && (size.y == 3 ? y != 1 : look % 4 != 0))
                stamp(QString("house-%1").arg(look % 3 + 1), x + 0.5, down, 1.05);
            else if (item.kind == ItemKind::Works)
                for (const double part : {0.25, 0.75})
                    stamp("gabion", x + part, item.at.y >= fieldSize.y / 2 ? y + 0.05 : y + 0.95, 0.7);
        }
        if (item.kind == ItemKind::Village && y == std::min(1, size.y - 1))
            stamp("church", size.x / 2.0, y + 0.25, 1.6);
    }
    if (item.kind == ItemKind::Farm) {
        stamp("tree-1", 2.3, 0.7, 1);
        stamp("house-2", 0.9, 0.9, 1.3);
        stamp("house-1", 1.9, 1.9, 1.4);
    }
}

} // namespace

QRectF boxOf(const Item &item)
{
    return QRectF(item.at.x, item.at.y, item.extent().x, item.extent().y);
}

QRectF boxOf(Sector sector)
{
    return QRectF(cornerOf(sector).x, cornerOf(sector).y, sectorSize.x, sectorSize.y);
}

double areaCovered(const QRectF &box, const QList<QRectF> &taken)
{
    double area = 0;
    for (const QRectF &other : taken)
        area += (other & box).width() * (other & box).height();
    return area;
}

void paintFieldPaper(QPainter &painter, const Camera &camera, Square size)
{
    const QRectF field = camera.toScreen(QRectF(0, 0, size.x, size.y));
    painter.fillRect(field, ink::paper);
    painter.setPen(QPen(faded(ink::faint, 26), 1));
    for (int x = 1; x < size.x; ++x)
        painter.drawLine(QLineF(field.topLeft(), field.bottomLeft()).translated(x * camera.scale, 0));
    for (int y = 1; y < size.y; ++y)
        painter.drawLine(QLineF(field.topLeft(), field.topRight()).translated(0, y * camera.scale));
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(ink::dark, std::max(1.0, 0.06 * camera.scale)));
    painter.drawRect(field);
}

void paintItems(QPainter &painter, const Camera &camera, const std::vector<Item> &items)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const auto each = [&](ItemKind kind, const auto &paint) {
        for (const Item &item : items)
            if (item.kind == kind)
                paint(item);
    };
    each(ItemKind::Enclosures, [&](const Item &item) { paintEnclosures(painter, camera, item); });
    for (const auto &[kind, colour] : {std::pair{ItemKind::Wood, 0xc5cf94},
                                       {ItemKind::Marsh, 0xc5d6bd},
                                       {ItemKind::Village, 0xe2cda6},
                                       {ItemKind::Broken, 0xd6c497}})
        painter.fillPath(outlineOf(items, kind, camera, 0, 0.6), QColor(colour));
    paintHills(painter, camera, items);
    each(ItemKind::Farm, [&](const Item &item) { paintPlot(painter, camera, boxOf(item), 0); });
    each(ItemKind::Ditch,
         [&](const Item &item) { paintBand(painter, camera, item, 0.15, 0.42, ink::faint, 0xa9b3a0); });
    each(ItemKind::Stream,
         [&](const Item &item) { paintBand(painter, camera, item, 0.7, 0.58, ink::bank, ink::water); });
    each(ItemKind::River,
         [&](const Item &item) { paintBand(painter, camera, item, 0.3, 1.05, ink::bank, ink::water.darker(106)); });
    each(ItemKind::Ford, [&](const Item &item) { paintBand(painter, camera, item, 0, 1.1, 0xb3bba8, 0xdde0c8); });
    each(ItemKind::Hedge, [&](const Item &item) { paintHedge(painter, camera, item); });
    each(ItemKind::Road, [&](const Item &item) { paintBand(painter, camera, item, 0.25, 0.66, 0xa98a5c, 0xe9d3a0); });
    for (const Item &item : items)
        if (item.kind == ItemKind::Works)
            painter.fillRect(camera.toScreen(boxOf(item)), QColor(0xb9, 0x98, 0x68, 170));
    std::vector<Item> farToNear = items;
    std::ranges::stable_sort(farToNear, {},
                             [](const Item &item) { return std::pair(item.kind == ItemKind::Works, item.at.y); });
    for (const Item &item : farToNear)
        paintStamps(painter, camera, item);
    painter.restore();
}

void paintFieldRoads(QPainter &painter, const Camera &camera, Square size)
{
    for (int road = 0; road < roadCount; ++road) {
        const double x = roadFile(size, road) + 0.5;
        for (const auto &[colour, width] : {std::pair{0xa98a5c, 0.62}, {0xe9d3a0, 0.48}}) {
            painter.setPen(QPen(QColor(colour), width * camera.scale, Qt::SolidLine, Qt::FlatCap));
            painter.drawLine(camera.toScreen(QPointF(x, 0)), camera.toScreen(QPointF(x, size.y)));
        }
    }
}

void paintSectorLines(QPainter &painter, const Camera &camera)
{
    painter.setPen(QPen(faded(ink::dark, 130), std::max(1.0, 0.05 * camera.scale), Qt::DashLine));
    for (const int third : {1, 2}) {
        painter.drawLine(camera.toScreen(QPointF(third * sectorSize.x, 0)),
                         camera.toScreen(QPointF(third * sectorSize.x, fieldSize.y)));
        painter.drawLine(camera.toScreen(QPointF(0, third * sectorSize.y)),
                         camera.toScreen(QPointF(fieldSize.x, third * sectorSize.y)));
    }
}

} // namespace scoutmaster
