// Moving and rallying. The player, his officers and the enemy all give their orders here.
#pragma once

#include "core/battle/combat.h"
#include "core/battle/movement.h"
#include "core/battle/shooting.h"

namespace scoutmaster {

/// Makes a legal move. Troops that it charges may evade, or fire as it comes if `usesLoad` says of their regiment that
/// it can. Says whether it was a charge.
bool makeMove(Battle &battle, Umpire &umpire, std::span<const BaseId> group, const Move &move,
              const std::function<bool(int)> &usesLoad = {});

bool mayEvade(const Battle &battle, int unit);

struct Clash {
    BaseId attacker;
    BaseId defender;
    Melee melee;
};

/// The melees that a move would begin if nobody evaded. The battle is left as it was found.
std::vector<Clash> clashesAfter(Battle &battle, std::span<const BaseId> group, const Move &move);

/// A rally is the regiment's order for the bound.
bool mayRally(const Battle &battle, int unit);
/// The least that the die must show.
int rallyTarget(const Battle &battle, int unit);
/// Every base that has lost cohesion gets a point back, or none does. Says whether they did.
bool rally(Battle &battle, Umpire &umpire, int unit);
/// With a line of its own in the journal.
void rallyAndTell(Battle &battle, Umpire &umpire, int unit);

} // namespace scoutmaster
