// What the map says about supply, weather and the muster. Without the chapter of the war, the lists are empty.
#pragma once

#include "core/base/dice/odds.h"
#include "core/campaign/strength.h"
#include "core/map/routes.h"
#include <QStringList>

namespace scoutmaster {

/// "about 120 men"
QString aboutSoManyMen(const Odds &men);
/// How it is fed where it stands, or would be at `place`, and what a month there costs.
QString supplyText(const Board &board, const Column &army, LocationId place = {});
/// Its supply, and the men who are on their way to it.
QStringList upkeepLines(const Board &board, const Column &army);
/// What it will cost to leave each host alone this month.
QStringList aweWarnings(const Board &board);
/// Of a host that is no longer on the map.
QString fateText(const Board &board, const Host &host);
/// For the end of a dragged march.
QStringList marchLines(const Board &board, const Force &army, const Route &route);
/// For a place that is out of reach.
QStringList forcedMarchLines(const Board &board, const Force &army, LocationId place);
/// The victory points or the objectives, held and needed.
QString scoreLine(const Board &board);
/// "May 1631", with the weather if there is any.
QString monthHeading(const Board &board);
/// "second march of 4". Empty where a month has one, and at its end.
QString marchHeading(const Board &board);
/// What this month's weather does, a sentence for each effect.
QStringList weatherEffects(const Board &board);

} // namespace scoutmaster
