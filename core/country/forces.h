// The armies and terms of a campaign that the program makes, once it has its centres.
#pragma once

#include "core/country/balance.h"
#include "core/country/names.h"

namespace scoutmaster {

std::vector<std::string> townsOf(const Scenario &scenario, Owner owner);
/// The period's army and hosts. `namer` names the player's side.
void raiseForces(Scenario &scenario, const CountryBalance &balance, LocationId camp, Namer &namer, Namer &foes);
void setTerms(Scenario &scenario, const CountryBalance &balance);

} // namespace scoutmaster
