#include "ui/views/field/engraving.h"

#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"

#include <QPainterPath>

namespace scoutmaster {
namespace {

/// In squares.
constexpr double tallestUpright = 3;

/// A line of one pixel is drawn many times sooner than a wider one, and a darker ink makes up for a little width.
void takePen(QPainter &painter, const QColor &colour, double width)
{
    const double pixels = width * painter.deviceTransform().m11();
    if (pixels > 1 && pixels < 2.6 && !drawsVectors(painter))
        painter.setPen(QPen(faded(colour, std::min(255, qRound(colour.alpha() * std::sqrt(pixels)))), 0));
    else
        painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
}

} // namespace

void Engraving::fill(const QList<QPolygonF> &rings, const QColor &colour)
{
    QPainterPath shape;
    for (const QPolygonF &ring : rings)
        shape.addPolygon(ring);
    m_marks.push_back(
        {shape.controlPointRect(), [=](QPainter &painter, const QRectF &) { painter.fillPath(shape, colour); }});
}

void Engraving::line(const QPolygonF &points, const QColor &colour, double width)
{
    // In short lengths, since Qt would stroke the whole of a road to show a yard of it.
    constexpr int pointsInLength = 16;
    for (int first = 0; first + 1 < points.size(); first += pointsInLength) {
        const QPolygonF length = points.mid(first, pointsInLength + 1);
        m_marks.push_back(
            {length.boundingRect().adjusted(-width, -width, width, width), [=](QPainter &painter, const QRectF &) {
                 takePen(painter, colour, width);
                 painter.drawPolyline(length);
             }});
    }
}

void Engraving::strokes(const QList<QLineF> &lines, const QColor &colour, double width)
{
    QPolygonF ends;
    for (const QLineF &line : lines)
        ends << line.p1() << line.p2();
    m_marks.push_back(
        {ends.boundingRect().adjusted(-width, -width, width, width), [=](QPainter &painter, const QRectF &seen) {
             QList<QLineF> shown;
             for (const QLineF &line : lines)
                 if (QRectF(line.p1(), line.p2()).normalized().adjusted(-width, -width, width, width).intersects(seen))
                     shown << line;
             takePen(painter, colour, width);
             painter.drawLines(shown);
         }});
}

void Engraving::wash(const QRectF &box, const QImage &tints)
{
    m_marks.push_back({box, [=](QPainter &painter, const QRectF &) {
                           painter.setRenderHint(QPainter::Antialiasing, false);
                           painter.drawImage(box, tints);
                           painter.setRenderHint(QPainter::Antialiasing);
                       }});
}

void Engraving::stand(const char *art, QPointF foot, double size)
{
    m_uprights.emplace(foot.y(), Upright{art, foot.x(), size});
}

void Engraving::paint(QPainter &painter, const Camera &camera, const QRectF &pixels) const
{
    const QRectF seen = camera.toMap(pixels);
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.translate(camera.origin);
    painter.scale(camera.scale, camera.scale);
    for (const Mark &mark : m_marks)
        if (mark.box.intersects(seen))
            mark.paint(painter, seen);
    painter.restore();
    const auto last = m_uprights.upper_bound(seen.bottom() + tallestUpright);
    for (const auto &[y, upright] : std::ranges::subrange(m_uprights.lower_bound(seen.top() - 1), last))
        if (const QRectF box = squareAbout({upright.x, y - 0.4 * upright.size}, upright.size); box.intersects(seen))
            drawArt(painter, QString("field/") + upright.art, camera.toScreen(box));
}

} // namespace scoutmaster
