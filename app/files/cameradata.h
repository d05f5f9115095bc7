// Takes out of a picture's file all that is not the picture, without decoding it, so that no pixel changes.
#pragma once

#include <QByteArray>

namespace scoutmaster {

/// Drops EXIF, XMP, comments, text, thumbnails and whatever follows the end. Empty if it is neither PNG nor JPEG.
QByteArray withoutCameraData(const QByteArray &file);

} // namespace scoutmaster
