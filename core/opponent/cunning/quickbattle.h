// A battle settled by a few dice, for a general who is only thinking of one.
#pragma once

#include "core/campaign/agenda/step.h"

namespace scoutmaster {

/// In hundredths, for the own side. Its figures are fitted to battles that the officers fought in full.
struct BattleForecast {
    int won = 0;
    int drawn = 0;
};

BattleForecast forecastOf(const Board &board, const Engagement &engagement);
/// In thousandths of this side's men on the field.
int usualLoss(const Engagement &engagement, BattleOutcome outcome, Side side);
/// In place of the step that asks how to fight.
void fightQuickly(const Step &step);

} // namespace scoutmaster
