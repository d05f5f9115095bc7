// What the map and the panels say of stacks, lost hosts and a host on its way.
#pragma once

#include "core/campaign/board/board.h"

#include <QStringList>

namespace scoutmaster {

/// "0504 (3 markers)", "0504 (Hopton?)" or "0504 (raiders)".
QString stackName(const Board &board, LocationId stack);
QStringList stackLines(const Board &board, const Stack &stack);
/// "Hopton was last seen at Wells, in June."
QString lastSeenText(const Board &board, const Host &lost);
/// "He may be at 0504 (50%) or ...", the likeliest first.
QString whereaboutsText(const Board &board, const Host &lost);
/// Whether a host is on its way, and its way is known.
bool isApproached(const Board &board);
/// These two are for a board that is.
int monthOfBlow(const Board &board);
QString approachText(const Board &board);

} // namespace scoutmaster
