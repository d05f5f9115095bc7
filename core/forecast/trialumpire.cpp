#include "core/forecast/trialumpire.h"

#include "core/campaign/rulebook/rulebook.h"
#include "core/opponent/cunning/general.h"

namespace scoutmaster {

void TrialUmpire::devise(Scheme &scheme)
{
    if (const int playouts = m_playouts[m_state.board.general()]; playouts > 0)
        scheme = weighSchemes(viewOf(m_state).board, playouts).front().scheme;
}

void playOut(State &state, const Player &player, Orders listing)
{
    TrialUmpire umpire(state, player, listing);
    if (state.board.rival)
        umpire.seatAsEnemy(player);
    while (!state.agenda.empty())
        runStep(state, umpire);
}

} // namespace scoutmaster
