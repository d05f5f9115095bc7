#include "core/map/routes.h"

#include <algorithm>
#include <queue>

namespace scoutmaster {
namespace {

/// Dijkstra's search. Ties go to the route with fewer steps off the road, then to the lower location number.
class RouteSearch
{
public:
    RouteSearch(const Rules &rules, const Map &map, LocationId start, const PassageRule &passage)
        : m_rules(rules),
          m_map(map),
          m_passage(passage),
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

    void spread(LocationId from, Effort effort, int points)
    {
        for (const Link &link : m_map[from].links) {
            if (!m_map.passable(link.to))
                continue;
            const Effort further{effort.first + stepCost(m_rules, m_map, link), effort.second + (link.road ? 0 : 1)};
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
    LocationId m_start;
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
                                const PassageRule &passage)
{
    std::vector<Route> routes;
    RouteSearch search(rules, map, start, passage);
    while (const LocationId place = search.next(points, fresh))
        routes.push_back(search.routeTo(place));
    return routes;
}

Route routeTo(const Rules &rules, const Map &map, LocationId start, LocationId goal, const PassageRule &passage)
{
    if (start == goal)
        return {};
    RouteSearch search(rules, map, start, passage);
    while (const LocationId place = search.next(unreachable, true))
        if (place == goal)
            return search.routeTo(goal);
    return {};
}

Route firstMarch(const Rules &rules, const Map &map, LocationId start, const Route &route, int points)
{
    Route march;
    for (const LocationId step : route.steps) {
        const int cost = march.cost + stepCost(rules, map, *map.link(start, step));
        if (cost > points && !march.steps.empty())
            break;
        march.steps.push_back(step);
        march.cost = cost;
        start = step;
    }
    return march;
}

} // namespace scoutmaster
