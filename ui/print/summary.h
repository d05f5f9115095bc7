#pragma once

#include "core/session/game.h"
#include "ui/print/page.h"

namespace scoutmaster {

/// The summaries of these months, counted from 0, each from a new sheet. The present month is shown as far as it has
/// gone.
Page summaryPage(const Game &game, Bounds months, const PrintOptions &options);

} // namespace scoutmaster
