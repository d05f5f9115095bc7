#pragma once

#include "core/base/umpire/prompt.h"
#include "core/campaign/board/board.h"

namespace scoutmaster {

/// The card that a prompt of PromptKind::Event asks about.
const EventCard &eventAsked(const Board &board, const Prompt &prompt);
/// Of a choice or a date that needs so much on the die.
double chanceOfEventDie(int needs);

} // namespace scoutmaster
