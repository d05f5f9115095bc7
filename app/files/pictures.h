// The files of map pictures.
#pragma once

#include "core/storage/savefile.h"
#include "ui/common/document/gamestore.h"

namespace scoutmaster {

/// A PNG or JPEG, upright and with nothing but the picture in it, under the digest of what is left. One that is so
/// already comes back byte for byte. It looks as it always did under a map, so its pins still hold.
std::shared_ptr<const PictureFile> cleanPicture(const QByteArray &bytes);
/// PNG, JPEG, TIFF or WebP, as a clean picture. All but a PNG or JPEG of moderate size become a JPEG. Throws FileError.
ImportedPicture readPictureFile(const QString &path);
/// The name under which a scenario of this name keeps its picture. Another picture gets another, so none is replaced.
QString pictureNameFor(const QString &scenarioPath, const PictureFile &picture);

/// From the save itself, or else from the data folder. Its bytes are empty if neither has it whole.
std::shared_ptr<const PictureFile> pictureOfSave(const SavedPicture &saved);

/// Empty unless the scenario names a picture that is not at hand.
QString missingPictureNotice(const Scenario &scenario);

} // namespace scoutmaster
