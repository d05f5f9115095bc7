#include "core/forecast/trialumpire.h"

#include "core/campaign/rulebook/rulebook.h"

namespace scoutmaster {

void playOut(State &state, const Player &player, Orders listing)
{
    TrialUmpire umpire(state, player, listing);
    while (!state.agenda.empty())
        runStep(state, umpire);
}

} // namespace scoutmaster
