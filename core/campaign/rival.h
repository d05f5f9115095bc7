// Two generals. Each has a board like the solo player's, on which the other's armies are hosts. A rule is only ever
// carried out for the own side: for the other general, the boards change places.
#pragma once

#include "core/campaign/board/board.h"

namespace scoutmaster {

/// Shows the other general what he may know of this board, and puts his in its place. References to the pieces of
/// either board survive it.
void turn(Board &board);
/// Only changes their places.
void swapBoards(Board &board);
/// Only shows him.
void showRival(Board &board);

/// Does something on the other general's board. If a question abandons it, the board stays his, as he must see it.
void onHisSide(Board &board, const auto &deed)
{
    turn(board);
    deed();
    turn(board);
}
/// On this board and then, if there is another general, on his.
void forEachGeneral(Board &board, const auto &deed)
{
    deed();
    if (board.rival)
        onHisSide(board, deed);
}
/// Does it to this column or, if that stands for another general's army, to the army itself on his board.
void withItsGeneral(Board &board, Column &column, const auto &deed)
{
    if (const Host *host = board.rival ? column.asHost() : nullptr)
        onHisSide(board, [&] { deed(*board.force(host->counterpart)); });
    else
        deed(column);
}
/// Whether its men are counted on another board, so that no rule for hosts may change them.
inline bool isRivals(const Board &board, const Column &column)
{
    return board.rival && column.side == Side::Enemy;
}
inline bool isRivals(const Board &board, CentreId id)
{
    return board.rival && board.centre(id).owner == Owner::Enemy;
}

/// The host that stands for the other general's army on this board, or nullptr if nothing has been heard of it.
Host *hostFor(Board &board, ForceId army);
/// Puts a host for one of this board's armies on the other general's, with one report of so many men.
Host &makeKnown(Board &board, const Force &army, const Regiments &listed, int men);
/// The host for one of this board's armies on the other general's. A wing is taken for half of what it came from.
Host &hostOnHisBoard(Board &board, const Force &army);
/// Brings that host out into the open, where the army is.
void showArmy(Board &board, const Force &army);
/// Whether scouts beside it keep his at a distance.
bool isScreened(const Board &board, const Force &army);
/// Whether the other general would see this army, if it were there.
bool rivalWouldSee(const Board &board, const Force &army, LocationId place);

} // namespace scoutmaster
