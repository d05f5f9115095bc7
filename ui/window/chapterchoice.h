// The optional chapters with which the player begins his campaigns.
#pragma once

#include "core/campaign/board/scenario.h"

class QPushButton;

namespace scoutmaster {

/// A button whose menu ticks them. The choice is kept between sittings.
QPushButton *chapterButton();
/// As the player has ticked, or as it is if he leaves that to the scenario.
std::shared_ptr<const Scenario> withChosenChapters(const std::shared_ptr<const Scenario> &scenario);

} // namespace scoutmaster
