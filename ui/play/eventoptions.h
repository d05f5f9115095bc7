#pragma once

#include "core/base/umpire/prompt.h"
#include "core/campaign/board/board.h"
#include "ui/play/optiontext.h"

namespace scoutmaster {

/// Its hint gives the price, and the odds of each outcome.
OptionText eventOptionText(const Board &board, const Prompt &prompt, const Option &option);

} // namespace scoutmaster
