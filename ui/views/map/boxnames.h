#pragma once

#include "core/campaign/board/scenario.h"

#include <QPointF>

namespace scoutmaster {

/// The middle of each box's name, in map units: below the box, unless it would touch less somewhere else.
std::vector<QPointF> placeBoxNames(const Scenario &scenario);

} // namespace scoutmaster
