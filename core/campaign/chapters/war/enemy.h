// What supply and the muster do to the enemy's mind. Without the chapter of the war, nothing.
#pragma once

#include "core/campaign/agenda/step.h"
#include "core/map/routes.h"

namespace scoutmaster {

/// Added to his roll for a manoeuvre.
Modifiers urgesOf(const Board &board, const Host &host);
/// Where he goes this month in place of his objective, if anywhere: to join another host, to cut a line, or nowhere
/// at all while his drafts come in.
LocationId errandOfWar(const Step &step, const Host &host);

/// Places that he can reach this month without meeting anybody.
std::vector<Route> quietMarches(const Board &board, const Host &host);

} // namespace scoutmaster
