#pragma once

#include "core/session/game.h"
#include "ui/pages/print/page.h"

#include <map>

namespace scoutmaster {

constexpr int printedMapPixels = 2000;

std::map<int, Journal> entriesByMonth(const Game &game);
/// The summary of a month, counted from 0, from a new sheet unless 0 pixels leave out its map. The present month is
/// shown as far as it has gone.
void addMonth(Page &page, const Game &game, int month, const Journal &entries, int mapPixels);
Page summaryPage(const Game &game, int month, const PrintOptions &options);

} // namespace scoutmaster
