#include "app/files/pictures.h"

#include "app/files/cameradata.h"
#include "app/files/files.h"
#include "core/base/limits.h"
#include "ui/common/text/wording.h"
#include "ui/views/map/picturepainter.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QDir>
#include <QImageReader>
#include <QMimeDatabase>
#include <QPainter>
#include <QStandardPaths>

namespace scoutmaster {
namespace {

std::shared_ptr<const PictureFile> pictureFileOf(const QByteArray &bytes)
{
    return std::make_shared<PictureFile>(PictureFile{
        QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().toStdString(), bytes.toStdString()});
}

/// Where formats 1 and 2 kept the picture of a game that was open.
QString shelfFor(const std::string &digest)
{
    // Through hexadecimal and back, so that whatever a save holds is a plain name.
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/scoutmaster/pictures/"
           + QByteArray::fromHex(QByteArray::fromStdString(digest)).toHex();
}

QByteArray asJpeg(QImage image)
{
    if (image.hasAlphaChannel()) {
        image.convertTo(QImage::Format_ARGB32_Premultiplied);
        QPainter painter(&image);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
        painter.fillRect(image.rect(), Qt::white);
    }
    QBuffer buffer;
    image.save(&buffer, "jpeg", 86);
    // Qt writes out again any text that it read with the image.
    return withoutCameraData(buffer.data());
}

} // namespace

std::shared_ptr<const PictureFile> cleanPicture(const QByteArray &bytes)
{
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer, "jpeg");
    // The orientation goes with the camera's data, so the pixels must be turned instead.
    const bool isTurned = bytes.startsWith("\xff\xd8") && reader.transformation() != QImageIOHandler::TransformationNone
                          && std::max(reader.size().width(), reader.size().height()) <= limits::keptPictureSide;
    QImage upright = isTurned ? readUpright(reader) : QImage();
    return pictureFileOf(upright.isNull() ? withoutCameraData(bytes) : asJpeg(std::move(upright)));
}

ImportedPicture readPictureFile(const QString &path)
{
    QFile file(path);
    openToRead(file, limits::pictureBytes);
    QImageReader reader(&file);
    const QByteArray format = reader.format();
    const QSize size = QByteArrayList{"png", "jpeg", "tiff", "webp"}.contains(format) ? reader.size() : QSize();
    if (size.isEmpty() && file.seek(0)) {
        const QMimeType type = QMimeDatabase().mimeTypeForData(&file);
        if (type.name().startsWith("image/") && !QImageReader::supportedMimeTypes().contains(type.name().toUtf8()))
            throw FileError(Text::tr("%1 is a picture in %2, which this build cannot read. Save it as PNG or JPEG.")
                                .arg(path, type.name().section('/', 1).section('-', -1).toUpper()));
    }
    if (size.isEmpty())
        throw FileError(Text::tr("%1 is not a picture in PNG, JPEG, TIFF or WebP.").arg(path));
    if (qint64{size.width()} * size.height() > limits::pictureMegapixels * qint64{1'000'000})
        throw FileError(
            Text::tr("%1 has more than the limit of %2 million pixels.").arg(path, number(limits::pictureMegapixels)));

    const bool tooLarge = std::max(size.width(), size.height()) > limits::keptPictureSide;
    if (tooLarge)
        reader.setScaledSize(
            size.scaled(limits::keptPictureSide, limits::keptPictureSide, Qt::KeepAspectRatio).expandedTo({1, 1}));
    QImage image = readUpright(reader);
    if (image.isNull())
        throw FileError(Text::tr("%1 cannot be read: %2.").arg(path, reader.errorString()));

    if (!tooLarge && (format == "png" || format == "jpeg") && file.size() <= qint64{limits::keptPictureBytes}) {
        file.seek(0);
        return {cleanPicture(file.readAll()), {}};
    }
    const QSize upright =
        reader.transformation().testFlag(QImageIOHandler::TransformationRotate90) ? size.transposed() : size;
    const QString notice =
        Text::tr("The picture was reduced from %1 × %2 to %3 × %4 pixels. Your own file is unchanged.")
            .arg(number(upright.width()), number(upright.height()), number(image.width()), number(image.height()));
    return {pictureFileOf(asJpeg(std::move(image))), tooLarge ? notice : QString()};
}

QString pictureNameFor(const QString &scenarioPath, const PictureFile &picture)
{
    return QFileInfo(scenarioPath).completeBaseName().left(50).replace('\\', '-') + '-' + qs(picture.digest).left(8)
           + (picture.bytes.starts_with("\x89PNG") ? ".png" : ".jpg");
}

std::shared_ptr<const PictureFile> pictureOfSave(const SavedPicture &saved)
{
    QByteArray bytes = QByteArray::fromBase64(QByteArray::fromStdString(saved.base64));
    if (QFile shelf(shelfFor(saved.digest)); bytes.isEmpty() && shelf.open(QIODevice::ReadOnly))
        bytes = shelf.readAll();
    // The digest stays, so that the picture comes back when the game returns to a machine that has it.
    return pictureFileOf(bytes)->digest == saved.digest ? cleanPicture(bytes)
                                                        : std::make_shared<PictureFile>(PictureFile{saved.digest, {}});
}

QString missingPictureNotice(const Scenario &scenario)
{
    const std::optional<MapPicture> &picture = scenario.map.picture;
    if (!picture || picture->isAtHand())
        return {};
    return Text::tr("The map's picture, %1, is missing or damaged. The map is drawn without it, and plays the same.")
        .arg(qs(picture->name));
}

} // namespace scoutmaster
