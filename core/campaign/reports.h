#pragma once

// The player's estimate of a host or a garrison, as it changes.

#include "core/base/arithmetic.h"
#include "core/base/limits.h"
#include "core/campaign/board/board.h"

namespace scoutmaster {

constexpr int mostInHost = 4 * limits::men;
/// An umpire can make the reports any multiple of the datum, and a save must still hold them.
constexpr int mostReported = 10 * limits::men;

template <class Thing>
concept Estimated = std::same_as<Thing, Host> || std::same_as<Thing, Garrison>;

/// Adds a step to the intelligence chart.
void noteIntelligence(const Board &board, Estimated auto &foe, EstimateChange cause, Batch batch = {}, int truth = 0)
{
    foe.history.push_back({cause, board.month, foe.intelligence(), batch, board.ownMen(), truth, board.rulesVersion});
}

void addReports(const Board &board, Estimated auto &foe, Batch batch)
{
    foe.batches.push_back(batch);
    noteIntelligence(board, foe, EstimateChange::Reports, batch);
}

/// Changes the datum, and every reported strength in proportion.
void rescale(const Board &board, Estimated auto &foe, int datum)
{
    datum = std::max(datum, 1);
    for (Batch &batch : foe.batches)
        batch.strength =
            rounded(std::min(std::int64_t{batch.strength} * datum, std::int64_t{mostReported} * foe.datum), foe.datum);
    foe.datum = datum;
    noteIntelligence(board, foe, EstimateChange::Rescaled);
}

} // namespace scoutmaster
