// Armies and simple players for battles.
#pragma once

#include "core/opponent/policy.h"

namespace scoutmaster {

/// Keilig's regiments, each this percentage of its strength.
Regiments keiligsArmy(int percent = 100);
/// Any types, grades and qualities, with about this many men.
Regiments mixedArmy(Generator &generator, int men);
std::shared_ptr<const Scenario> battleOf(const Regiments &own, const Regiments &enemy, Terrain terrain = Terrain::Open);

/// Spends every pip on any legal move or rally of a line, regiment or base.
Player randomOrders(std::uint64_t seed);
/// Sends the largest formations as far straight ahead as they can go, every bound.
Answer straightAhead(const View &view, const Prompt &prompt);

} // namespace scoutmaster
