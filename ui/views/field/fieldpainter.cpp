#include "ui/views/field/fieldpainter.h"

#include "core/battle/encounter/encounter.h"
#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/views/field/relief.h"

#include <QtMath>

namespace scoutmaster {
namespace {

/// Each has one furlong, or one feature of the country round about.
constexpr Square parishSize{9, 7};
constexpr int countryReach = 40;

QRectF allTheCountry(const QRectF &field)
{
    return field.adjusted(-countryReach, -countryReach, countryReach, countryReach);
}

/// On even squares, as the tufts are, and with a border for whatever stands outside and leans in.
QRectF landFor(const QRectF &field, const QRectF &seen)
{
    const QRectF wanted = (seen | field).adjusted(-2, -2, 2, 2) & allTheCountry(field);
    const QRect halved = QRectF(wanted.topLeft() / 2, wanted.size() / 2).toAlignedRect();
    return {2 * halved.topLeft(), 2 * halved.size()};
}

bool isClearOf(const std::vector<Item> &items, const QRectF &box)
{
    return std::ranges::none_of(items, [&](const Item &item) { return boxOf(item).intersects(box); });
}

/// Green where it is meadow, and the paper where it is dry.
QImage grassOver(const QRectF &land, int seed)
{
    QImage tints(land.size().toSize(), QImage::Format_RGB32);
    for (int y = 0; y < tints.height(); ++y) {
        for (int x = 0; x < tints.width(); ++x) {
            const QPointF at = land.topLeft() + QPointF(x, y);
            const double green = std::clamp(0.4 + 0.45 * swell(at, 9, seed) + 0.2 * swell(at, 3, seed + 1), 0.0, 1.0);
            tints.setPixel(x, y, qRgb(qRound(241 - 19 * green), qRound(229 - 7 * green), qRound(197 - 20 * green)));
        }
    }
    return tints;
}

/// From side to side, between the armies.
QPolygonF trackOver(const QRectF &land, double middle, int seed)
{
    QPolygonF way;
    for (int step = 0; step <= 2 * land.width(); ++step) {
        const QPointF straight(land.left() + step / 2.0, middle);
        way << straight + QPointF(0, 6 * swell(straight, 23, seed) + 0.9 * swell(straight, 5, seed));
    }
    return way;
}

/// What lies in the way of a road or a river that runs on beyond the field.
bool isInLineWithAWay(const std::vector<Item> &items, const QRectF &box)
{
    using enum ItemKind;
    return std::ranges::any_of(items, [&](const Item &item) {
        const QRectF way = boxOf(item);
        return (item.kind == Road || item.kind == River || item.kind == Stream)
               && (way.width() >= way.height() ? way.adjusted(-50, -2, 50, 2) : way.adjusted(-2, -50, 2, 50))
                      .intersects(box);
    });
}

} // namespace

QRectF boxOf(Sector sector)
{
    return QRectF(cornerOf(sector).x, cornerOf(sector).y, sectorSize.x, sectorSize.y);
}

double areaCovered(const QRectF &box, const QList<QRectF> &taken)
{
    double area = 0;
    for (const QRectF &other : taken)
        if (other.left() < box.right() && other.right() > box.left() && other.top() < box.bottom()
            && other.bottom() > box.top())
            area += (other & box).width() * (other & box).height();
    return area;
}

FieldPicture::FieldPicture(std::vector<Item> items, Square size, bool roads)
    : FieldPicture(std::move(items), size, roads, allTheCountry(QRectF(0, 0, size.x, size.y)))
{
}

FieldPicture::FieldPicture(std::vector<Item> items, Square size, bool roads, const QRectF &seen)
    : m_field(0, 0, size.x, size.y),
      m_land(landFor(m_field, seen))
{
    using enum ItemKind;
    // The first item is the likeliest to stay while the generals manoeuvre.
    const int seed = size.x + (items.empty() ? 0 : items.front().at.x + 3 * items.front().at.y);
    for (int road = 0; roads && road < roadCount; ++road)
        items.push_back({Road, {roadFile(size, road), 0}, {1, size.y}});
    m_plate.wash(m_land, grassOver(m_land, seed));

    const std::vector<Item> inPlay = items;
    for (int row = qFloor(m_land.top() / parishSize.y); row * parishSize.y < m_land.bottom(); ++row) {
        for (int file = qFloor(m_land.left() / parishSize.x) - 1; file * parishSize.x < m_land.right(); ++file) {
            const int look = static_cast<int>(scatter(static_cast<int>(scatter(file, row)), seed));
            constexpr std::array kinds{Wood, Enclosures, Wood, Enclosures, Farm, Wood, Enclosures, Village};
            const ItemKind kind = kinds[look / 7 % kinds.size()];
            const Square extent =
                kind == Farm || kind == Village ? sizeOf(kind) : Square{5 + look / 11 % 4, 3 + look / 13 % 3};
            Item item{
                kind, {file * parishSize.x + 4 * (row & 1) + look % 2, row * parishSize.y + look / 3 % 2}, extent};
            // One that straddles the bounds is moved clear of them.
            const QPointF middle = boxOf(item).center();
            if (middle.y() < 0 || middle.y() > size.y)
                item.at.y = middle.y() < 0 ? std::min(item.at.y, -1 - extent.y) : std::max(item.at.y, size.y + 1);
            else if (middle.x() < 0 || middle.x() > size.x)
                item.at.x = middle.x() < 0 ? std::min(item.at.x, -1 - extent.x) : std::max(item.at.x, size.x + 1);
            const QRectF box = boxOf(item);
            const bool beyond = !m_field.contains(middle);
            if (!isClearOf(items, box) || (beyond && !isClearOf(inPlay, box.adjusted(-4, -4, 4, 4))))
                continue;
            if (beyond && look / 5 % 5 < 4 && !isInLineWithAWay(inPlay, box))
                items.push_back(item);
            else if (look / 17 % 3 > 0)
                engraveFurlong(m_plate, box, look);
        }
    }
    engraveTrack(m_plate, trackOver(m_land, m_field.center().y(), seed));
    std::vector<Item> grassless = items;
    std::erase_if(grassless, [](const Item &item) { return item.kind == Hill; });
    for (int y = qFloor(m_land.top()); y < m_land.bottom(); y += 2) {
        for (int x = qFloor(m_land.left()); x < m_land.right(); x += 2) {
            const QPointF at(x + jitter(x, y), y + jitter(y, x + 500));
            if (jitter(x + 900, y) + swell(at, 7, 9) > 0.4 && isClearOf(grassless, squareAbout(at, 1)))
                m_plate.stand("tuft", at, 0.55);
        }
    }
    engraveItems(m_plate, items, m_field);
}

bool FieldPicture::covers(const QRectF &seen) const
{
    return m_land.contains(landFor(m_field, seen));
}

void FieldPicture::paint(QPainter &painter, const Camera &camera, const QRectF &pixels) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(pixels, ink::paper);
    m_plate.paint(painter, camera, pixels);
    const QRectF field = camera.toScreen(m_field);
    for (const QRect &beyond : QRegion(pixels.toAlignedRect()) - field.toRect())
        painter.fillRect(beyond, faded(ink::paper, 105));
    // A surveyor's chain marks the bounds, a link to each square.
    const double width = std::max(1.0, std::round(0.06 * camera.scale));
    const auto link = [&](QPointF from, QSizeF length, int count) {
        painter.fillRect(
            QRectF(camera.toScreen(from) - QPointF(width, width) / 2, length * camera.scale + QSizeF(width, width)),
            faded(ink::dark, count % 2 == 0 ? 150 : 45));
    };
    for (int x = 0; x < m_field.width(); ++x)
        for (const double y : {0.0, m_field.height()})
            link(QPointF(x, y), {1, 0}, x);
    for (int y = 0; y < m_field.height(); ++y)
        for (const double x : {0.0, m_field.width()})
            link(QPointF(x, y), {0, 1}, y);
    painter.restore();
}

void paintItems(QPainter &painter, const Camera &camera, const std::vector<Item> &items)
{
    // A field so large that nothing runs off it.
    const QRectF field(-1, -1, fieldWidths.most + 2, fieldSize.y + 2);
    Engraving plate;
    engraveItems(plate, items, field);
    plate.paint(painter, camera, camera.toScreen(field));
}

void paintGrid(QPainter &painter, const Camera &camera, Square size)
{
    const QRect field = camera.toScreen(QRectF(0, 0, size.x, size.y)).toRect();
    const QColor colour = faded(ink::dark, 34);
    for (int x = 1; x < size.x; ++x)
        painter.fillRect(qRound(camera.origin.x() + x * camera.scale), field.top(), 1, field.height(), colour);
    for (int y = 1; y < size.y; ++y)
        painter.fillRect(field.left(), qRound(camera.origin.y() + y * camera.scale), field.width(), 1, colour);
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
