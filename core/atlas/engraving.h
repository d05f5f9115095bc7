#pragma once

#include "core/atlas/layout.h"

namespace scoutmaster {

/// Letters the seas, rivers, woods and hills where there is room, and adds the ship and the country between boxes. The
/// map must have its names and roads.
void engrave(MapLayout &layout);

} // namespace scoutmaster
