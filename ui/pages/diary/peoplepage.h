#pragma once

#include "core/session/game.h"
#include "ui/pages/print/page.h"

namespace scoutmaster {

/// Every officer who has been met, with his arms and what he has done, and then the player's regiments. From a new
/// sheet.
void addPeople(Page &page, const Game &game);

} // namespace scoutmaster
