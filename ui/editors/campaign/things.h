// What the pointer can take hold of on the map.
#pragma once

#include "ui/editors/campaign/scenariodocument.h"

namespace scoutmaster {

enum class ThingKind { Army, Host, Markers, Lettering, Entry, Centre, Box, River, Road, Line, Sea, Stream };
using ThingKinds = std::vector<ThingKind>;

struct Thing {
    ThingKind kind = ThingKind::Box;
    MapSelection where;
    int index = -1; ///< Of an army, a host, a sea or a stream.
};

/// From the uppermost down.
ThingKinds everyThingKind();
/// The first of these kinds that is drawn at this point.
std::optional<Thing> thingAt(const ScenarioDocument &document, QPointF point, const ThingKinds &kinds);
void removeThing(Scenario &scenario, const Thing &thing);
/// Of an army, a host, markers, an entry or a centre.
void moveThing(Scenario &scenario, const Thing &thing, LocationId to);

/// The hex at this point and its two nearest neighbours, nearest first. They meet at the nearest corner.
std::array<Hex, 3> hexesAbout(const HexGrid &grid, QPointF point);

inline Point fromQt(QPointF point)
{
    return rounded({point.x(), point.y()});
}

} // namespace scoutmaster
