// The files of map pictures.
#pragma once

#include "core/storage/savefile.h"
#include "ui/document/gamestore.h"

namespace scoutmaster {

/// PNG, JPEG, TIFF or WebP. A PNG or JPEG of moderate size is kept byte for byte, and any other becomes a JPEG.
/// Throws FileError.
ImportedPicture readPictureFile(const QString &path);
/// The name under which a scenario of this name keeps its picture. Another picture gets another, so none is replaced.
QString pictureNameFor(const QString &scenarioPath, const PictureFile &picture);

/// Puts a copy in the data folder, where an autosave finds it, unless it is there already. Throws FileError.
void shelvePicture(const PictureFile &picture);
/// From the save itself, or else from the data folder. Its bytes are empty if neither has it whole.
std::shared_ptr<const PictureFile> pictureOfSave(const SavedPicture &saved);

/// Empty unless the scenario names a picture that is not at hand.
QString missingPictureNotice(const Scenario &scenario);

} // namespace scoutmaster
