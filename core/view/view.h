#pragma once

#include "core/campaign/agenda/state.h"

namespace scoutmaster {

/// What one side may know. The map, the chart, the page and the staff all start from this, never from the state:
/// it has no dice generator and nothing sealed.
struct View {
    Board board;
    /// The battle that waits to be fought on the player's table. He needs both sides to set it out,
    /// so in an encounter the enemy's regiments belong on a sheet of their own.
    std::optional<Engagement> briefing;
    /// The battle that is being fought on screen, without the other side's plan.
    std::optional<Battle> battle;
    /// Without the enemy's troops that are off the field. For the same reason, his breaking point in `battle` is not
    /// the true one.
    std::optional<Encounter> encounter;
    /// The armies that have met, until the player has chosen how to fight. In an encounter the enemy's regiments are
    /// left out.
    std::optional<Engagement> meeting;
    /// What follows the open step, for playing on in a forecast. Empty during a battle.
    std::vector<Task> agenda;
};

/// Makes viewOf() cheap from here on.
void keepKnownScenario(State &state);
/// A board of this game. The player's lacks the hosts' objectives and the hosts that are still to come. The enemy's
/// lacks the player's markers, books and orders.
Board knownOf(const Board &board, const State &state, Side side = Side::Own);
View viewOf(const State &state, Side side = Side::Own);

/// Between two generals viewOf() is the view of him whose board is uppermost. This is of either.
View viewOfGeneral(State state, Side general);

} // namespace scoutmaster
