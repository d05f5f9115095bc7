#pragma once

#include "core/map/map.h"
#include "core/tables/rules.h"

#include <functional>

namespace scoutmaster {

struct Route {
    LocationId destination() const { return steps.back(); }

    std::vector<LocationId> steps; ///< Without the start.
    int cost = 0;
};

/// What a location does to the force that would enter it.
enum class Passage { Free, Halts, Barred };
using PassageRule = std::function<Passage(LocationId)>;

bool isRough(const Rules &rules, Terrain terrain);
int stepCost(const Rules &rules, const Map &map, const Link &link);

/// The cheapest route to every location in reach. A force that is `fresh` may always take one step.
std::vector<Route> routesWithin(const Rules &rules, const Map &map, LocationId start, int points, bool fresh,
                                const PassageRule &passage);

/// The cheapest route, however long. It has no steps if there is none.
Route routeTo(const Rules &rules, const Map &map, LocationId start, LocationId goal, const PassageRule &passage);

/// The first part of a route, as far as a fresh force gets on these points.
Route firstMarch(const Rules &rules, const Map &map, LocationId start, const Route &route, int points);

} // namespace scoutmaster
