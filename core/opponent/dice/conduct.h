#pragma once

#include <vector>

namespace scoutmaster {

/// The positions of the tries that he keeps: the widest margins that succeed, the earlier on a tie. In order.
std::vector<int> widestMargins(const std::vector<int> &margins, int limit);

} // namespace scoutmaster
