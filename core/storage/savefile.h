#pragma once

#include "core/session/game.h"

#include <functional>

namespace scoutmaster {

constexpr int saveFormat = 3;

/// What a save holds of its map's picture.
struct SavedPicture {
    std::string digest;
    std::string base64; ///< Empty if the save only names it.
};
using PictureFinder = std::function<std::shared_ptr<const PictureFile>(const SavedPicture &)>;

/// A picture is only named, unless its bytes are given here. Throws InputError for a figure that readSave() would
/// refuse.
std::string saveText(const GameRecord &record, std::string_view pictureInBase64 = {});

/// Throws InputError for a file that is damaged, foreign or of a newer format.
GameRecord readSave(std::string_view json, const PictureFinder &findPicture = {});

} // namespace scoutmaster
