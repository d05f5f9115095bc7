// From a regiment of men to a block of bases.
#pragma once

#include "core/battle/battle.h"
#include <functional>

namespace scoutmaster {

/// 0, -1, 1, -2, 2 and so on, for a search outward to both sides.
constexpr int zigzag(int step)
{
    return step % 2 == 0 ? step / 2 : -(step + 1) / 2;
}

/// Of most troops.
constexpr int ranks = 2;

/// Where each base stands: its file from the left, and its rank from the front.
struct Layout {
    /// With the middle of its front at a post.
    std::vector<Square> squaresAt(const Post &post) const;

    int width = 0;
    int depth = 0;
    std::vector<Square> cells;
};

/// Pikes go between sleeves of the rest. With `deep` 0, the ranks are the formation's own.
Layout layOut(std::span<const TroopType> types, const Drill &drill, int deep = 0);

/// A body that is ready to be set down.
struct Block {
    int regiment = 0;
    std::vector<int> brigaded;
    int men = 0;
    Formation formation = Formation::Battalion;
    std::vector<TroopType> types;
    Layout layout;
};

int basesAtScale(const Rules &rules, const Regiment &regiment, int scale);
/// How many times its men each base must stand for, so that neither army has too many.
int scaleFor(const Rules &rules, const PerSide<Regiments> &regiments);
/// A whole regiment as one body, for one that comes on alone. `position` is its place in Battle::regiments.
Block blockOf(const Rules &rules, const Regiment &regiment, int position, int scale);
/// An army's bodies. Small regiments are brigaded and large ones divided, unless they have posts. What one body gains
/// by rounding, the next loses.
std::vector<Block> blocksOf(const Rules &rules, const Regiments &regiments, int scale);

void addUnit(Battle &battle, Side side, int corps, const Block &block, std::span<const Square> squares, Facing facing);
/// The squares for this layout, as near to the post as there is room, and further than `clear` from any enemy. The
/// bases of `unit` are not in their own way. Empty if there is no room within `reach`.
std::vector<Square> roomNear(const Battle &battle, Side side, const Layout &layout, const Post &post, int reach,
                             int clear, int unit = -1);
/// Brings a regiment onto the field with the middle of its front as near to `wanted` as there is room, in cover if
/// that is asked and close by, and more than 2 UD from any enemy. False if there is no room anywhere.
bool placeRegiment(Battle &battle, Side side, int corps, const Regiment &regiment, Square wanted, bool seeksCover);

} // namespace scoutmaster
