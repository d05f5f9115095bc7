// How a regiment takes a formation, and keeps it.
#pragma once

#include "core/base/umpire/options.h"
#include "core/battle/blocks.h"

namespace scoutmaster {

/// A formation, and how deep.
struct Array {
    Formation formation = Formation::Battalion;
    int ranks = 0; ///< 0 for the formation's own.

    bool operator==(const Array &) const = default;
};

/// The middle of the front of those of its bases that are on the field, and the way that most of them face.
Post postOf(const Battle &battle, int unit);
Layout layoutOf(const Battle &battle, std::span<const BaseId> bases, const Array &array);
/// Whether its troops have that formation.
bool mayTake(const Battle &battle, int unit, Formation formation);
/// Those that it might change to, if there is room. While deploying, all that its troops can take.
std::vector<Array> arraysOpenTo(const Battle &battle, int unit);
/// For each of its standing bases, in this array and facing about where it is now. Empty if there is no room.
std::vector<Square> squaresFor(const Battle &battle, int unit, const Array &array, std::optional<Facing> facing = {});
/// Only if squaresFor() has room.
void reform(Battle &battle, int unit, const Array &array, std::optional<Facing> facing = {});
/// Every ragged regiment of this side that is out of melee closes its files and faces one way, at no cost.
void dressRanks(Battle &battle, Side side);
/// In a regiment that is still fighting, rear ranks fill the gaps in front.
void fillRanks(Battle &battle);

inline Option reformTo(int unit, const Array &array, Facing facing = Facing::North)
{
    Option made = option::reform(unit, array.formation, {0, array.ranks});
    made.facing = facing;
    return made;
}

inline Array arrayOf(const Option &reform)
{
    return {option::reform.detailOf(reform), reform.square.y};
}

} // namespace scoutmaster
