// Who shoots at whom.
#pragma once

#include "core/battle/combat.h"

#include <functional>

namespace scoutmaster {

/// Whether the square is within the shooter's range and arc, whatever lies between.
bool inArc(const Battle &battle, const Base &shooter, Square square);
/// Any base blocks the way, but guns that are the `shooter` fire through distant light troops of the enemy's.
bool inSight(const Battle &battle, Square from, Square to, const Base *shooter = nullptr);
/// nullptr if it has nobody to shoot at, or cannot shoot.
const Base *targetOf(const Battle &battle, const Base &shooter);

struct AimedVolley {
    Volley volley;
    BaseId target;
    std::vector<BaseId> shooters; ///< The leading one first.
};

std::vector<AimedVolley> volleysOf(const Battle &battle, const std::function<bool(const Base &)> &fires);
/// By steady shot and guns, at those who have just charged their front.
std::vector<AimedVolley> closingFireAt(const Battle &battle, std::span<const BaseId> chargers);
/// All shooting is at the same moment, so a base that is routed still fires.
void shoot(Battle &battle, Umpire &umpire, const std::vector<AimedVolley> &volleys);

} // namespace scoutmaster
