#pragma once

#include "core/session/game.h"
#include "ui/print/page.h"

namespace scoutmaster {

QString battleName(const Scenario &scenario, LocationId place);
/// The field, the course of the day, the losses by regiment, and what the player believed beside what was there.
void addBattleReport(Page &page, const Game &game, int battle);
Page battleReportPage(const Game &game, int battle, const PrintOptions &options);

} // namespace scoutmaster
