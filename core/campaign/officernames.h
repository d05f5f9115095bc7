#pragma once

#include "core/campaign/board/board.h"

namespace scoutmaster {

/// Whether anybody in the story, or still to come into it, has this name or this surname.
bool isNameInUse(const Scenario &scenario, const Story &story, const std::string &name);
/// One that nobody in the story has, from the scenario's names for that side or else in the tongue of the period
/// that is most like the country's. It is the same in every game of a scenario.
std::string nameForPost(const Scenario &scenario, const Story &story, Side side, std::string_view post);
/// The same for the same name.
std::uint64_t seedOfName(std::string_view name);

} // namespace scoutmaster
