#pragma once

// The profile of the player's table, and armies in its terms.

#include "core/battle/tabletop/tablearmy.h"

#include <QStringList>

namespace scoutmaster {

/// None if he counts in men.
std::optional<TableProfile> playersProfile();
void keepPlayersProfile(const std::optional<TableProfile> &profile);

/// What it is in his rules: "veteran cuirassiers".
QString hisTroopsName(const TableProfile &profile, const Troops &troops);
/// "large, 36 figures". Empty if all units are alike.
QString hisSizeName(const TableProfile &profile, const TableUnit &unit);
/// From the best to the worst, one for each mark.
QStringList markNames(const TableProfile &profile, const TableUnit &unit);
/// The scale, and how near the table comes to the true odds and balance of arms.
QString scaleText(const Rules &rules, const TableProfile &profile, const TableArmies &armies,
                  const PerSide<Regiments> &regiments);

} // namespace scoutmaster
