#include "core/map/routes.h"

#include <algorithm>
#include <queue>
#include <utility>

namespace scoutmaster {
namespace {

/// Dijkstra's search. Ties go to the route with fewer steps off the road, then to the lower location number.
class RouteSearch
{
public:
    RouteSearch(const Rules &rules, const Map &map, LocationId start, const PassageRule &passage, Footing footing,
                bool roadsOnly = false)
        : m_rules(rules),
          m_map(map),
          m_passage(passage),
          m_footing(footing),
          m_roadsOnly(roadsOnly),
          m_start(start),
          m_best(map.locations.size())
    {
        m_best[start.index()] = {{0, 0}, {}};
        m_open.push({{0, 0}, start});
    }

    /// The next nearest location within `points`, or none.
    LocationId next(int points, bool fresh)
    {
        while (!m_open.empty()) {
            const auto [effort, place] = m_open.top();
            m_open.pop();
            if (effort != m_best[place.index()].effort)
                continue;
            if (place == m_start || m_passage(place) == Passage::Free)
                spread(place, effort, fresh && place == m_start ? unreachable : points);
            if (place != m_start)
                return place;
        }
        return {};
    }

    Route routeTo(LocationId place) const
    {
        Route route{{}, m_best[place.index()].effort.first};
        // No step costs less than a point.
        route.steps.reserve(route.cost);
        for (; place != m_start; place = m_best[place.index()].from)
            route.steps.push_back(place);
        std::ranges::reverse(route.steps);
        return route;
    }

private:
    using Effort = std::pair<int, int>; ///< Points, and steps off the road.
    using Candidate = std::pair<Effort, LocationId>;
    struct Best {
        Effort effort{unreachable, 0};
        LocationId from;
    };

    /// The tables are asked once for each kind of step.
    int costOf(const Link &link)
    {
        if (link.cost > 0)
            return link.cost;
        int &known =
            link.road ? m_roadCost : m_costs[static_cast<std::size_t>(m_map[link.to].terrain)][link.river ? 1 : 0];
        if (known == 0)
            known = stepCost(m_rules, m_map, link);
        return known;
    }

    void spread(LocationId from, Effort effort, int points)
    {
        for (const Link &link : m_map[from].links) {
            if (!m_map.passable(link.to) || !m_footing.allows(link) || (m_roadsOnly && !link.road))
                continue;
            const Effort further{effort.first + costOf(link), effort.second + (link.road ? 0 : 1)};
            if (further.first > points || further >= m_best[link.to.index()].effort
                || m_passage(link.to) == Passage::Barred)
                continue;
            m_best[link.to.index()] = {further, from};
            m_open.emplace(further, link.to);
        }
    }

    const Rules &m_rules;
    const Map &m_map;
    const PassageRule &m_passage;
    Footing m_footing;
    bool m_roadsOnly;
    LocationId m_start;
    int m_roadCost = 0;
    std::array<std::array<int, 2>, allOf<Terrain>().size()> m_costs{};
    std::vector<Best> m_best;
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> m_open;
};

} // namespace

bool isRough(const Rules &rules, Terrain terrain)
{
    return terrain != Terrain::Water && rules[TableId::Terrain].cell(nameOf(terrain), "rough") != 0;
}

int stepCost(const Rules &rules, const Map &map, const Link &link)
{
    if (link.cost > 0)
        return link.cost;
    if (link.road)
        return rules.value(TableId::Marching, "road");
    return rules[TableId::Terrain].cell(nameOf(map[link.to].terrain), "cost")
           + (link.river ? rules.value(TableId::Marching, "river") : 0);
}

std::vector<Route> routesWithin(const Rules &rules, const Map &map, LocationId start, int points, bool fresh,
                                const PassageRule &passage, Footing footing)
{
    std::vector<Route> routes;
    if (footing.offRoad > 0)
        for (RouteSearch byRoad(rules, map, start, passage, footing, true);
             const LocationId place = byRoad.next(points, fresh);)
            routes.push_back(byRoad.routeTo(place));
    const int roadRoutes = countOf(routes);
    RouteSearch search(rules, map, start, passage, footing);
    while (const LocationId place = search.next(points - footing.offRoad, fresh)) {
        Route route = search.routeTo(place);
        route.cost += footing.offRoad;
        const auto byRoad = std::ranges::find(routes.begin(), routes.begin() + roadRoutes, place, &Route::destination);
        if (byRoad == routes.begin() + roadRoutes)
            routes.push_back(std::move(route));
        else if (route.cost < byRoad->cost)
            *byRoad = std::move(route);
    }
    return routes;
}

Route routeTo(const Rules &rules, const Map &map, LocationId start, LocationId goal, const PassageRule &passage,
              Footing footing)
{
    return start == goal ? Route()
                         : routeToAny(
                               rules, map, start, [goal](LocationId place) { return place == goal; }, unreachable,
                               passage, footing);
}

Route routeToAny(const Rules &rules, const Map &map, LocationId start, const std::function<bool(LocationId)> &isGoal,
                 int points, const PassageRule &passage, Footing footing)
{
    RouteSearch search(rules, map, start, passage, footing);
    while (const LocationId place = search.next(points, false))
        if (isGoal(place))
            return search.routeTo(place);
    return {};
}

Route firstMarch(const Rules &rules, const Map &map, LocationId start, const Route &route, int points, Footing footing)
{
    Route march;
    for (const LocationId step : route.steps) {
        const Link &link = *map.link(start, step);
        const int cost = march.cost + stepCost(rules, map, link) + (link.road ? 0 : std::exchange(footing.offRoad, 0));
        if (!footing.allows(link) || (cost > points && !march.steps.empty()))
            break;
        march.steps.push_back(step);
        march.cost = cost;
        start = step;
    }
    return march;
}

} // namespace scoutmaster
