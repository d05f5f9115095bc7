#pragma once

#include "core/forecast/simulation.h"

#include <QStringList>

namespace scoutmaster {

/// How many games ended each way, and what kind of games they were.
QStringList simulationLines(const SimulationSummary &summary);

} // namespace scoutmaster
