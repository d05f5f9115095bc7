#pragma once

// A siege and its choices, in words and exact odds.

#include "core/campaign/chapters/siege/siege.h"
#include "ui/common/text/catalogue.h"

#include <QStringList>

namespace scoutmaster {

/// A choice, with its headline chance, and all that follows from it.
OptionText workText(const Board &board, const Siege &siege, SiegeWork work);
OptionText defenceText(const Board &board, const Siege &siege, Defence defence);

QString siegeTitle(const Board &board, const Siege &siege);
/// The garrison, the governor and the hope of relief, or how it ended.
QStringList siegeLines(const Board &board, const Siege &siege);

} // namespace scoutmaster
