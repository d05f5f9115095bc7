// The player's estimate of a host or a garrison, as it changes.
#pragma once

#include "core/base/limits.h"
#include "core/campaign/board/board.h"

namespace scoutmaster {

constexpr int mostInHost = 4 * limits::men;
/// An umpire can make the reports any multiple of the datum, and a save must still hold them.
constexpr int mostReported = 10 * limits::men;

/// Adds a step to the intelligence chart.
void noteIntelligence(const Board &board, Estimate &foe, EstimateChange cause, Batch batch = {}, int truth = 0);
void addReports(const Board &board, Estimate &foe, Batch batch);
/// The strength that a report gives to so many men.
int rollReport(const Board &board, Umpire &umpire, int men);
/// Round a host's datum, or round the true strength of another general's army.
int rollReport(const Board &board, Umpire &umpire, const Host &host);
/// Changes the datum, and every reported strength in proportion.
void rescale(const Board &board, Estimate &foe, int datum);
/// Men join it, and the estimate rises by as much. It then rests on so many reports.
void swell(const Board &board, Estimate &foe, int men, int reports, EstimateChange cause);
/// The estimate stands, on only so many reports.
void fadeReports(const Board &board, Estimate &foe, int reports);

} // namespace scoutmaster
