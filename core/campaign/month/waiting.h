#pragma once

// Letting time pass, before a siege, in winter quarters or for the rest of a month, until something happens.

#include "core/base/umpire/umpire.h"
#include "core/campaign/board/board.h"

namespace scoutmaster {

enum class Alarm { NewHost, HostNear, CentreChanged, Besieged, Unfed, LastMonth };
constexpr auto wordsOf(Alarm)
{
    return words("alarm", "new_host", "host_near", "centre_changed", "besieged", "unfed", "last_month");
}

/// Notes how things stand.
void beginWaiting(Board &board);
/// If something has happened since, it says what, and no order to carry on holds any longer.
void keepWaiting(Board &board, Umpire &umpire);
/// Keeps watch, and says whether every army is still content to wait, so that the player need not be asked.
bool timePasses(Board &board, Umpire &umpire);

} // namespace scoutmaster
