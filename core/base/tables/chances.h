// The chances that a table gives, before anything is added to the roll.
#pragma once

#include "core/base/tables/rules.h"

namespace scoutmaster {

// Natural rolls that fail whatever the target.
constexpr int heavyLossFrom = 17;
constexpr int blunderRoll = 12;

/// One for each row. Empty if no die or card picks the row.
std::vector<double> rowChances(const Table &table);

/// Where a cell is a target for the dice, the chance of making it.
std::optional<double> cellChance(const Table &table, const TableRow &row, int cell);

} // namespace scoutmaster
