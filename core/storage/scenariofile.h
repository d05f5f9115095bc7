#pragma once

#include "core/campaign/scenario.h"

namespace scoutmaster {

/// Throws InputError.
std::shared_ptr<const Scenario> readScenario(std::string_view toml);

std::vector<std::string_view> bundledScenarioNames();
/// nullptr if there is none of that name.
std::shared_ptr<const Scenario> bundledScenario(std::string_view name);

} // namespace scoutmaster
