// The journal as running prose, in HTML.
#pragma once

#include "core/base/umpire/entry.h"
#include "core/campaign/board/scenario.h"

#include <QString>

namespace scoutmaster {

/// A paragraph for each spell of one kind of business. The course of a battle is left to its report.
QString monthNarrative(const Scenario &scenario, const Journal &entries);
/// From the meeting of the armies to the result. Battles are counted from 0.
/// It is cut into parts after each of these moves, which are in order.
QStringList battleNarrative(const Scenario &scenario, const Journal &journal, int battle,
                            const std::vector<int> &cuts = {});

} // namespace scoutmaster
