// How a campaign ends.
#pragma once

#include "core/campaign/agenda/step.h"

namespace scoutmaster {

/// What the enemy may do once he has lost every host that he sent.
enum class Resolve { NewHost, Waits, Peace };
constexpr auto wordsOf(Resolve)
{
    return words("resolve", "new_host", "waits", "peace");
}

/// Ends the campaign at once if the capital, the last army or the last host has gone.
void checkSuddenEnd(const Step &step);

} // namespace scoutmaster
