// A save is a JSON object, and then a line for each change since: a JSON Patch, as in RFC 6902.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string_view>

namespace scoutmaster {

constexpr std::string_view programName = "scoutmaster";

/// Discarded unless it is JSON, and not nested too deeply.
nlohmann::json parsedJson(std::string_view text);

/// The object with its changes made, in a format that this release knows. A last line that was never finished is passed
/// over. Throws InputError.
nlohmann::json parseSave(std::string_view text);

/// Only as a save has them: values added, removed and replaced. Throws InputError, naming `key`.
void applyPatch(nlohmann::json &document, nlohmann::json patch, std::string_view key);

} // namespace scoutmaster
