#include "ui/views/map/picturepainter.h"

#include "core/base/limits.h"
#include "ui/common/art/theme.h"

#include <QBuffer>
#include <QImageReader>

namespace scoutmaster {
namespace {

QImage decodedPicture(const std::string &bytes)
{
    QBuffer buffer;
    buffer.setData(QByteArray::fromRawData(bytes.data(), std::ssize(bytes)));
    QImageReader reader(&buffer);
    // Nothing else is ever put into a save.
    const bool isKept = (reader.format() == "png" || reader.format() == "jpeg")
                        && std::max(reader.size().width(), reader.size().height()) <= limits::keptPictureSide;
    return isKept ? readUpright(reader) : QImage();
}

} // namespace

QImage readUpright(QImageReader &reader)
{
    // Qt's own limit is below an A3 scan. A pixel takes eight bytes at most.
    QImageReader::setAllocationLimit(8 * limits::pictureMegapixels);
    reader.setAutoTransform(true);
    return reader.read();
}

std::shared_ptr<const Backdrop> Backdrop::of(const std::shared_ptr<const PictureFile> &file)
{
    static std::string latestDigest;
    static std::shared_ptr<const Backdrop> latest;
    if (!file || file->bytes.empty())
        return nullptr;
    if (std::exchange(latestDigest, file->digest) != file->digest) {
        latest.reset();
        if (QImage image = decodedPicture(file->bytes); !image.isNull())
            latest = std::make_shared<Backdrop>(std::move(image));
    }
    return latest;
}

Backdrop::Backdrop(QImage image)
{
    image.setDevicePixelRatio(1);
    image.convertTo(image.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    // A thin veil of paper sets it back behind the counters.
    QPainter(&image).fillRect(image.rect(), faded(ink::cream, 36));
    m_halvings.push_back(std::move(image));
    while (std::min(m_halvings.back().width(), m_halvings.back().height()) > 128)
        m_halvings.push_back(
            m_halvings.back().scaled(m_halvings.back().size() / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

QTransform Backdrop::transform(const MapPicture &placed) const
{
    const QPointF across = (toQt(placed.topRight) - toQt(placed.topLeft)) / size().width();
    const QPointF down = (toQt(placed.bottomLeft) - toQt(placed.topLeft)) / size().height();
    return {across.x(), across.y(), down.x(), down.y(), placed.topLeft.x, placed.topLeft.y};
}

void Backdrop::paint(QPainter &painter, const MapPicture &placed, const Camera &camera) const
{
    painter.save();
    painter.translate(camera.origin);
    painter.scale(camera.scale, camera.scale);
    painter.setTransform(transform(placed), true);
    const double shrinking = 1 / std::sqrt(std::abs(painter.deviceTransform().determinant()));
    const int level = std::clamp(qFloor(std::log2(shrinking) + 0.2), 0, countOf(m_halvings) - 1);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(QRectF({}, size()), m_halvings[level]);
    painter.restore();
}

std::optional<Colouring> Backdrop::lookAt(const MapPicture &placed, QPointF middle) const
{
    // A square that keeps clear of the hex's own lines, sampled as coarsely as shows its colour.
    constexpr int samples = 12;
    constexpr double side = 0.62;
    const QTransform toPixels = transform(placed).inverted();
    std::array<double, 5> sums{};
    int count = 0;
    for (int i = 0; i < samples * samples; ++i) {
        const int row = i / samples;
        const QPoint pixel =
            toPixels.map(middle + QPointF(i % samples + 0.5, row + 0.5) * side / samples - QPointF(side, side) / 2)
                .toPoint();
        if (!m_halvings.front().valid(pixel))
            continue;
        const QRgb colour = m_halvings.front().pixel(pixel);
        const std::array values{qRed(colour), qGreen(colour), qBlue(colour), qGray(colour),
                                qGray(colour) * qGray(colour)};
        std::ranges::transform(sums, values, sums.begin(), std::plus{});
        ++count;
    }
    if (count == 0)
        return std::nullopt;
    const auto mean = [&](std::size_t i) { return sums[i] / count; };
    return Colouring{qRound(mean(0)), qRound(mean(1)), qRound(mean(2)),
                     qRound(std::sqrt(std::max(0.0, mean(4) - mean(3) * mean(3))))};
}

} // namespace scoutmaster
