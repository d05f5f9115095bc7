// A general's plan for the day, and when he gives it up.
#pragma once

#include "core/base/umpire/umpire.h"
#include "core/battle/battle.h"

namespace scoutmaster {

/// What is added to the roll for it, whatever the ground.
Modifiers planModifiers(const PerSide<Regiments> &regiments, Side side, std::optional<Temper> temper);
/// The enemy's is rolled under seal, and told after the battle.
void choosePlan(Battle &battle, Umpire &umpire, Side side, std::optional<Temper> temper);
/// Hold, if the plan keeps this corps where it stands until the enemy comes to it; or else Advance.
Script scriptByPlan(const Battle &battle, const Corps &corps);
bool isBeaten(const Battle &battle, Side side);

} // namespace scoutmaster
