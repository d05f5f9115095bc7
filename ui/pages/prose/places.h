#pragma once

// Places as a reader would name them, never by number.

#include "ui/common/text/landnames.h"

namespace scoutmaster {

/// "in the hills north of Zell"
QString whereText(const Scenario &scenario, LocationId place);
/// "into the hills north of Zell"
QString whitherText(const Scenario &scenario, LocationId place);
/// "at Zell", or "near Zell"
QString nearText(const Scenario &scenario, LocationId place);

} // namespace scoutmaster
