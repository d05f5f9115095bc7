// The parts of savefile.cpp that serve Scoutmaster itself, and are not offered to other programs.
#pragma once

#include "core/session/game.h"

#include <string>

namespace scoutmaster {

/// A game as its save holds it, kept so that only what changes need be written. Throws InputError as saveText() does.
class SavedGame
{
public:
    explicit SavedGame(GameRecord record);

    const GameRecord &record() const { return m_record; }
    /// The line that, added to the save of the earlier game, makes it a save of this one. It is empty if they are the
    /// same. There is none if the save must be written anew: for another game, or so that a photograph is really gone.
    std::optional<std::string> changesSince(const SavedGame &earlier) const;

private:
    struct Outline;

    GameRecord m_record;
    std::shared_ptr<const Outline> m_outline;
};

/// The state alone. Two states are the same exactly when this is.
std::string stateText(const State &state);

} // namespace scoutmaster
