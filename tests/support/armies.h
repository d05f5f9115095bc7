// Armies and simple players for battles.
#pragma once

#include "core/opponent/policy.h"

namespace scoutmaster {

/// Keilig's regiments, each this percentage of its strength.
Regiments keiligsArmy(int percent = 100);
/// These men, in equal regiments of about this size.
Regiments armyOfOneArm(const Troops &troops, int men, int regiment);
/// Pistols, a few dragoons and guns, and the rest foot in regiments of about this size.
Regiments ordinaryArmy(int men, int percentMounted, int regiment);
/// The player's army awaits one just like it, with this ground all along its row.
std::shared_ptr<const Scenario> defenceOf(const Regiments &army, ItemKind ground);
/// Any types, grades and qualities, with about this many men.
Regiments mixedArmy(Generator &generator, int men);
std::shared_ptr<const Scenario> battleOf(const Regiments &own, const Regiments &enemy, Terrain terrain = Terrain::Open);

/// At the choice of how to fight, with the armies met in these postures.
State encounterOf(const Regiments &own, const Regiments &enemy, PerSide<Posture> posture, std::uint64_t seed,
                  Terrain terrain = Terrain::Open);
State valley(std::uint64_t seed);

/// Plays it out under the officers. `shotOn` is 0 if there was never a shot.
struct EncounterResult {
    std::optional<Side> winner;
    int shotOn = 0;
};
EncounterResult fightEncounter(State state);

/// No two bases in one square, and every man on a base.
void expectSound(const Battle &battle);

/// Spends every pip on any legal move or rally of a line, regiment or base.
Player randomOrders(std::uint64_t seed);
/// Sends the largest formations as far straight ahead as they can go, every bound.
Answer straightAhead(const View &view, const Prompt &prompt);

} // namespace scoutmaster
