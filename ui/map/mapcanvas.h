#pragma once

#include "ui/map/mapsheet.h"

#include <QWidget>

namespace scoutmaster {

/// A map that pans and zooms. It keeps the painted land until the camera moves, so that dragging over it costs little.
class MapCanvas : public QWidget
{
    Q_OBJECT
public:
    explicit MapCanvas(std::shared_ptr<const Scenario> scenario);

    void zoom(double factor, QPointF about);
    void showWholeMap();
    void pan(QPointF pixels);
    void bringIntoView(LocationId place);

    const Camera &camera() const { return m_camera; }
    QPointF pixelOf(LocationId place) const { return m_camera.toScreen(m_sheet.map()[place].position); }
    LocationId locationAt(QPointF pixel) const { return m_sheet.locationAt(m_camera.toMap(pixel)); }

protected:
    const MapSheet &sheet() const { return m_sheet; }
    QPolygonF outlineOf(LocationId place) const;
    void paintBackground(QPainter &painter);

    void resizeEvent(QResizeEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    void moveCamera(const Camera &camera);

    MapSheet m_sheet;
    Camera m_camera;
    bool m_fitted = true;
    QPixmap m_land;
};

} // namespace scoutmaster
