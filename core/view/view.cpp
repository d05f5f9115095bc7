#include "core/view/view.h"

namespace scoutmaster {

View viewOf(const State &state)
{
    View view{state.board, {}, state.battle, state.encounter, {}, {}};
    if (!state.engagement)
        view.agenda = state.agenda;
    if (state.engagement && !state.engagement->onTable && !state.battle) {
        view.meeting = state.engagement;
        if (view.meeting->isEncounter())
            view.meeting->regiments.enemy.clear();
    }
    if (view.encounter && !view.encounter->inValley()) {
        view.encounter->offField.enemy = {};
        view.battle->basesOffField.enemy = 0;
    }
    if (state.engagement && state.engagement->onTable)
        view.briefing = state.engagement;
    if (view.battle)
        view.battle->plan.enemy.reset();
    return view;
}

} // namespace scoutmaster
