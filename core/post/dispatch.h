#pragma once

#include "core/session/postbook.h"

namespace scoutmaster {

/// A save that is made from one side's view and journal alone. Once the campaign is over it is the whole game, but for
/// what the keeper has written for himself.
GameRecord dispatchOf(const GameRecord &game, Envelope envelope);

/// Without the lines that whoever has the file wrote into it.
Journal withoutNotes(Journal journal);

} // namespace scoutmaster
