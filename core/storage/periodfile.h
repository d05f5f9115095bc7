#pragma once

#include "core/army/period.h"

namespace scoutmaster {

/// The bundled periods, by name.
const std::map<std::string_view, Period> &periods();
/// An empty name gives the standard one.
const Period &periodNamed(std::string_view name = {});

} // namespace scoutmaster
