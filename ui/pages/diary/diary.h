#pragma once

#include "core/session/game.h"
#include "ui/pages/print/page.h"
#include "ui/pages/prose/narrative.h"

namespace scoutmaster {

/// The whole campaign so far: its opening, the story of each month with its battles, the people, the review, and the
/// full record as an appendix.
Page diaryPage(const Game &game, const PrintOptions &options);

/// From a new sheet, with its map as the first picture, and a page for each of its battles.
void addMonthsNarrative(Page &page, const Game &game, int month, const MonthTale &tale);

} // namespace scoutmaster
