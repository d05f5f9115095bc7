#pragma once

#include "core/session/game.h"
#include "ui/pages/print/page.h"
#include "ui/pages/prose/narrative.h"

namespace scoutmaster {

/// The whole campaign so far: its opening, the story of each month with its battles, the people, the review, and
/// whatever appendix the options ask for.
Page diaryPage(const Game &game, const PrintOptions &options);

/// A book's pictures are small, and its maps closed in. A site has the whole map, to step through the year.
enum class DiaryForm { Book, Site };

/// With its map as the first picture, and then each of its battles.
void addMonthsNarrative(Page &page, const Game &game, int month, const MonthTale &tale, DiaryForm form);

} // namespace scoutmaster
