// What a set-piece battle adds to the field: bounds, pips, commanders who ride, and outflankers.
#pragma once

#include "core/battle/forming.h"
#include "core/battle/melee.h"
#include "core/battle/orders.h"
#include "core/battle/shooting.h"

namespace scoutmaster {

/// Fugitives run on, pursuers may come back, and the side whose bound it is dresses its ranks.
void openBound(Battle &battle, Umpire &umpire);
void rollPips(Battle &battle, Umpire &umpire, Side side);
/// It is the bases' only one in this bound.
void payForOrder(Battle &battle, std::span<const BaseId> group, int pips);
/// Pays for a legal move and makes it.
void moveOnPips(Battle &battle, Umpire &umpire, std::span<const BaseId> group, const Move &move);
/// Likewise for these two.
void payForRally(Battle &battle, int unit);
void reformOnPips(Battle &battle, int unit, const Array &array);
int pipsToReform(const Battle &battle, int unit);
bool mayReform(const Battle &battle, int unit, const Array &array);

/// Once a bound, a commander may ride to any base of his corps.
bool mayJoin(const Battle &battle, const Base &base);
void joinCommander(Battle &battle, BaseId id);

/// Both sides' volleys, if the bound's shooting were now.
std::vector<AimedVolley> volleysNow(const Battle &battle);
/// Those of the bound, in which a melee is fought again in every second.
void fightMelees(Battle &battle, Umpire &umpire);

/// Enemy horse come on at the edge on the player's left or right, as a corps of their own.
void addFlankers(Battle &battle, int men, bool onLeft);

} // namespace scoutmaster
