// From two rosters to two armies drawn up on the field.
#pragma once

#include "core/battle/battle.h"

#include <functional>

namespace scoutmaster {

/// Both sides in a period deployment: foot in the centre in two lines, guns beside them, horse on the wings,
/// dragoons in cover. The field is widened if they need it.
Battle drawUp(std::shared_ptr<const Rules> rules, const Ground &ground, const PerSide<General> &generals,
              const PerSide<Regiments> &regiments, Side closer, int scale);

std::vector<BaseId> basesOfUnit(const Battle &battle, int unit);
/// Whether a regiment may be deployed this far from where it stands.
bool mayRedeploy(const Battle &battle, std::span<const BaseId> regiment, Square offset);
void redeploy(Battle &battle, std::span<const BaseId> regiment, Square offset);

/// Enemy horse come on at the edge on the player's left or right, as a corps of their own.
void addFlankers(Battle &battle, int men, bool onLeft);

/// The base that stands nearest the middle of a corps, among those that pass the test.
BaseId middleOfCorps(const Battle &battle, int corps, const std::function<bool(const Base &)> &suits);

} // namespace scoutmaster
