#include "ui/common/art/figure.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

namespace scoutmaster {

Figure Figure::painted(QSize size, const std::function<void(QPainter &)> &draw)
{
    return {size, [draw](QPaintDevice &device) {
                QPainter painter(&device);
                draw(painter);
            }};
}

QImage Figure::image(double density) const
{
    QImage picture(size * density, QImage::Format_ARGB32_Premultiplied);
    picture.setDevicePixelRatio(density);
    picture.fill(Qt::transparent);
    paint(picture);
    picture.setDevicePixelRatio(1);
    return picture;
}

QByteArray Figure::svg(const QString &title) const
{
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setSize(size);
    generator.setViewBox(QRect({}, size));
    generator.setResolution(96);
    // Qt 6.4 writes the title as it is given.
    generator.setTitle(title.toHtmlEscaped());
    generator.setDescription("Scoutmaster");
    paint(generator);
    return buffer.data();
}

QByteArray pngOf(const QImage &image)
{
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

} // namespace scoutmaster
