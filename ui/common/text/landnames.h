// Hexes as a general would name them: "the bridge west of Zell".
#pragma once

#include "core/campaign/board/scenario.h"

#include <QString>

namespace scoutmaster {

/// Has sentences and maps give hexes their numbers instead.
void numberHexes(bool numbered);
bool hexesAreNumbered();

/// "north of Zell"
QString bearingText(const Scenario &scenario, LocationId place);
/// Its name, or that of the nearest place that has one.
QString landmarkName(const Scenario &scenario, LocationId place);
/// "the hills north of Zell", for where no preposition comes before it.
QString landName(const Scenario &scenario, LocationId place);
/// "The hills north of Zell (0804)"
QString placeHeading(const Scenario &scenario, LocationId place);

/// Holds a place's gap in a sentence, until byLand().
QString placeMark(const Scenario &scenario, LocationId place);
/// Names the marked places, and suits each preposition to its land: "in the woods", but "on the road".
QString byLand(QString text, const Scenario &scenario);

} // namespace scoutmaster
