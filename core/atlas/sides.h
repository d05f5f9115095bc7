// Who holds each centre of a theatre at the start.
#pragma once

#include "core/atlas/theatre.h"

namespace scoutmaster {

/// In the order of the theatre's centres.
using Holders = std::vector<Owner>;

bool hasBothSides(const Holders &holders);
/// As in history, if that is known. Otherwise the player has the half of the country in which the chief town lies
/// deepest, and two towns lie between the sides.
Holders holdersProposed(const Theatre &theatre);
/// For another drawing of the same country: each centre goes as the nearest went, if that leaves both sides some.
Holders holdersCarriedOver(const Theatre &before, const Holders &holders, const Theatre &theatre);
/// A loop goes round the player's towns. Any other stroke is the frontier: he keeps the side of it on which he has
/// more, and the towns on it are neutral.
Holders holdersByStroke(const Theatre &theatre, const Holders &before, const std::vector<Point> &stroke);

} // namespace scoutmaster
