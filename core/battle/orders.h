// Pips, and spending them. The player, his officers and the enemy all give their orders here.
#pragma once

#include "core/battle/combat.h"
#include "core/battle/movement.h"

namespace scoutmaster {

void rollPips(Battle &battle, Umpire &umpire, Side side);

/// Pays for a legal move and makes it. Troops that it charges may evade.
void makeMove(Battle &battle, Umpire &umpire, std::span<const BaseId> group, const Move &move);

struct Clash {
    BaseId attacker;
    BaseId defender;
    Melee melee;
};

/// The melees that a move would begin if nobody evaded. The battle is left as it was found.
std::vector<Clash> clashesAfter(Battle &battle, std::span<const BaseId> group, const Move &move);

bool mayRally(const Battle &battle, const Base &base);
/// The least that the die must show.
int rallyTarget(const Battle &battle, const Base &base);
void rally(Battle &battle, Umpire &umpire, BaseId id);
/// With a line of its own in the journal.
void rallyAndTell(Battle &battle, Umpire &umpire, BaseId id);

/// Once a bound, a commander may ride to any base of his corps.
bool mayJoin(const Battle &battle, const Base &base);
void joinCommander(Battle &battle, BaseId id);

} // namespace scoutmaster
