// The counterpart of mapreading.h. Only storage's own sources include this.
#pragma once

#include "core/campaign/board/scenario.h"

namespace scoutmaster {

/// The keys of the [map] section.
std::string mapToml(const Map &map, const std::vector<CentreSite> &centres);
/// A box's name or a hex's "column,row", in quotation marks.
std::string placeToml(const Map &map, LocationId place);

} // namespace scoutmaster
