#include "ui/editors/campaign/tool.h"

#include "ui/common/art/theme.h"

namespace scoutmaster {

void Tool::paint(QPainter &painter, const Camera &camera, std::optional<QPointF> pointer) const
{
    if (const LocationId place = pointer ? placeAt(*pointer) : LocationId()) {
        painter.setPen(QPen(ink::own, 1.5));
        painter.setBrush(faded(ink::own, 25));
        painter.drawPolygon(outlineOnScreen(m_document.sheet(), camera, place));
    }
}

QPolygonF outlineOnScreen(const MapSheet &sheet, const Camera &camera, LocationId place)
{
    return QTransform(camera.scale, 0, 0, camera.scale, camera.origin.x(), camera.origin.y()).map(sheet.outline(place));
}

std::vector<QPointF> pointsAlong(QPointF from, QPointF to)
{
    const QLineF stroke(from, to);
    const int steps = 1 + static_cast<int>(stroke.length() * 50);
    std::vector<QPointF> points;
    for (int step = 0; step <= steps; ++step)
        points.push_back(stroke.pointAt(static_cast<double>(step) / steps));
    return points;
}

} // namespace scoutmaster
