#pragma once

#include "core/session/game.h"

namespace scoutmaster {

constexpr int saveFormat = 1;

std::string saveText(const GameRecord &record);
/// Throws InputError for a file that is damaged, foreign or of a newer format.
GameRecord readSave(std::string_view json);

/// The state alone. Two states are the same exactly when this is.
std::string stateText(const State &state);

} // namespace scoutmaster
