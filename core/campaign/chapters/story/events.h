#pragma once

#include "core/base/umpire/prompt.h"
#include "core/campaign/board/board.h"

namespace scoutmaster {

/// The card that a prompt of PromptKind::Event asks about.
const EventCard &eventAsked(const Board &board, const Prompt &prompt);
double chanceOfWinning(const EventChoice &choice);
/// The position of the choice that is best on average for the side that it befalls.
int bestChoice(const EventCard &event);

} // namespace scoutmaster
