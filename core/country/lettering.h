#pragma once

#include "core/country/names.h"
#include "core/country/plan.h"

namespace scoutmaster {

/// Names for the chief river and the broadest woods, hills and waters, clear of the centres and of each other.
std::vector<MapLabel> letteringFor(const CountryPlan &plan, Namer &namer, const std::string &river);

} // namespace scoutmaster
