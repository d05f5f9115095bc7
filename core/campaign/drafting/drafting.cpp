#include "core/campaign/drafting/drafting.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <cmath>
#include <set>

namespace scoutmaster {
namespace {

/// `now` gives each place's new number, or none if it has gone. `refuge` does the same for an army, and never fails.
void renumberPlaces(Scenario &scenario, const auto &now, const auto &refuge)
{
    const auto renumber = [&](auto &things) {
        for (auto &thing : things)
            thing.location = now(thing.location);
        std::erase_if(things, [](const auto &thing) { return !thing.location; });
    };
    renumber(scenario.centres);
    renumber(scenario.markers.stacks);
    std::ranges::transform(scenario.markers.entries, scenario.markers.entries.begin(), now);
    std::erase(scenario.markers.entries, LocationId());
    for (EventCard &event : scenario.events)
        if (event.place)
            event.place = now(event.place);
    for (ArmyListing &army : scenario.armies)
        army.location = now(army.location) ? now(army.location) : refuge(army.location);
    for (HostListing &host : scenario.hosts)
        if (host.location)
            host.location = now(host.location);
    std::ranges::stable_partition(scenario.hosts, [](const HostListing &host) { return bool(host.location); });
}

} // namespace

void regrid(Scenario &scenario, const HexGrid &grid)
{
    const HexGrid before = *scenario.map.grid;
    const auto now = [&](LocationId place) { return grid.idOf(before.hexOf(place)); };
    Map map = Map::ofHexes(grid);
    for (LocationId old(0); scenario.map.contains(old); ++old.value) {
        const LocationId place = now(old);
        if (!place)
            continue;
        map.locations[place.index()].terrain = scenario.map[old].terrain;
        map.locations[place.index()].name = scenario.map[old].name;
        for (const Link &link : scenario.map[old].links)
            if ((link.road || link.river) && map.link(place, now(link.to)))
                map.join(place, {now(link.to), link.road, link.river});
    }
    std::erase_if(scenario.map.labels, [&](const MapLabel &label) {
        const Hex hex = before.hexAt(label.position);
        return before.idOf(hex) && !grid.idOf(hex);
    });
    // Hexes that are turned no longer lie where the coast was drawn.
    if (grid.pointed() != before.pointed())
        scenario.map.scenery = {};
    scenario.map.grid = grid;
    scenario.map.locations = std::move(map.locations);
    renumberPlaces(scenario, now, [&](LocationId place) {
        const Hex hex = before.hexOf(place);
        return grid.idOf({std::min(hex.column, grid.columns - 1), std::min(hex.row, grid.rows - 1)});
    });
}

void spreadBoxes(Map &map, double factor)
{
    Map spread = map;
    bool fits = true;
    const auto move = [&](Point &point) {
        point = rounded({point.x * factor, point.y * factor});
        fits = fits && std::max(std::abs(point.x), std::abs(point.y)) <= limits::coordinate;
    };
    const auto moveAll = [&](auto &things) {
        for (auto &thing : things)
            move(thing.position);
    };
    moveAll(spread.locations);
    moveAll(spread.labels);
    moveAll(spread.scenery.landmarks);
    for (auto *courses : {&spread.scenery.waters, &spread.scenery.streams})
        for (std::vector<Point> &course : *courses)
            std::ranges::for_each(course, move);
    std::ranges::for_each(spread.scenery.frame, move);
    spread.kmAUnit /= factor;
    if (spread.picture)
        for (Point *corner : {&spread.picture->topLeft, &spread.picture->topRight, &spread.picture->bottomLeft})
            move(*corner);
    if (fits && (!spread.picture || spread.picture->liesWell()))
        map = std::move(spread);
}

LocationId addBox(Scenario &scenario, Point position, const std::string &name)
{
    const LocationId box(countOf(scenario.map.locations));
    if (box.value >= limits::boxes)
        return {};
    scenario.map.locations.emplace_back().position = position;
    renamePlace(scenario, box, name);
    return box;
}

void removeBox(Scenario &scenario, LocationId box)
{
    Map &map = scenario.map;
    if (map.locations.size() == 1 && !scenario.armies.empty())
        return;
    const auto now = [box](LocationId place) {
        return place == box ? LocationId() : LocationId(place.value - (place > box ? 1 : 0));
    };
    const LocationId refuge = map[box].links.empty() ? LocationId(0) : now(map[box].links.front().to);
    while (!map[box].links.empty())
        map.part(box, map[box].links.front().to);
    map.locations.erase(map.locations.begin() + box.value);
    for (Location &location : map.locations)
        for (Link &link : location.links)
            link.to = now(link.to);
    renumberPlaces(scenario, now, [refuge](LocationId) { return refuge; });
}

void renamePlace(Scenario &scenario, LocationId place, const std::string &name)
{
    std::set<std::string> others;
    for (LocationId other(0); scenario.map.contains(other); ++other.value)
        if (other != place && !scenario.map[other].name.empty())
            others.insert(keyword(scenario.map[other].name));
    std::string own = name;
    for (int number = 2; others.contains(keyword(own)); ++number)
        own = name + ' ' + std::to_string(number);
    scenario.map.locations[place.index()].name = own;
    if (const int centre = indexAt(scenario.centres, place); centre >= 0)
        scenario.centres[centre].name = own;
}

void addCentre(Scenario &scenario, CentreSite site)
{
    if (indexAt(scenario.centres, site.location) >= 0 || countOf(scenario.centres) >= limits::centres)
        return;
    const CentreSite &added = scenario.centres.emplace_back(std::move(site));
    const std::string there = scenario.map[added.location].name;
    renamePlace(scenario, added.location, there.empty() ? added.name : there);
}

void moveCentre(Scenario &scenario, LocationId from, LocationId to)
{
    if (indexAt(scenario.centres, to) >= 0)
        return;
    CentreSite &site = scenario.centres[indexAt(scenario.centres, from)];
    site.location = to;
    for (EventCard &event : scenario.events)
        if (event.place == from)
            event.place = to;
    if (scenario.map.grid)
        std::swap(scenario.map.locations[from.index()].name, scenario.map.locations[to.index()].name);
    else
        site.name = scenario.map[to].name;
}

void removeCentre(Scenario &scenario, LocationId place)
{
    std::erase_if(scenario.centres, [place](const CentreSite &site) { return site.location == place; });
    if (scenario.map.grid)
        scenario.map.locations[place.index()].name.clear();
}

void setEntry(Scenario &scenario, LocationId place, bool isEntry)
{
    if (!isEntry)
        std::erase(scenario.markers.entries, place);
    else if (std::ranges::count(scenario.markers.entries, place) == 0
             && countOf(scenario.markers.entries) < limits::centres)
        scenario.markers.entries.push_back(place);
}

void setMarkers(Scenario &scenario, LocationId place, int markers)
{
    const int stack = indexAt(scenario.markers.stacks, place);
    markers = std::min(markers, fullStack);
    if (stack >= 0 && markers > 0)
        scenario.markers.stacks[stack].markers = markers;
    else if (stack >= 0)
        scenario.markers.stacks.erase(scenario.markers.stacks.begin() + stack);
    else if (markers > 0 && countOf(scenario.markers.stacks) < limits::centres)
        scenario.markers.stacks.push_back({place, markers});
}

int markersAt(const Scenario &scenario, LocationId place)
{
    const int stack = indexAt(scenario.markers.stacks, place);
    return stack < 0 ? 0 : scenario.markers.stacks[stack].markers;
}

void placeHost(Scenario &scenario, int index, LocationId place)
{
    HostListing &host = scenario.hosts[index];
    host.location = place;
    if (!place)
        host.reports.clear();
    else if (host.reports.empty())
        host.reports = {{1, host.size}};
    std::ranges::stable_partition(scenario.hosts, [](const HostListing &listed) { return bool(listed.location); });
}

} // namespace scoutmaster
