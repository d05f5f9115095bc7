// The stacks of a host with which the player has lost touch.
#pragma once

#include "core/base/dice/generator.h"
#include "core/campaign/board/board.h"

namespace scoutmaster {

/// That its host is behind this one. It is exact, and rests on nothing sealed.
double chanceOfHiding(const Board &board, const Stack &trail);
/// Makes the likeliest of its stacks its location.
void supposeLikeliest(const Board &board, Host &host);
/// Puts it back on the map where it truly is, and takes its stacks off.
void regainTouch(Board &board, Host &host);
/// For a forecast, which may not know: puts each lost host behind one of its stacks, by their chances.
void guessHidingPlaces(Board &board, Generator &generator);

} // namespace scoutmaster
