// How the staff read the scheme of a cunning general.
#pragma once

#include "core/campaign/board/board.h"

namespace scoutmaster {

/// This army's, or nullptr if it has none that is still to be accomplished.
const Mission *missionOf(const Board &board, const Force &army);
/// Whether a mission takes it away from where it is, and from any host there.
bool isWantedElsewhere(const Board &board, const Force &army);
/// Whether a mission waits for a wing, which this army should give.
bool owesAWing(const Board &board, const Force &army);

constexpr bool seeksBattle(Aim aim)
{
    return aim == Aim::Strike || aim == Aim::Relieve;
}

constexpr bool seeksPlace(Aim aim)
{
    return aim == Aim::Besiege || aim == Aim::Raid || aim == Aim::Feint;
}

} // namespace scoutmaster
