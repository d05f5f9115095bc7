#pragma once

#include "core/battle/tabletop/tablearmy.h"

#include <QWidget>

#include <functional>

namespace scoutmaster {

/// A row for each unit, with a tick for how the battle left it. `changed` hears the men that each regiment has lost.
QWidget *unitTicks(const TableProfile &profile, const std::vector<TableUnit> &units, int regiments,
                   const std::function<void(const std::vector<int> &)> &changed);

} // namespace scoutmaster
