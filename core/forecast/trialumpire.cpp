#include "core/forecast/trialumpire.h"

#include "core/campaign/steps.h"

namespace scoutmaster {

void playOut(State &state, const Player &player)
{
    TrialUmpire umpire(state, player);
    while (!state.agenda.empty())
        runStep(state, umpire);
}

} // namespace scoutmaster
