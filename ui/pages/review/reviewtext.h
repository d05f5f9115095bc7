// The review's sentences, as plain text, and its tables, as HTML. Both suit the window and paper.
#pragma once

#include "core/session/review.h"

#include <QString>

namespace scoutmaster {

/// The verdict, or in mid-campaign a heading that gives none.
QString reviewTitle(const Review &review);
/// Why it ended so, or how the points stand.
QString reviewReason(const Review &review);
/// The mean against that of fair dice, and whether the gap is unusual.
QString diceRemark(const DiceTally &tally);

QString pointsTable(const Review &review);
QString battlesTable(const Review &review);
QString regimentsTable(const Review &review);

} // namespace scoutmaster
