#include "core/storage/earlierboard.h"

#include "core/storage/archive.h"

namespace scoutmaster {

HistoryLength cutHistory(Board &board)
{
    HistoryLength length{countOf(std::exchange(board.battles, {})), {}};
    for (Host &host : board.hosts)
        length.reports.push_back(countOf(std::exchange(host.history, {})));
    return length;
}

void restoreHistory(Board &board, const HistoryLength &length, const Board &present)
{
    const auto firstOf = [](const auto &all, int count) {
        if (count > countOf(all))
            throw damagedSave("past");
        return all.first(count);
    };
    if (length.reports.size() != board.hosts.size() || board.hosts.size() > present.hosts.size())
        throw damagedSave("past");
    board.battles = firstOf(present.battles, length.battles);
    for (std::size_t i = 0; i < board.hosts.size(); ++i)
        board.hosts[i].history = firstOf(present.hosts[i].history, length.reports[i]);
}

} // namespace scoutmaster
