#pragma once

#include "core/view/view.h"
#include "ui/pages/print/page.h"

namespace scoutmaster {

/// The field to the scale of the player's table, with its items numbered.
Figure fieldFigure(const Ground &ground, bool roads, const PrintOptions &options);

/// All that the player needs to fight the view's battle on his own table.
Page briefingPage(const View &view, const PrintOptions &options);

} // namespace scoutmaster
