#pragma once

#include "core/base/tables/rules.h"

#include <memory>

namespace scoutmaster {

/// Tables that a player could have typed. One cell in `rarity` is drawn from the whole of its limits, and as often
/// from their very ends as from between. Some bands are swallowed by their neighbours.
std::shared_ptr<const Rules> drawnRules(std::uint64_t seed, int rarity);

} // namespace scoutmaster
