#pragma once

#include "ui/common/art/figure.h"

#include <cstdint>

namespace scoutmaster {

/// A shield, always the same for the same seed, that keeps metal off metal and colour off colour.
Figure armsFigure(std::uint64_t seed);

} // namespace scoutmaster
