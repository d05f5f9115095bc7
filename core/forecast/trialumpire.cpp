#include "core/forecast/trialumpire.h"

#include "core/rulebook/rulebook.h"

namespace scoutmaster {

void playOut(State &state, const Player &player, Marches marches)
{
    TrialUmpire umpire(state, player, marches);
    while (!state.agenda.empty())
        runStep(state, umpire);
}

} // namespace scoutmaster
