// The cunning general's plans and verdicts, in words.
#pragma once

#include "core/forecast/counsel.h"

#include <QString>

namespace scoutmaster {

/// "Keilig: take Zell"
QString missionText(const Board &board, const Mission &mission);
/// What came of it in his trials.
QString planReason(const Board &board, const Counsel &plan);
/// With the board as that month began.
QString turningMonthText(const Board &board, const TurningMonth &month);

} // namespace scoutmaster
