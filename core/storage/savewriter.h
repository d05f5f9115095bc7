// The parts of savefile.cpp that serve Scoutmaster itself, and are not offered to other programs.
#pragma once

#include "core/session/game.h"

#include <string>
#include <unordered_map>

namespace scoutmaster {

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

/// The state alone. Two states are the same exactly when this is.
std::string stateText(const State &state);

} // namespace scoutmaster
