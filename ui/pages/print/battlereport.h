#pragma once

#include "core/session/game.h"
#include "ui/pages/print/page.h"

namespace scoutmaster {

/// By its position in Board::battles, which for the one at hand is one past the last.
QString battleName(const Board &board, int battle, LocationId place);
QString battleName(const Board &board, int battle);
/// Both sides', by regiment.
QString lossesTables(const PastBattle &battle);

/// The field, the course of the day, the losses by regiment, and what the player believed beside what was there.
void addBattleReport(Page &page, const Game &game, int battle);
Page battleReportPage(const Game &game, int battle, const PrintOptions &options);

} // namespace scoutmaster
