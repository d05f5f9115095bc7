// The [map] of a scenario file. Only storage's own sources include this.
#pragma once

#include "core/map/map.h"
#include "core/storage/tomlreading.h"

namespace scoutmaster {

Map readMap(const TomlValue &value);

/// "column,row" from 0, or the name of a box or centre.
LocationId readPlace(const Map &map, const TomlValue &value);
/// Likewise, but not water.
LocationId readLand(const Map &map, const TomlValue &value);

} // namespace scoutmaster
