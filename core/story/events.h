#pragma once

#include "core/board/board.h"
#include "core/umpire/prompt.h"

namespace scoutmaster {

/// The card that a prompt of PromptKind::Event asks about.
const EventCard &eventAsked(const Board &board, const Prompt &prompt);
double chanceOfWinning(const EventChoice &choice);
/// On average, in six-hundredths of the army, by the staff's reckoning.
int worthOf(const EventChoice &choice);

} // namespace scoutmaster
