#pragma once

// The invader and the country: how he lives off it, its risings, and what comes up his line.

#include "core/campaign/agenda/step.h"

namespace scoutmaster {

/// The exact chance that a district on the line rises next month.
double risingChance(const Board &board, CentreId district);
/// Those through which an army's line runs.
std::vector<CentreId> districtsOn(const Board &board, const std::vector<LocationId> &line);
/// The recruits that this month's end would bring it.
int draftDue(const Board &board, const Force &army);

} // namespace scoutmaster
