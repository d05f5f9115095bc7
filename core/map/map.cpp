#include "core/map/map.h"

#include <algorithm>

namespace scoutmaster {

Map Map::ofHexes(const HexGrid &grid)
{
    Map map;
    map.grid = grid;
    map.locations.resize(static_cast<std::size_t>(grid.columns) * grid.rows);
    for (int i = 0; i < countOf(map.locations); ++i) {
        const Hex hex = grid.hexOf(LocationId(i));
        Location &location = map.locations[i];
        location.position = grid.centre(hex);
        location.links.reserve(6);
        for (const Hex neighbour : grid.neighbours(hex))
            if (const LocationId id = grid.idOf(neighbour))
                location.links.push_back({id});
    }
    return map;
}

const Link *Map::link(LocationId from, LocationId to) const
{
    const std::vector<Link> &links = (*this)[from].links;
    const auto found = std::ranges::find(links, to, &Link::to);
    return found == links.end() ? nullptr : &*found;
}

void Map::join(LocationId from, const Link &link)
{
    const auto put = [this](LocationId start, const Link &added) {
        std::vector<Link> &links = locations[start.index()].links;
        const auto existing = std::ranges::find(links, added.to, &Link::to);
        if (existing == links.end())
            links.push_back(added);
        else
            *existing = added;
    };
    put(from, link);
    put(link.to, {from, link.road, link.river, link.cost});
}

void Map::part(LocationId one, LocationId other)
{
    std::erase_if(locations[one.index()].links, [other](const Link &link) { return link.to == other; });
    std::erase_if(locations[other.index()].links, [one](const Link &link) { return link.to == one; });
}

std::string Map::label(LocationId id) const
{
    const std::string &name = (*this)[id].name;
    return name.empty() && grid ? grid->label(grid->hexOf(id)) : name;
}

std::vector<int> stepsFrom(const Map &map, const std::vector<LocationId> &sources, int most,
                           std::span<const LocationId> sought)
{
    std::vector<int> steps(map.locations.size(), unreachable);
    std::vector<LocationId> queue(sources.size() + steps.size() + 1);
    auto end = std::ranges::copy(sources, queue.begin()).out;
    for (const LocationId source : sources)
        steps[source.index()] = 0;
    for (auto from = queue.begin(); from != end; ++from) {
        const int onward = steps[from->index()] + 1;
        if (onward > most || std::ranges::count(sought, *from) > 0)
            break;
        // With no branch, since the processor cannot guess which neighbours are new.
        for (const Link &link : map[*from].links) {
            int &known = steps[link.to.index()];
            const int isNew = int{known == unreachable} & int{map.passable(link.to)};
            known += isNew * (onward - unreachable);
            *end = link.to;
            end += isNew;
        }
    }
    return steps;
}

} // namespace scoutmaster
