#pragma once

#include "core/session/game.h"

#include <functional>
#include <unordered_map>

namespace scoutmaster {

constexpr int saveFormat = 1;

/// What a save holds of its map's picture.
struct SavedPicture {
    std::string digest;
    std::string base64; ///< Empty where the picture is kept elsewhere.
};
using PictureFinder = std::function<std::shared_ptr<const PictureFile>(const SavedPicture &)>;

/// A picture is only named, unless its bytes are given here.
std::string saveText(const GameRecord &record, std::string_view pictureInBase64 = {});

using KeptTexts = std::unordered_map<std::shared_ptr<const void>, std::string>;

/// Gives saveText() of one game again and again, making anew only the text of what has changed.
class SaveWriter
{
public:
    /// Valid until the next call.
    std::string_view text(const GameRecord &record);

private:
    KeptTexts m_kept;
    std::string m_text;
};

/// Throws InputError for a file that is damaged, foreign or of a newer format.
GameRecord readSave(std::string_view json, const PictureFinder &findPicture = {});

/// The state alone. Two states are the same exactly when this is.
std::string stateText(const State &state);

} // namespace scoutmaster
