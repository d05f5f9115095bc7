#pragma once

#include "core/base/tables/rules.h"
#include "core/map/map.h"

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

/// What the weather does to a march.
struct Footing {
    bool allows(const Link &link) const { return link.road || !(floods && link.river); }

    int offRoad = 0; ///< Added once, at the first step off the road.
    bool floods = false;
};

bool isRough(const Rules &rules, Terrain terrain);
int stepCost(const Rules &rules, const Map &map, const Link &link);

/// The cheapest route to every location in reach. A force that is `fresh` may always take one step.
std::vector<Route> routesWithin(const Rules &rules, const Map &map, LocationId start, int points, bool fresh,
                                const PassageRule &passage, Footing footing = {});
/// The cheapest route, however long. It has no steps if there is none.
Route routeTo(const Rules &rules, const Map &map, LocationId start, LocationId goal, const PassageRule &passage,
              Footing footing = {});
/// The cheapest route within `points` to any place that passes the test. It has no steps if there is none.
Route routeToAny(const Rules &rules, const Map &map, LocationId start, const std::function<bool(LocationId)> &isGoal,
                 int points, const PassageRule &passage, Footing footing = {});

/// The first part of a route, as far as a fresh force gets on these points.
Route firstMarch(const Rules &rules, const Map &map, LocationId start, const Route &route, int points,
                 Footing footing = {});

} // namespace scoutmaster
