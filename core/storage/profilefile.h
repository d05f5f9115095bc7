#pragma once

#include "core/battle/tabletop/profile.h"

namespace scoutmaster {

/// Throws InputError.
TableProfile readProfile(std::string_view toml);
std::string profileText(const TableProfile &profile);
/// By name.
std::vector<std::pair<std::string_view, TableProfile>> bundledProfiles();

enum class TomlKind { Scenario, Tables, Period, Profile, Events };
/// What a file is meant as. Throws InputError if it is not TOML.
TomlKind kindOfToml(std::string_view toml);

} // namespace scoutmaster
