// What a side knows of an enemy whose strength is not decided until it is seen: a host, or a garrison.
#pragma once

#include "core/base/history.h"
#include "core/contact/estimate.h"

namespace scoutmaster {

enum class EstimateChange { Reports, Stale, Rescaled, Battle, Draft };
constexpr auto wordsOf(EstimateChange)
{
    return words("sounding", "reports", "stale", "rescaled", "battle", "draft");
}

/// What the player knew of a host just after it changed: one step of the intelligence chart.
struct IntelligencePoint {
    EstimateChange cause = EstimateChange::Reports;
    int month = 0;
    Intelligence known;
    Batch batch; ///< The reports that came in, if any.
    int ownMen = 0;
    int truth = 0;        ///< The strength that a battle showed.
    int rulesVersion = 0; ///< Of the tables at the time.
};

struct Estimate {
    Intelligence intelligence() const
    {
        return {estimate(), reportsIn(batches), datum, tally, largestSent, real ? equalBatchesIn(batches) : 0};
    }
    int estimate() const { return estimateOf(batches); }

    int datum = 1;
    std::vector<Batch> batches;
    int tally = 0;
    int largestSent = 0;
    History<IntelligencePoint> history;
    bool real = false; ///< Another general's, whose strength no roll decides.
};

} // namespace scoutmaster
