// The orders that a corps might be given, and what each is worth.
#pragma once

#include "core/battle/commander/marks.h"
#include "core/battle/forming.h"

namespace scoutmaster {

/// One that holds still goes at an enemy close by. One that stands fast only turns.
struct Handling {
    static Handling of(Script script);

    bool holds = false;
    bool counterattacks = false; ///< Although it holds, all who have no good ground to keep come on.
    bool standsFast = false;
    bool shoots = false;  ///< Those who have a target stay where they are.
    bool retires = false; ///< Before an enemy who would have the better of it.
    bool commits = false; ///< The second line goes through the first.
    int eagerness = 0;    ///< Added to the worth of each melee.
    int flankBonus = 0;
};

/// A move, a change of formation, or else a rally.
struct Idea {
    std::vector<BaseId> bases;
    std::optional<Move> move;
    MoveCost cost;
    int worth = 0; ///< In hundredths of a point of cohesion.
    std::optional<Array> array{};
};

/// The best for their pips first. The battle is left as it was found.
std::vector<Idea> ideasFor(Battle &battle, int corps, const std::vector<Mark> &marks, const Handling &handling,
                           int onlyUnit = -1);

} // namespace scoutmaster
