#pragma once

#include "ui/common/document/gamestore.h"

namespace scoutmaster {

/// All or nothing. Empty if it reached the disk, or else the cause.
QString writeWhole(const QString &path, QByteArrayView bytes);

/// For a file too large to hold in memory first. All or nothing, also if `fill` throws. Throws FileError.
void streamFile(const QString &path, const FileFiller &fill);

FileError cannotRead(const QString &path, const QString &cause);
FileError cannotWrite(const QString &path, const QString &cause);

} // namespace scoutmaster
