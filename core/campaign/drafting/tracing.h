#pragma once

// Terrain proposed from a picture.

#include "core/map/map.h"

#include <array>
#include <map>

namespace scoutmaster {

/// How a hex looks on the picture: its mean red, green and blue, and how far its brightness varies.
using Colouring = std::array<int, 4>;

/// For each place, the terrain of the example that looks most like it. A place without a look stays as it is.
std::vector<Terrain> proposeTerrain(const Map &map, const std::vector<std::optional<Colouring>> &colourings,
                                    const std::vector<LocationId> &examples);

} // namespace scoutmaster
