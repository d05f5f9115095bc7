// From two rosters to two armies drawn up on the field.
#pragma once

#include "core/battle/battle.h"

#include <functional>

namespace scoutmaster {

/// In UD from a side's edge.
constexpr int deploymentDepth = 6;

/// Both sides in a period deployment: foot in the centre in two lines, guns beside them, horse on the wings,
/// dragoons in cover. The field is widened if they need it. An army whose regiments all have posts stands at those.
Battle drawUp(std::shared_ptr<const Rules> rules, const Ground &ground, const PerSide<General> &generals,
              const PerSide<Regiments> &regiments, Side closer, int scale);

/// Whether a regiment may be deployed this far from where it stands.
bool mayRedeploy(const Battle &battle, std::span<const BaseId> regiment, Square offset);
void redeploy(Battle &battle, std::span<const BaseId> regiment, Square offset);

void joinCorps(Battle &battle, int unit, int corps);

/// The base that stands nearest the middle of a corps, among those that pass the test.
BaseId middleOfCorps(const Battle &battle, int corps, const std::function<bool(const Base &)> &suits);
/// How far they are above or below the common run of their kind.
int meritOf(const Troops &troops);

} // namespace scoutmaster
