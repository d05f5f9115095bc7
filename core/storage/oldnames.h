#pragma once

#include "core/session/game.h"

namespace scoutmaster {

/// The journals of formats 1 and 2 knew people only by name. This gives each the id of the likeliest man of that name.
void identifyPeople(GameRecord &record);

} // namespace scoutmaster
