// Changes to a campaign that is being written. Each keeps every reference in it on the map.
#pragma once

#include "core/campaign/board/scenario.h"

#include <algorithm>

namespace scoutmaster {

/// The position in the list of the first centre, army, host or stack at this place, or -1.
template <class Things>
int indexAt(const Things &things, LocationId place)
{
    const auto found = std::ranges::find_if(things, [place](const auto &thing) { return thing.location == place; });
    return place && found != things.end() ? static_cast<int>(found - things.begin()) : -1;
}

/// Hexes keep their column and row. Roads and rivers between those that are no longer neighbours go, and so does what
/// is left off the map, except that armies come in to its edge and hosts wait off it.
void regrid(Scenario &scenario, const HexGrid &grid);
/// Spreads a box map about its origin, picture and all, so that the boxes seem smaller or larger. It does nothing if
/// that would put something too far out.
void spreadBoxes(Map &map, double factor);

/// None if the map is full.
LocationId addBox(Scenario &scenario, Point position, const std::string &name);
/// With all that is on it, except that an army moves to another box. The last box stays while there is an army.
void removeBox(Scenario &scenario, LocationId box);
/// Of a box, a centre or both. A name that another place has already gets a number.
void renamePlace(Scenario &scenario, LocationId place, const std::string &name);

// Each of these does nothing where the thing is already, or when its list is full.
void addCentre(Scenario &scenario, CentreSite site);
void moveCentre(Scenario &scenario, LocationId from, LocationId to);
void removeCentre(Scenario &scenario, LocationId place);
void setEntry(Scenario &scenario, LocationId place, bool isEntry);
void setMarkers(Scenario &scenario, LocationId place, int markers);
int markersAt(const Scenario &scenario, LocationId place);
/// With no place it waits off the map. Hosts on the map move to the head of the list.
void placeHost(Scenario &scenario, int index, LocationId place);

} // namespace scoutmaster
