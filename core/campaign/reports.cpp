#include "core/campaign/reports.h"
#include "core/base/arithmetic.h"

namespace scoutmaster {

void noteIntelligence(const Board &board, Estimate &foe, EstimateChange cause, Batch batch, int truth)
{
    foe.history.add({cause, board.month, foe.intelligence(), batch, board.ownMen(), truth, board.rulesVersion});
}

void addReports(const Board &board, Estimate &foe, Batch batch)
{
    foe.batches.push_back(batch);
    noteIntelligence(board, foe, EstimateChange::Reports, batch);
}

void rescale(const Board &board, Estimate &foe, int datum)
{
    datum = std::max(datum, 1);
    for (Batch &batch : foe.batches)
        batch.strength =
            rounded(std::min(std::int64_t{batch.strength} * datum, std::int64_t{mostReported} * foe.datum), foe.datum);
    foe.datum = datum;
    noteIntelligence(board, foe, EstimateChange::Rescaled);
}

void swell(const Board &board, Estimate &foe, int men, int reports, EstimateChange cause)
{
    foe.datum = std::min(foe.datum + men, mostInHost);
    foe.batches = {{std::max(1, reports), std::min(foe.estimate() + men, mostReported)}};
    noteIntelligence(board, foe, cause, {0, men});
}

void fadeReports(const Board &board, Estimate &foe, int reports)
{
    foe.batches = {{std::max(1, reports), foe.estimate()}};
    noteIntelligence(board, foe, EstimateChange::Stale);
}

} // namespace scoutmaster
