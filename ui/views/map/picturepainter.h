#pragma once

#include "core/campaign/drafting/tracing.h"
#include "core/map/picture.h"
#include "ui/views/map/camera.h"

#include <QImage>
#include <QPainter>

class QImageReader;

namespace scoutmaster {

/// Importing and drawing both decode through this, so that whatever is imported can be drawn at a later sitting.
QImage readUpright(QImageReader &reader);

/// A map's picture, ready to draw at any scale.
class Backdrop
{
public:
    /// The latest is remembered, since every view of a game wants the same one. nullptr if it cannot be decoded.
    static std::shared_ptr<const Backdrop> of(const std::shared_ptr<const PictureFile> &file);

    explicit Backdrop(QImage image);

    QSize size() const { return m_halvings.front().size(); }
    /// From its pixels to map units.
    QTransform transform(const MapPicture &placed) const;
    QRectF bounds(const MapPicture &placed) const { return transform(placed).mapRect(QRectF({}, size())); }
    /// Of the hex about this point of the map. None off the picture.
    std::optional<Colouring> lookAt(const MapPicture &placed, QPointF middle) const;
    void paint(QPainter &painter, const MapPicture &placed, const Camera &camera) const;

private:
    /// Each half the size of the one before, so that none is ever shrunk far enough to lose its thin lines.
    std::vector<QImage> m_halvings;
};

} // namespace scoutmaster
