#pragma once

#include "core/base/message.h"
#include "core/campaign/board/scenario.h"

#include <QString>

namespace scoutmaster {

/// An entry's sentence, with "at the bridge west of Zell" where the journal has "at 0706".
QString sentenceByLand(const Message &message, const Scenario &scenario);

} // namespace scoutmaster
