#pragma once

#include "core/base/umpire/prompt.h"
#include "core/campaign/board/board.h"

namespace scoutmaster {

/// The card that a prompt of PromptKind::Event asks about.
const EventCard &eventAsked(const Board &board, const Prompt &prompt);
double chanceOfWinning(const EventChoice &choice);

} // namespace scoutmaster
