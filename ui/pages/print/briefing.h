#pragma once

#include "core/session/game.h"
#include "ui/pages/print/page.h"

namespace scoutmaster {

/// The field to the scale of the player's table, with its items numbered.
Figure fieldFigure(const Ground &ground, bool roads, const PrintOptions &options);

/// All that the player needs to fight the view's battle on his own table.
/// Against a person, it has no orders for the enemy, and none of his troops that are still on the march.
Page briefingPage(const View &view, const PrintOptions &options, bool againstAPerson = false);
Page briefingPage(const Game &game, Side general, const PrintOptions &options);

} // namespace scoutmaster
