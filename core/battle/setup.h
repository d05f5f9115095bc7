// What a battle's scenario fixes, and a campaign leaves to the dice.
#pragma once

#include "core/battle/battle.h"

namespace scoutmaster {

struct CorpsListing {
    std::string name; ///< As its regiments give it.
    General commander;
};

struct BattleSetup {
    int scale = 1; ///< The least.
    std::optional<Side> attacker;
    PerSide<std::optional<Plan>> plan;
    PerSide<std::vector<CorpsListing>> corps;
    std::optional<ItemKind> ownGround; ///< What the player's whole row is.
};

/// Gives a battle that has been drawn up its plans and its commanders.
void takeUpSetup(Battle &battle, const BattleSetup &setup);

} // namespace scoutmaster
