#pragma once

#include <QImage>
#include <functional>

namespace scoutmaster {

/// A whole map or chart, drawn the same for a page, the clipboard, a PNG or an SVG.
struct Figure {
    /// For a figure that any QPainter can draw.
    static Figure painted(QSize size, const std::function<void(QPainter &)> &draw);

    /// With `density` pixels to each unit of its size.
    QImage image(double density = 1) const;
    QByteArray svg(const QString &title) const;

    QSize size;
    std::function<void(QPaintDevice &)> paint;
};

QByteArray pngOf(const QImage &image);

} // namespace scoutmaster
