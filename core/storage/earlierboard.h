// Battles and reports are only ever added to. So a save holds them once, on the present board, and an earlier board
// says how many there were in its day.
#pragma once

#include "core/campaign/board/board.h"

namespace scoutmaster {

struct HistoryLength {
    int battles = 0;
    std::vector<int> reports; ///< For each host.
};

struct EarlierBoard {
    Board board;
    HistoryLength past;
};

HistoryLength cutHistory(Board &board);
/// Throws InputError if the present has less.
void restoreHistory(Board &board, const HistoryLength &length, const Board &present);

} // namespace scoutmaster
