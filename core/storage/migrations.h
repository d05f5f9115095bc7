// How a save of an earlier format becomes one of today's. docs/files.md says when and how to add a step.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <span>
#include <string_view>

namespace scoutmaster {

struct Scenario;

/// Turns the JSON of one format into that of the next. It may use at() freely: what that throws means a damaged save.
using Migration = void (*)(nlohmann::json &save);

/// The first leads from format 1 to format 2.
std::span<const Migration> migrations();

/// A scenario of format 1 had no period, and every valley was drawn as of one. Empty for the standard one.
std::string_view periodIfUnnamed(const Scenario &scenario);

/// Takes every step from this format on. Throws InputError.
void migrate(nlohmann::json &save, int format, std::span<const Migration> steps = migrations());

} // namespace scoutmaster
