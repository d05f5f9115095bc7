// What each of two generals believed of the other, beside the truth. `believer` and `other` are their boards at the end
// of one month.
#pragma once

#include "core/campaign/board/board.h"
#include "ui/common/art/figure.h"
#include "ui/views/map/mapsheet.h"

namespace scoutmaster {

/// Whether an army of this board marched that month.
bool anArmyMarched(const Board &board);
/// The believer's map, with the other's true marches over it. Both generals get the same part of the country.
Figure beliefFigure(const Board &believer, const Board &other, const MapSheet &sheet, QSize size);
/// Where the other's armies were and how strong, and what they were taken for.
QString beliefCaption(const Board &believer, const Board &other);

} // namespace scoutmaster
