#include "core/view/view.h"

namespace scoutmaster {

View viewOf(const State &state)
{
    View view{state.board, {}, state.battle};
    if (state.engagement && state.engagement->onTable)
        view.briefing = state.engagement;
    if (view.battle)
        view.battle->plan.enemy.reset();
    return view;
}

} // namespace scoutmaster
