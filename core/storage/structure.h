#pragma once

#include "core/session/game.h"

namespace scoutmaster {

/// Throws InputError unless every reference in the record leads somewhere. It does not judge legality,
/// so that a game saved under an earlier ruling still opens.
void checkStructure(const GameRecord &record);
/// The same, for the present moment alone.
void checkState(const State &state);
void checkUndoTrail(const GameRecord &record);
void checkSequel(const Scenario &scenario, const Sequel &sequel);

} // namespace scoutmaster
