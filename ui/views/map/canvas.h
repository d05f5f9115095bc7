#pragma once

#include "ui/views/map/camera.h"

#include <QWidget>

namespace scoutmaster {

/// A sheet that pans and zooms. It keeps what play does not change until the camera moves, so that dragging costs
/// little.
class Canvas : public QWidget
{
    Q_OBJECT
public:
    /// In pixels to the unit.
    explicit Canvas(double largestScale);

    void zoom(double factor, QPointF about);
    void showWhole();
    void pan(QPointF pixels);
    void bringIntoView(QPointF pixel);
    const Camera &camera() const { return m_camera; }

protected:
    /// Also has the ground painted again.
    void setPaper(const QRectF &paper);
    /// Likewise, but a view that is zoomed in stays where it is.
    void changePaper(const QRectF &paper);
    /// Fills the window with this part of the paper, and goes on doing so until the player zooms or pans.
    void frame(const QRectF &part);
    /// Whether the player has chosen the view himself, since the paper was set.
    bool isSteered() const { return m_steered; }
    /// The painter is clipped to the part that is wanted.
    virtual void paintGround(QPainter &painter) const = 0;
    void paintBackground(QPainter &painter);

    void resizeEvent(QResizeEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    void moveCamera(const Camera &camera);
    void renewGround(const QRect &devicePixels);

    double m_largestScale;
    QRectF m_paper{0, 0, 1, 1};
    Camera m_camera;
    bool m_fitted = true;
    bool m_steered = false;
    QRectF m_framed;
    QPixmap m_ground;
    bool m_stale = true;
};

} // namespace scoutmaster
