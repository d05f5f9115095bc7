// Where a game begins, and how it goes from step to step.
#pragma once

#include "core/campaign/agenda/step.h"

namespace scoutmaster {

State openingState(const std::shared_ptr<const Scenario> &scenario, std::shared_ptr<const Rules> rules,
                   std::uint64_t seed);
/// Likewise, but the campaign's hosts are a second general's armies.
State openingOfGenerals(const std::shared_ptr<const Scenario> &campaign, const std::shared_ptr<const Rules> &rules,
                        std::uint64_t seed);
/// Takes the first task off the agenda and carries it out. The game is over when the agenda is empty.
void runStep(State &state, Umpire &umpire);

} // namespace scoutmaster
