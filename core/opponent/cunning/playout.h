// One scheme, played forward on one guess.
#pragma once

#include "core/campaign/agenda/state.h"

namespace scoutmaster {

/// With the present one. What is left of the campaign is then judged by its valuation.
constexpr int monthsAhead = 4;
/// One fewer where a month has several marches. With two, he would see no siege to its end.
constexpr int monthsAheadIn(const Calendar &calendar)
{
    return calendar.marches > 1 ? monthsAhead - 1 : monthsAhead;
}

struct Playout {
    int chances = 0; ///< As valuation.h has them.
    int points = 0;
    bool fought = false; ///< While the scheme lasted.
};

/// Both sides are played by their staffs, each from its own view, or the second by the dice. A step has the same dice
/// for the same `seed`, whatever went before it, so that schemes differ by less chance.
Playout playForward(State state, const Scheme &scheme, Side general, std::uint64_t seed);

} // namespace scoutmaster
