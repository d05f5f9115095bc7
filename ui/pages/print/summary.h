#pragma once

#include "core/session/game.h"
#include "ui/pages/print/page.h"

namespace scoutmaster {

/// A month, counted from 0, on one sheet like a newsbook. Only the player's own words can make it longer, for they are
/// never cut.
Page summaryPage(const Game &game, int month, const PrintOptions &options);

} // namespace scoutmaster
