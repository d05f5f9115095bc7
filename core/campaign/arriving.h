// Armies of either side that come on in the course of a campaign.
#pragma once

#include "core/campaign/board/board.h"

namespace scoutmaster {

/// To its general, and to any other, to whom it must have been made known.
void tellOfComing(Board &board, Umpire &umpire, const Force &army);

/// That place or the nearest that is free. None if the other side holds it, or this one can have no more men.
LocationId placeToArrive(const Board &board, Side side, LocationId place, const Reinforcement &army);
void bringOnReinforcement(Board &board, Umpire &umpire, Side side, LocationId place, const Reinforcement &army);

} // namespace scoutmaster
