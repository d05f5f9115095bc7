#include "ui/views/map/canvas.h"

#include <QPainter>
#include <QWheelEvent>

namespace scoutmaster {

Canvas::Canvas(double largestScale) : m_largestScale(largestScale)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(320, 220);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
}

void Canvas::zoom(double factor, QPointF about)
{
    m_steered = true;
    const double whole = Camera::fitting(m_paper, rect()).scale;
    const double scale = std::min(m_camera.scale * factor, std::max(whole, m_largestScale));
    if (scale <= whole * 1.001) {
        showWhole();
        return;
    }
    m_fitted = false;
    moveCamera({scale, about - m_camera.toMap(about) * scale});
}

void Canvas::showWhole()
{
    m_fitted = true;
    m_steered = true;
    moveCamera(Camera::fitting(m_paper, rect()));
}

void Canvas::pan(QPointF pixels)
{
    if (m_fitted)
        return;
    m_steered = m_steered || !pixels.isNull();
    // The middle of the window always stays over the paper.
    const QRectF paper = m_camera.toScreen(m_paper);
    const QPointF middle = QRectF(rect()).center();
    pixels.setX(std::clamp(pixels.x(), middle.x() - paper.right(), middle.x() - paper.left()));
    pixels.setY(std::clamp(pixels.y(), middle.y() - paper.bottom(), middle.y() - paper.top()));
    // By whole pixels of the screen, so that the ground can be slid along and only its new edges painted.
    const QPoint slide = (pixels * devicePixelRatioF()).toPoint();
    m_camera.origin += QPointF(slide) / devicePixelRatioF();
    if (!m_stale) {
        QRegion bare;
        m_ground.scroll(slide.x(), slide.y(), m_ground.rect(), &bare);
        for (const QRect &strip : bare)
            renewGround(strip);
    }
    update();
}

void Canvas::renewGround(const QRect &devicePixels)
{
    const double density = m_ground.devicePixelRatio();
    QPainter ground(&m_ground);
    ground.scale(1 / density, 1 / density);
    ground.setClipRect(devicePixels);
    ground.fillRect(devicePixels, palette().color(QPalette::Window));
    ground.resetTransform();
    paintGround(ground);
}

void Canvas::bringIntoView(QPointF pixel)
{
    const double border = m_camera.scale / 2;
    if (!QRectF(rect()).adjusted(border, border, -border, -border).contains(pixel))
        pan(QRectF(rect()).center() - pixel);
}

void Canvas::setPaper(const QRectF &paper)
{
    m_paper = paper;
    showWhole();
    m_steered = false;
    m_framed = {};
}

void Canvas::changePaper(const QRectF &paper)
{
    m_paper = paper;
    if (!m_steered && !m_framed.isEmpty())
        frame(m_framed);
    else
        moveCamera(m_fitted ? Camera::fitting(m_paper, rect()) : m_camera);
}

void Canvas::frame(const QRectF &part)
{
    m_framed = part;
    m_fitted = false;
    const double scale = std::clamp(Camera::fitting(part, rect()).scale, 0.01,
                                    std::max(Camera::fitting(m_paper, rect()).scale, m_largestScale / 2));
    // As little as may be of what lies beyond the paper.
    const QSizeF seen = QSizeF(size()) / scale;
    const auto within = [](double middle, double half, double low, double high) {
        return 2 * half >= high - low ? (low + high) / 2 : std::clamp(middle, low + half, high - half);
    };
    const QPointF middle(within(part.center().x(), seen.width() / 2, m_paper.left(), m_paper.right()),
                         within(part.center().y(), seen.height() / 2, m_paper.top(), m_paper.bottom()));
    moveCamera({scale, QRectF(rect()).center() - middle * scale});
}

void Canvas::paintBackground(QPainter &painter)
{
    if (std::exchange(m_stale, false) || m_ground.devicePixelRatio() != devicePixelRatioF()) {
        if (m_ground.size() != size() * devicePixelRatioF())
            m_ground = QPixmap(size() * devicePixelRatioF());
        m_ground.setDevicePixelRatio(devicePixelRatioF());
        renewGround(m_ground.rect());
    }
    painter.drawPixmap(0, 0, m_ground);
}

void Canvas::resizeEvent(QResizeEvent *)
{
    changePaper(m_paper);
}

void Canvas::wheelEvent(QWheelEvent *event)
{
    zoom(std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
}

void Canvas::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        moveCamera(m_camera);
}

void Canvas::moveCamera(const Camera &camera)
{
    m_camera = camera;
    m_stale = true;
    update();
}

} // namespace scoutmaster
