#pragma once

// Places as a reader would name them, never by number.

#include "core/campaign/board/scenario.h"

#include <QString>

namespace scoutmaster {

/// "in the hills north of Zell"
QString whereText(const Scenario &scenario, LocationId place);
/// "into the hills north of Zell"
QString whitherText(const Scenario &scenario, LocationId place);
/// "at Zell", or "near Zell"
QString nearText(const Scenario &scenario, LocationId place);
/// "north of Zell"
QString bearingText(const Scenario &scenario, LocationId place);
/// Its name, or that of the nearest place that has one.
QString landmarkName(const Scenario &scenario, LocationId place);

} // namespace scoutmaster
