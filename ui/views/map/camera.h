#pragma once

#include "core/map/hexgrid.h"

#include <QRectF>

namespace scoutmaster {

inline QPointF toQt(Point point)
{
    return {point.x, point.y};
}

/// From map units to the pixels of a widget or picture.
struct Camera {
    static Camera fitting(const QRectF &sheet, const QRectF &screen)
    {
        const double scale = std::min(screen.width() / sheet.width(), screen.height() / sheet.height());
        return {scale, screen.center() - sheet.center() * scale};
    }

    QPointF toScreen(QPointF point) const { return origin + point * scale; }
    QPointF toScreen(Point point) const { return toScreen(toQt(point)); }
    QRectF toScreen(const QRectF &box) const { return {toScreen(box.topLeft()), box.size() * scale}; }
    QPointF toMap(QPointF pixel) const { return (pixel - origin) / scale; }
    QRectF toMap(const QRectF &box) const { return {toMap(box.topLeft()), box.size() / scale}; }

    double scale = 60;
    QPointF origin;
};

} // namespace scoutmaster
