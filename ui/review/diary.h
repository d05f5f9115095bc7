#pragma once

#include "core/session/game.h"
#include "ui/print/page.h"

namespace scoutmaster {

/// The whole campaign so far: its opening, each month with its notes and battles, and the review.
Page diaryPage(const Game &game, const PrintOptions &options);

} // namespace scoutmaster
