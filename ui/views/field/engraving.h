#pragma once

#include "ui/views/map/camera.h"

#include <QColor>
#include <QImage>
#include <QPolygonF>
#include <functional>
#include <map>

class QPainter;

namespace scoutmaster {

/// A drawing in squares, which is worked out once and painted under any camera. Its marks lie in the order given, and
/// what stands upright lies over them all, from far to near.
class Engraving
{
public:
    void fill(const QList<QPolygonF> &rings, const QColor &colour);
    void line(const QPolygonF &points, const QColor &colour, double width);
    void strokes(const QList<QLineF> &lines, const QColor &colour, double width);
    /// A small image, spread smoothly over the box.
    void wash(const QRectF &box, const QImage &tints);
    /// One of resources/art/field. The name must outlive it.
    void stand(const char *art, QPointF foot, double size);

    /// Only what can be seen within these pixels.
    void paint(QPainter &painter, const Camera &camera, const QRectF &pixels) const;

private:
    struct Mark {
        QRectF box;
        std::function<void(QPainter &, const QRectF &seen)> paint;
    };
    struct Upright {
        const char *art;
        double x;
        double size;
    };

    std::vector<Mark> m_marks;
    std::multimap<double, Upright> m_uprights; ///< By the y of their feet.
};

} // namespace scoutmaster
