#pragma once

#include "core/campaign/board/scenario.h"

namespace scoutmaster {

constexpr std::string_view standardPeriod = "pike-and-shot";

/// What a file leaves out is as in the standard period, and its words are added to those. Throws InputError.
std::shared_ptr<const Period> readPeriod(std::string_view toml);
/// The standard one first.
std::vector<std::string_view> periodNames();
/// Of a bundled period. Empty if there is none of that name.
std::string_view periodText(std::string_view name);
/// A bundled one. An empty name gives the standard one.
const Period &periodNamed(std::string_view name = {});
const Period &periodOf(const Scenario &scenario);

/// Puts a scenario into the bundled period of this name or, if there is none, the one that this text describes. Its
/// own changes to the tables stay. Throws InputError.
void setPeriod(Scenario &scenario, std::string_view nameOrText);

} // namespace scoutmaster
