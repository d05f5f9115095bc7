#pragma once

#include "core/atlas/layout.h"

namespace scoutmaster {

/// Between each town and its neighbours, by the easiest ground and through the lesser towns, with bridges.
void layRoads(MapLayout &layout, const std::vector<LocationId> &towns);

} // namespace scoutmaster
