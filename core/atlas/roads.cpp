#include "core/atlas/roads.h"

#include <algorithm>
#include <set>

namespace scoutmaster {
namespace {

/// A road that must go further round than this, against the crow's way, is not made.
constexpr double longestDetour = 1.7;

double toilOf(const MapLayout &layout, LocationId from, const Link &link)
{
    constexpr std::array<double, 6> byTerrain{1, 1.05, 1.5, 1.7, 2.4, 3.2};
    const Location &to = layout.map[link.to];
    const double length = apart(layout.map[from].position, to.position);
    if (link.road)
        return 0.62 * length;
    return length * byTerrain[static_cast<std::size_t>(to.terrain)] * (to.name.empty() ? 1 : 0.75)
           + (link.river ? 0.9 : 0) + 12 * layout.survey.wetLength(layout.map[from].position, to.position);
}

/// From the goal back to the start.
std::vector<LocationId> easiestWay(const MapLayout &layout, LocationId start, LocationId goal)
{
    const Map &map = layout.map;
    std::vector<double> toils(map.locations.size(), unreachable);
    std::vector<LocationId> before(map.locations.size());
    std::set<std::pair<double, LocationId>> open{{0, start}};
    toils[start.index()] = 0;
    while (!open.empty() && open.begin()->second != goal) {
        const auto [toil, place] = open.extract(open.begin()).value();
        for (const Link &link : map[place].links) {
            if (!map.passable(link.to))
                continue;
            if (const double further = toil + toilOf(layout, place, link); further < toils[link.to.index()]) {
                open.erase({std::exchange(toils[link.to.index()], further), link.to});
                open.emplace(further, link.to);
                before[link.to.index()] = place;
            }
        }
    }
    std::vector<LocationId> way{goal};
    while (before[way.back().index()])
        way.push_back(before[way.back().index()]);
    return way;
}

} // namespace

void layRoads(MapLayout &layout, const std::vector<LocationId> &towns)
{
    Map &map = layout.map;
    const auto pointsOf = [&](const std::vector<LocationId> &places) {
        Polyline points;
        for (const LocationId place : places)
            points.push_back(map[place].position);
        return points;
    };
    const Polyline points = pointsOf(towns);
    // Towns that roads have joined have the same number here.
    std::vector<LocationId> networks = towns;
    for (const auto &[one, other] : neighbourPairs(points)) {
        const std::vector<LocationId> way = easiestWay(layout, towns[one], towns[other]);
        if (networks[one] == networks[other]
            && lengthAlong(pointsOf(way)) > longestDetour * apart(points[one], points[other]))
            continue;
        std::ranges::replace(networks, LocationId(networks[other]), LocationId(networks[one]));
        for (std::size_t i = 1; i < way.size(); ++i) {
            Link link = *map.link(way[i - 1], way[i]);
            link.road = link.cost == 0;
            map.join(way[i - 1], link);
        }
    }
}

} // namespace scoutmaster
