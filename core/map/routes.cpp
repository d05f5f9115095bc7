#include "core/map/routes.h"
#include "core/base/limits.h"

#include <algorithm>
#include <optional>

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
        m_best[start.index()].effort = 0;
        m_open.reserve(usualFront);
        m_open.push_back(start.value);
    }

    /// The next nearest location within `points`, or none.
    LocationId next(int points, bool fresh)
    {
        while (!m_open.empty()) {
            std::ranges::pop_heap(m_open, std::greater{});
            const Effort effort = m_open.back() & ~placeMask;
            const LocationId place(static_cast<int>(m_open.back() & placeMask));
            m_open.pop_back();
            const Best &best = m_best[place.index()];
            if (effort != best.effort)
                continue;
            if (best.passage != Passage::Halts)
                spread(place, effort, fresh && place == m_start ? unreachable : points);
            if (place != m_start)
                return place;
        }
        return {};
    }

    Route routeTo(LocationId place) const
    {
        Route route{{}, static_cast<int>(m_best[place.index()].effort / aPoint)};
        // No step costs less than a point.
        route.steps.reserve(route.cost);
        for (; place != m_start; place = m_best[place.index()].from)
            route.steps.push_back(place);
        std::ranges::reverse(route.steps);
        return route;
    }

private:
    /// Points, then steps off the road, then room for a location, so that one comparison orders them all.
    using Effort = std::int64_t;
    static constexpr Effort aStepOffRoad = Effort{1} << 19;
    static constexpr Effort aPoint = aStepOffRoad << 19;
    static constexpr Effort placeMask = aStepOffRoad - 1;
    static_assert(Effort{limits::mapSide} * limits::mapSide < aStepOffRoad);
    static constexpr std::size_t usualFront = 64;
    struct Best {
        Effort effort = unreachable * aPoint;
        LocationId from;
        std::optional<Passage> passage; ///< Asked once.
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
            Best &best = m_best[link.to.index()];
            if (best.effort < effort + aPoint || !m_map.passable(link.to) || !m_footing.allows(link)
                || (m_roadsOnly && !link.road))
                continue;
            const Effort further = effort + costOf(link) * aPoint + (link.road ? 0 : aStepOffRoad);
            if (further >= (points + 1) * aPoint || further >= best.effort)
                continue;
            if (!best.passage)
                best.passage = m_passage(link.to);
            if (best.passage == Passage::Barred)
                continue;
            best.effort = further;
            best.from = from;
            m_open.push_back(further | link.to.value);
            std::ranges::push_heap(m_open, std::greater{});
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
    std::vector<Effort> m_open; ///< A heap.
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
