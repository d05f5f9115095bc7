#pragma once

#include "core/view/view.h"

namespace scoutmaster {

/// What a sensible staff would answer, from the player's view alone.
Answer staffAnswer(const View &view, const Prompt &prompt);

} // namespace scoutmaster
