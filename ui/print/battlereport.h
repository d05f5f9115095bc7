#pragma once

#include "core/campaign/board.h"
#include "ui/print/page.h"

namespace scoutmaster {

QString battleName(const Scenario &scenario, LocationId place);
/// The field, the losses by regiment, and what the player believed beside what was there.
void addBattleReport(Page &page, const Board &board, int battle);
Page battleReportPage(const Board &board, int battle, const PrintOptions &options);

} // namespace scoutmaster
