// From a regiment of men to a block of bases.
#pragma once

#include "core/battle/battle.h"

#include <functional>

namespace scoutmaster {

constexpr int ranks = 2;

/// A regiment as it stands: its bases by file from the left, and by rank from the front.
struct Block {
    int regiment = 0;
    int width = 0;
    std::vector<std::pair<Square, TroopType>> bases;
};

int basesAtScale(const Rules &rules, const Regiment &regiment, int scale);
/// How many times its men each base must stand for, so that neither army has too many.
int scaleFor(const Rules &rules, const PerSide<Regiments> &regiments);
Block blockOf(TroopType type, int count, int regiment);
void addUnit(Battle &battle, Side side, int corps, const Block &block, const std::function<Square(Square)> &placeOf,
             Facing facing);

/// Brings a regiment onto the field with the middle of its front as near to `wanted` as there is room, in cover if
/// that is asked and close by, and more than 2 UD from any enemy. False if there is no room anywhere.
bool placeRegiment(Battle &battle, Side side, int corps, const Regiment &regiment, Square wanted, bool seeksCover);

} // namespace scoutmaster
