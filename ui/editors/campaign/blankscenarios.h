// What a new scenario, and each thing put into one, starts with.
#pragma once

#include "core/campaign/board/scenario.h"

namespace scoutmaster {

Scenario blankHexScenario();
Scenario blankBoxScenario();
/// With an ordinary army list, so that the enemy needs no work to begin with.
HostListing defaultHost(int number);
General defaultGeneral(int number);
CentreSite defaultCentre(CentreKind kind, int number);
/// A garrison or a name that is still the stock one for its kind follows the change.
void changeCentreKind(Scenario &scenario, LocationId place, CentreKind kind);

} // namespace scoutmaster
