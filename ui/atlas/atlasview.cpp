#include "ui/atlas/atlasview.h"

#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/common/text/wording.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <set>

namespace scoutmaster {
namespace {

// The paper's unit is a degree of latitude.
constexpr double meridiansApart = 0.65;
constexpr double oceanLeftOut = 1;
constexpr double largestDegree = 300;

QRgb blended(const QColor &from, const QColor &to, double share)
{
    const auto part = [&](int one, int other) { return one + static_cast<int>((other - one) * share); };
    return qRgb(part(from.red(), to.red()), part(from.green(), to.green()), part(from.blue(), to.blue()));
}

} // namespace

AtlasView::AtlasView(const Atlas &atlas) : Canvas(largestDegree), m_atlas(atlas)
{
    setAccessibleName(tr("The atlas"));
    setCursor(Qt::CrossCursor);
    std::vector<AtlasSheet> sheets = atlas.water.sheets();
    std::ranges::sort(sheets, {}, &AtlasSheet::west);
    QRectF paper;
    for (const AtlasSheet &sheet : sheets) {
        const QRectF leaf(paper.right() + oceanLeftOut, -sheet.north, (sheet.east - sheet.west) * meridiansApart,
                          sheet.north - sheet.south);
        m_leaves.push_back({sheet, leaf});
        paper |= leaf;
    }
    setPaper(paper.adjusted(-0.4, -0.4, 0.4, 0.4));
    for (const AtlasPlace &place : atlas.places)
        if (place.kind == PlaceKind::Town)
            m_towns.push_back(&place);
    std::ranges::stable_sort(m_towns, std::greater(), [](const AtlasPlace *town) {
        return 2 * static_cast<int>(town->size) + (town->is(TownFeature::Seat) ? 3 : 0);
    });
}

void AtlasView::showFrame(const MapFrame &frame)
{
    m_frame = frame;
    update();
}

const AtlasView::Leaf &AtlasView::leafOf(Spot spot) const
{
    return *std::ranges::max_element(m_leaves, {}, [&](const Leaf &leaf) { return leaf.sheet.holds(spot); });
}

const AtlasView::Leaf &AtlasView::leafAt(QPointF pixel) const
{
    return *std::ranges::max_element(m_leaves, {},
                                     [&](const Leaf &leaf) { return leaf.paper.contains(camera().toMap(pixel)); });
}

QPointF AtlasView::paperPoint(Spot spot, const Leaf &leaf)
{
    return {leaf.paper.left() + (spot.longitude - leaf.sheet.west) * meridiansApart, -spot.latitude};
}

Spot AtlasView::spotAt(QPointF pixel, const Leaf &leaf) const
{
    const QPointF point = camera().toMap(pixel);
    return {-point.y(), leaf.sheet.west + (point.x() - leaf.paper.left()) / meridiansApart};
}

void AtlasView::paintGround(QPainter &painter) const
{
    for (const Leaf &leaf : m_leaves)
        if (const QRect pixels = (camera().toScreen(leaf.paper) & painter.clipBoundingRect()).toAlignedRect();
            !pixels.isEmpty())
            paintRelief(painter, leaf, pixels);
    painter.setRenderHint(QPainter::Antialiasing);
    paintStreams(painter);
    paintTowns(painter);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(ink::dark, 1.5));
    for (const Leaf &leaf : m_leaves)
        painter.drawRect(camera().toScreen(leaf.paper));
}

void AtlasView::paintRelief(QPainter &painter, const Leaf &leaf, const QRect &pixels) const
{
    constexpr double highestCell = 130;
    // Twice as fine as the screen, which smooths the coast.
    QImage image(2 * pixels.size(), QImage::Format_RGB32);
    const auto cellsOf = [&](const Raster &raster) {
        return raster.sample(spotAt(QRectF(pixels).topLeft(), leaf), spotAt(QRectF(pixels).bottomRight(), leaf),
                             image.width(), image.height());
    };
    const std::vector<std::uint8_t> water = cellsOf(m_atlas.water);
    const std::vector<std::uint8_t> heights = cellsOf(m_atlas.heights);
    std::array<QRgb, 256> tints{};
    for (int height = 0; height < countOf(tints); ++height)
        tints[height] = blended(ink::cream, QColor(0xa8, 0x84, 0x52), std::min(1.0, height / highestCell));
    const QRgb sea = ink::water.rgb();
    auto *colours = reinterpret_cast<QRgb *>(image.bits());
    for (std::size_t i = 0; i < water.size(); ++i)
        colours[i] = water[i] == 0 ? tints[heights[i]] : sea;
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(pixels, image);
}

void AtlasView::paintStreams(QPainter &painter) const
{
    const double shortestKm = 6000 / camera().scale;
    painter.setPen(QPen(faded(ink::bank, 170), 1));
    for (const AtlasPlace &stream : m_atlas.places) {
        if (stream.kind != PlaceKind::Stream || stream.acrossKm < shortestKm)
            continue;
        const Leaf &leaf = leafOf(stream.spot());
        QPolygonF course;
        for (const Spot spot : stream.course)
            course << camera().toScreen(paperPoint(spot, leaf));
        if (course.boundingRect().intersects(rect()))
            painter.drawPolyline(course);
    }
}

void AtlasView::paintTowns(QPainter &painter) const
{
    const QFont font = periodFont(13);
    // One name to a square of the paper, and none on another. Panning changes neither.
    const double square = 70 / camera().scale;
    std::set<std::pair<int, int>> squares;
    QList<QRectF> names;
    for (const AtlasPlace *town : m_towns) {
        const QPointF point = paperPoint(town->spot(), leafOf(town->spot()));
        const std::pair key(qFloor(point.x() / square), qFloor(point.y() / square));
        const QPointF dot = camera().toScreen(point);
        const double half = 4.0 * countOf(town->name);
        const QRectF room(dot - QPointF(half, 18), QSizeF(2 * half, 22));
        if (squares.contains(key)
            || std::ranges::any_of(names, [&](const QRectF &other) { return other.intersects(room); }))
            continue;
        squares.insert(key);
        names << room;
        if (!room.intersects(rect()))
            continue;
        painter.setPen(Qt::NoPen);
        painter.setBrush(ink::enemy);
        painter.drawEllipse(dot, 2, 2);
        drawLettering(painter, dot - QPointF(0, 10), qs(town->name), font, ink::dark);
    }
}

void AtlasView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintBackground(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(ink::own, 2));
    painter.setBrush(faded(ink::own, 40));
    if (m_pressed) {
        painter.drawRect(QRectF(*m_pressed, m_mouse).normalized());
    } else if (m_frame) {
        const Leaf &leaf = leafOf(m_frame->middle);
        painter.drawRect(camera().toScreen(
            QRectF(paperPoint(m_frame->toward(-1, 1), leaf), paperPoint(m_frame->toward(1, -1), leaf))));
    }
}

void AtlasView::mousePressEvent(QMouseEvent *event)
{
    m_mouse = event->position();
    m_pressed = event->button() == Qt::LeftButton ? std::optional(m_mouse) : std::nullopt;
}

void AtlasView::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF moved = event->position() - std::exchange(m_mouse, event->position());
    if (m_pressed)
        update();
    else if (event->buttons() != Qt::NoButton)
        pan(moved);
}

void AtlasView::mouseReleaseEvent(QMouseEvent *event)
{
    const std::optional<QPointF> from = std::exchange(m_pressed, std::nullopt);
    if (!from)
        return;
    update();
    const Leaf &leaf = leafAt((*from + event->position()) / 2);
    if (QLineF(*from, event->position()).length() < QApplication::startDragDistance())
        emit clicked(spotAt(*from, leaf));
    else
        emit framed(MapFrame::between(spotAt(*from, leaf), spotAt(event->position(), leaf)));
}

} // namespace scoutmaster
