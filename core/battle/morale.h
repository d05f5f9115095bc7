// Morale, flight and pursuit.
#pragma once

#include "core/base/dice/odds.h"
#include "core/base/umpire/umpire.h"
#include "core/battle/battle.h"

namespace scoutmaster {

enum class Nerve { Breaks, GivesGround, Stands };

constexpr auto wordsOf(Nerve)
{
    return words("morale", "breaks", "gives_ground", "stands");
}

/// Of each Nerve, if it had to test now for this cause.
Odds moraleOdds(const Battle &battle, int unit, Shock cause);
/// Every regiment that has cause tests, once in a bound, and then those whom their flight shakes.
void testMorale(Battle &battle, Umpire &umpire);
/// It leaves the field as a body. Its neighbours are shaken, and the horse who broke it may pursue.
void flee(Battle &battle, Umpire &umpire, int unit);
/// The chance that these horse would pursue.
double chanceOfPursuit(const Battle &battle, int unit);
/// At the start of a side's bound: its fugitives run on, and its pursuers may come back.
void moveCrowds(Battle &battle, Umpire &umpire, Side side);
/// The way that a crowd of this regiment runs.
Facing headingOf(const Unit &unit);

} // namespace scoutmaster
