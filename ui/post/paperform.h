// For a player who has no computer.
#pragma once

#include "core/session/game.h"
#include "ui/pages/print/page.h"

namespace scoutmaster {

/// A dispatch that wants orders: the last month's sheet or the briefing, any letters, a map with numbers, and a form.
Page paperDispatch(const Game &dispatch, const PrintOptions &options);

} // namespace scoutmaster
