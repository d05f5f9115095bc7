// How far a step is, and how many marches a month that calls for.
#pragma once

#include "core/map/map.h"

namespace scoutmaster {

/// From hex to hex, or the mean of the lines between boxes. 0 if the map has no scale.
double kmAStep(const Map &map);
void setKmAStep(Map &map, double km);
/// For an army with a general of the usual ability, on a road.
double kmAMonth(double step, int marches);
/// Those that come nearest to 100 to 160 km a month. One, if there is no scale.
int marchesProposed(double step);
/// This length of a step or, if one close to it would bring the month within those bounds, that. To a tenth.
double stepSuitedToMarches(double step);

} // namespace scoutmaster
