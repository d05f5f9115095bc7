#include "core/campaign/reports.h"
#include "core/base/arithmetic.h"
#include "core/campaign/saidlist.h"

namespace scoutmaster {

void noteIntelligence(const Board &board, Estimate &foe, EstimateChange cause, Batch batch, int truth)
{
    // A real army has no strength on paper, and its true one must be kept off this board.
    foe.real = board.scenario->general.has_value();
    if (foe.real)
        foe.datum = std::max(1, foe.estimate());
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

int rollReport(const Board &board, Umpire &umpire, int men)
{
    if (!board.rival)
        return rollReportedStrength(*board.rules, umpire, men);
    // The roll and the report together would tell the truth.
    return umpire.sealedFor(Side::Enemy, [&] {
        const int reported = std::max(menInFigure, rollReportedStrength(*board.rules, umpire, men));
        umpire.say(said::truthBehindReport, {.men = reported, .truth = men});
        return reported;
    });
}

int rollReport(const Board &board, Umpire &umpire, const Host &host)
{
    return rollReport(board, umpire, board.rival ? board.rival->force(host.counterpart)->men() : host.datum);
}

} // namespace scoutmaster
