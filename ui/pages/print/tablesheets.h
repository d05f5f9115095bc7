#pragma once

// The parts of a briefing that are for the player's own rules.

#include "core/battle/tabletop/tablearmy.h"
#include "core/view/view.h"
#include "ui/pages/print/page.h"

namespace scoutmaster {

/// A table of the rules whose cells are words.
QString wordTableHtml(const Rules &rules, TableId id, const QString &title = {});
/// A side's units in the player's terms, with boxes for how the battle leaves each.
QString unitsHtml(const TableProfile &profile, const std::vector<TableUnit> &units, const Regiments &regiments);
QString labelsHtml(const TableProfile &profile, const std::vector<TableUnit> &units, Side side);
QString stakesHtml(const Board &board, const Engagement &battle);
/// His deployment, his temper, and the dice that play him. With a profile, he has units, whose labels are shown.
void addEnemysOrders(Page &page, const Board &board, const Engagement &battle, const std::vector<TableUnit> &units);

} // namespace scoutmaster
