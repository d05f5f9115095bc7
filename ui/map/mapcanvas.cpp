#include "ui/map/mapcanvas.h"

#include "ui/map/landpainter.h"

#include <QPainter>
#include <QWheelEvent>

namespace scoutmaster {

MapCanvas::MapCanvas(std::shared_ptr<const Scenario> scenario) : m_sheet(std::move(scenario))
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(320, 220);
}

void MapCanvas::zoom(double factor, QPointF about)
{
    constexpr double largest = 260;
    const double whole = Camera::fitting(m_sheet.paper, rect()).scale;
    const double scale = std::min(m_camera.scale * factor, std::max(whole, largest));
    if (scale <= whole * 1.001) {
        showWholeMap();
        return;
    }
    m_fitted = false;
    moveCamera({scale, about - m_camera.toMap(about) * scale});
}

void MapCanvas::showWholeMap()
{
    m_fitted = true;
    moveCamera(Camera::fitting(m_sheet.paper, rect()));
}

void MapCanvas::pan(QPointF pixels)
{
    if (m_fitted)
        return;
    // The middle of the window always stays over the paper.
    const QRectF paper = m_camera.toScreen(m_sheet.paper);
    const QPointF middle = QRectF(rect()).center();
    pixels.setX(std::clamp(pixels.x(), middle.x() - paper.right(), middle.x() - paper.left()));
    pixels.setY(std::clamp(pixels.y(), middle.y() - paper.bottom(), middle.y() - paper.top()));
    moveCamera({m_camera.scale, m_camera.origin + pixels});
}

void MapCanvas::bringIntoView(LocationId place)
{
    const double border = m_camera.scale / 2;
    if (!QRectF(rect()).adjusted(border, border, -border, -border).contains(pixelOf(place)))
        pan(QRectF(rect()).center() - pixelOf(place));
}

QPolygonF MapCanvas::outlineOf(LocationId place) const
{
    return QTransform(m_camera.scale, 0, 0, m_camera.scale, m_camera.origin.x(), m_camera.origin.y())
        .map(m_sheet.outline(place));
}

void MapCanvas::paintBackground(QPainter &painter)
{
    if (m_land.isNull() || m_land.devicePixelRatio() != devicePixelRatioF()) {
        m_land = QPixmap(size() * devicePixelRatioF());
        m_land.setDevicePixelRatio(devicePixelRatioF());
        m_land.fill(palette().color(QPalette::Window).darker(125));
        QPainter land(&m_land);
        paintLand(land, m_sheet, m_camera, rect());
    }
    painter.drawPixmap(0, 0, m_land);
}

void MapCanvas::resizeEvent(QResizeEvent *)
{
    moveCamera(m_fitted ? Camera::fitting(m_sheet.paper, rect()) : m_camera);
}

void MapCanvas::wheelEvent(QWheelEvent *event)
{
    zoom(std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
}

void MapCanvas::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        moveCamera(m_camera);
}

void MapCanvas::moveCamera(const Camera &camera)
{
    m_camera = camera;
    m_land = {};
    update();
}

} // namespace scoutmaster
