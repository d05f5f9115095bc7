// The journal as running prose, in HTML.
#pragma once

#include "core/campaign/scenario.h"
#include "core/umpire/entry.h"

#include <QString>

namespace scoutmaster {

/// A paragraph for each spell of one kind of business. The course of a battle is left to its report.
QString monthStory(const Scenario &scenario, const Journal &entries);
/// From the meeting of the armies to the result. Battles are counted from 0.
QString battleStory(const Scenario &scenario, const Journal &journal, int battle);

} // namespace scoutmaster
