// Where a regiment would like to be: the open sides of enemy bases, and how far off each is.
#pragma once

#include "core/battle/movement.h"

namespace scoutmaster {

/// A square from which an enemy base could be attacked.
struct Mark {
    Square stand;
    Facing facing = Facing::North;
    BaseId enemy;
    bool flank = false;
};

std::vector<Mark> marksFor(const Battle &battle, Side side);

Footprint footprintAfter(const Footprint &from, const Move &move);

/// A rough count, in tenths of a square, of the marching and turning still needed to reach the mark.
int effortTo(const Footprint &from, const Mark &mark);

struct ChosenMark {
    Mark mark;
    int effort = 0;
    int advantage = 0; ///< A rough lead in melee factors.
};

/// The mark that best repays the march for this regiment, if any is worth going for. A flank counts for `flankBonus`
/// more factors.
std::optional<ChosenMark> aimFor(const Battle &battle, std::span<const BaseId> regiment, const std::vector<Mark> &marks,
                                 int flankBonus = 0);

} // namespace scoutmaster
