// Who is near what, and where each side is at home.
#pragma once

#include "core/campaign/board/board.h"
#include "core/map/routes.h"

namespace scoutmaster {

/// That side's nearest army in the field, if one is within so many steps.
const Column *nearestArmy(const Board &board, Side side, LocationId place, int reach = unreachable);
inline Column *nearestArmy(Board &board, Side side, LocationId place, int reach = unreachable)
{
    return const_cast<Column *>(nearestArmy(std::as_const(board), side, place, reach));
}
/// The own side's, which must have a force. Scouts count only if it has no army.
const Force &largestArmy(const Board &board);
inline Force &largestArmy(Board &board)
{
    return const_cast<Force &>(largestArmy(std::as_const(board)));
}
/// The own side's, or none.
LocationId capitalOf(const Board &board);
/// So many of these, with the fewest steps to their places. They keep their order.
std::vector<const Force *> nearestOf(std::vector<const Force *> forces, const std::vector<int> &steps, int most);
/// Where it comes onto the map.
std::vector<LocationId> entriesOf(const Board &board, Side side);
/// Its centres and its entries.
std::vector<LocationId> homesOf(const Board &board, Side side);

} // namespace scoutmaster
