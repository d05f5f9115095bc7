// The cunning commander, who looks ahead. He plays each script for one corps out by the real rules, with dice of his
// own, keeps the best, and goes on to the next corps: Churchill and Buro's Portfolio Greedy Search.
#pragma once

#include "core/battle/battle.h"

namespace scoutmaster {

/// Of the whole search in one bound. It is a count, and not a time, so that a seed gives the same battle on any
/// machine.
constexpr int playoutsABound = 240;

/// Sets the script of each of this side's corps, for the bound whose pips have just been rolled.
void chooseScripts(Battle &battle, Side side, int threads);
/// Before the first bound, shifts his army along its edge if that would answer the other's deployment better.
void answerDeployment(Battle &battle, Side side, int threads);

} // namespace scoutmaster
