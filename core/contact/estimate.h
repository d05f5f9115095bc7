// Reports on a host, the estimate that they make, and the truth behind it.
#pragma once

#include "core/base/dice/odds.h"
#include "core/base/tables/rules.h"
#include "core/base/umpire/umpire.h"

namespace scoutmaster {

/// Reports that came in together and give one strength.
struct Batch {
    int reports = 0;
    int strength = 0;
};

int reportsIn(const std::vector<Batch> &batches);
/// The mean of the reported strengths, weighted by their reports, to the nearest 50.
int estimateOf(const std::vector<Batch> &batches);

/// Unequal batches count for less than their number.
int equalBatchesIn(const std::vector<Batch> &batches);
int rollReportedStrength(const Rules &rules, Umpire &umpire, int datum, Roller roller = Roller::Umpire);

/// All that is known of a host's size.
struct Intelligence {
    int estimate = 0;
    int reports = 0;
    int datum = 0;
    int tally = 0;       ///< Its skirmish losses, which come off the roll.
    int largestSent = 0; ///< It is never smaller than this.
    /// For a real army: as many equal batches as would make an estimate this sure. 0 for one that the dice will decide.
    int batches = 0;
};

struct ActualStrength {
    int men = 0;
    bool blunder = false;
};

ActualStrength rollActualStrength(const Rules &rules, Umpire &umpire, const Intelligence &known,
                                  Roller roller = Roller::Umpire);
Odds actualStrengthOdds(const Rules &rules, const Intelligence &known);

/// Where the actual strength lies four times in five, or as near as its steps allow.
struct StrengthBand {
    int low = 0;
    int high = 0;
    double chance = 0;
};

StrengthBand likelyStrength(const Rules &rules, const Intelligence &known);

} // namespace scoutmaster
