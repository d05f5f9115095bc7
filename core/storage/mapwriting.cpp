#include "core/storage/mapwriting.h"

#include "core/storage/tomlwriting.h"

#include <algorithm>
#include <set>

namespace scoutmaster {
namespace {

std::string columnAndRow(const HexGrid &grid, LocationId place)
{
    const Hex hex = grid.hexOf(place);
    return std::to_string(hex.column) + ',' + std::to_string(hex.row);
}

std::string trueIf(bool flag)
{
    return flag ? "true" : "";
}

std::string unlessZero(int number)
{
    return number == 0 ? "" : std::to_string(number);
}

std::vector<std::string> terrainRows(const Map &map)
{
    const HexGrid &grid = *map.grid;
    std::vector<std::string> rows;
    for (int row = 0; row < grid.rows; ++row) {
        std::string letters = grid.centre({0, row}).x > 0 ? " " : "";
        for (int column = 0; column < grid.columns; ++column)
            letters.append(column > 0 ? " " : "") +=
                terrainLetters[static_cast<std::size_t>(map[grid.idOf({column, row})].terrain)];
        rows.push_back(tomlString(letters));
    }
    return rows;
}

/// Strings the stretches of road together, starting from dead ends and forks so that the lists are few.
std::vector<std::string> roadLists(const Map &map)
{
    std::set<std::pair<LocationId, LocationId>> written;
    const auto waysOn = [&](LocationId from) {
        std::vector<LocationId> ways;
        for (const Link &link : map[from].links)
            if (link.road && !written.contains(std::minmax(from, link.to)))
                ways.push_back(link.to);
        return ways;
    };
    std::vector<std::string> roads;
    for (const bool endsOnly : {true, false}) {
        for (int i = 0; i < countOf(map.locations); ++i) {
            LocationId at(i);
            std::vector<LocationId> ways = waysOn(at);
            if (ways.empty() || (endsOnly && ways.size() % 2 == 0))
                continue;
            std::vector<std::string> steps{placeToml(map, at)};
            for (; !ways.empty(); ways = waysOn(at)) {
                written.insert(std::minmax(at, ways.front()));
                at = ways.front();
                steps.push_back(placeToml(map, at));
            }
            roads.push_back(tomlRow(steps, 1));
        }
    }
    return roads;
}

/// A centre's name is written with the centre.
std::vector<std::string> lesserPlaces(const Map &map, const std::vector<CentreSite> &centres)
{
    std::vector<std::string> places;
    for (LocationId place(0); map.contains(place); ++place.value)
        if (!map[place].name.empty() && std::ranges::count(centres, place, &CentreSite::location) == 0)
            places.push_back(tomlInline({{"name", tomlString(map[place].name)}, {"at", placeToml(map, place)}}));
    return places;
}

std::string hexesToml(const Map &map, const std::vector<CentreSite> &centres)
{
    const HexGrid &grid = *map.grid;
    std::vector<std::string> rivers;
    for (int i = 0; i < countOf(map.locations); ++i)
        for (const Link &link : map.locations[i].links)
            if (link.river && link.to.value > i)
                rivers.push_back(tomlString(columnAndRow(grid, LocationId(i)) + '|' + columnAndRow(grid, link.to)));
    return tomlLines({{"layout", tomlString(nameOf(grid.layout))},
                      {"numbering", grid.numbering == Numbering::FromZero ? "" : tomlString(nameOf(grid.numbering))},
                      {"terrain", tomlColumn(terrainRows(map), true)},
                      {"places", tomlColumn(lesserPlaces(map, centres))},
                      {"roads", tomlColumn(roadLists(map))},
                      {"rivers", rivers.empty() ? "" : tomlRow(rivers)}});
}

/// In an order that gives every box its links as it has them now, since dice choose among them by position.
std::vector<std::string> linesBetweenBoxes(const Map &map)
{
    std::vector<std::string> lines;
    std::vector<std::size_t> done(map.locations.size());
    const auto nextOf = [&](LocationId box) {
        return done[box.index()] < map[box].links.size() ? &map[box].links[done[box.index()]] : nullptr;
    };
    const auto write = [&](LocationId from, const Link &link) {
        lines.push_back(tomlInline({{"from", placeToml(map, from)},
                                    {"to", placeToml(map, link.to)},
                                    {"road", trueIf(link.road)},
                                    {"river", trueIf(link.river)},
                                    {"cost", unlessZero(link.cost)}}));
    };
    // Map::join() adds to both ends at once, so some line is always the next at both.
    for (bool wrote = true; std::exchange(wrote, false);) {
        for (LocationId box(0); map.contains(box); ++box.value) {
            for (const Link *link = nextOf(box); link && nextOf(link->to) && nextOf(link->to)->to == box;
                 link = nextOf(box)) {
                write(box, *link);
                ++done[box.index()];
                ++done[link->to.index()];
                wrote = true;
            }
        }
    }
    return lines;
}

std::string courseToml(const std::vector<Point> &course)
{
    return tomlRow(
        eachWritten(course, [](Point point) { return tomlRow({tomlDecimal(point.x), tomlDecimal(point.y)}); }), 1);
}

std::string boxToml(const Location &box)
{
    return tomlInline({{"name", tomlString(box.name)},
                       {"x", tomlDecimal(box.position.x)},
                       {"y", tomlDecimal(box.position.y)},
                       {"terrain", box.terrain == Terrain::Open ? "" : tomlString(nameOf(box.terrain))}});
}

std::string landmarkToml(const Landmark &landmark)
{
    return tomlInline({{"terrain", tomlString(nameOf(landmark.terrain))},
                       {"x", tomlDecimal(landmark.position.x)},
                       {"y", tomlDecimal(landmark.position.y)}});
}

std::string labelToml(const MapLabel &label)
{
    return tomlInline({{"text", tomlString(label.text)},
                       {"x", tomlDecimal(label.position.x)},
                       {"y", tomlDecimal(label.position.y)},
                       {"angle", unlessZero(label.angle)},
                       {"large", trueIf(label.large)}});
}

std::string boxesToml(const Map &map)
{
    return tomlLines({{"boxes", tomlColumn(eachWritten(map.locations, boxToml), true)},
                      {"lines", tomlColumn(linesBetweenBoxes(map), true)}});
}

std::string sceneryToml(const Scenery &scenery)
{
    return tomlLines({{"frame", scenery.frame.empty() ? "" : courseToml(scenery.frame)},
                      {"waters", tomlColumn(eachWritten(scenery.waters, courseToml))},
                      {"streams", tomlColumn(eachWritten(scenery.streams, courseToml))},
                      {"landmarks", tomlColumn(eachWritten(scenery.landmarks, landmarkToml))}});
}

} // namespace

std::string mapToml(const Map &map, const std::vector<CentreSite> &centres)
{
    return tomlLines({{"km_a_unit", map.kmAUnit > 0 ? tomlDecimal(map.kmAUnit) : ""}})
           + (map.grid ? hexesToml(map, centres) : boxesToml(map)) + sceneryToml(map.scenery)
           + tomlLines({{"labels", tomlColumn(eachWritten(map.labels, labelToml))}});
}

std::string placeToml(const Map &map, LocationId place)
{
    return tomlString(map.grid ? columnAndRow(*map.grid, place) : map[place].name);
}

} // namespace scoutmaster
