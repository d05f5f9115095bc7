#pragma once

#include <filesystem>

namespace scoutmaster {

/// Plays a campaign by post, and writes the keeper's save, a dispatch and its orders at each kind of halt.
void freezePost(const std::filesystem::path &folder);

} // namespace scoutmaster
