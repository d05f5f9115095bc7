#pragma once

#include "core/base/umpire/prompt.h"

#include <filesystem>
#include <set>

namespace scoutmaster {

/// Plays a campaign by post, and writes the keeper's save, a dispatch and its orders at each kind of halt.
/// Gives the questions at which the keeper's saves wait.
std::set<PromptKind> freezePost(const std::filesystem::path &folder);

} // namespace scoutmaster
