// Controls for an encounter's prompts, whose options are too many for a button each.
#pragma once

#include "ui/common/document/gamedocument.h"

class QWidget;

namespace scoutmaster {

/// A brigade, an action and a place. nullptr if the general can give no order now.
QWidget *generalsOrderControls(GameDocument &document);
/// The card or token that the player has drawn.
QWidget *drawControls(GameDocument &document);
/// An exploration test and the action table, for figures on the player's own table.
QWidget *umpireControls(GameDocument &document);

} // namespace scoutmaster
