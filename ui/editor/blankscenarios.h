// What a new scenario starts with.
#pragma once

#include "core/campaign/scenario.h"

namespace scoutmaster {

Scenario blankHexScenario();
Scenario blankBoxScenario();
/// With an ordinary army list, so that the enemy needs no work to begin with.
HostListing stockHost(int number);
General stockGeneral(int number);

} // namespace scoutmaster
