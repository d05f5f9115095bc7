// Locations and links. Hex maps and box maps are the same graph to the rules.
#pragma once

#include "core/map/hexgrid.h"
#include "core/map/picture.h"

#include <span>
#include <vector>

namespace scoutmaster {

enum class Terrain { Open, Enclosed, Forest, Hills, Marsh, Mountains, Water };
constexpr auto wordsOf(Terrain)
{
    return words("terrain", "open", "enclosed", "forest", "hills", "marsh", "mountains", "water");
}

/// How a row of hexes is typed, in the order of Terrain.
constexpr std::string_view terrainLetters = ".efhm^~";

struct Link {
    LocationId to;
    bool road = false;
    bool river = false; ///< With a road, it is bridged.
    int cost = 0;       ///< Stated for a line between boxes; 0 leaves it to the terrain.
};

struct Location {
    Terrain terrain = Terrain::Open;
    std::string name;
    Point position;
    std::vector<Link> links;
};

/// Lettering for a river, a forest or a province. It has no effect on play.
struct MapLabel {
    std::string text;
    Point position;
    int angle = 0;
    bool large = false; ///< In spaced capitals, for a province or a sea.
};

/// A wood, a hill or a marsh that is drawn between boxes.
struct Landmark {
    Terrain terrain = Terrain::Open;
    Point position;
};

/// The country that is drawn under the boxes, or the coast under the hexes. It has no effect on play.
struct Scenery {
    std::vector<std::vector<Point>> waters;  ///< The outlines of seas and lakes.
    std::vector<std::vector<Point>> streams; ///< Each from its source to its mouth.
    std::vector<Landmark> landmarks;
    std::vector<Point> frame{}; ///< Points that the frame takes in, as well as the boxes.
};

struct Map {
    /// Open country, every hex linked to its neighbours.
    static Map ofHexes(const HexGrid &grid);

    const Location &operator[](LocationId id) const { return locations[id.index()]; }
    bool contains(LocationId id) const { return id && id.index() < locations.size(); }
    bool passable(LocationId id) const { return (*this)[id].terrain != Terrain::Water; }
    const Link *link(LocationId from, LocationId to) const;
    bool inOrNextTo(LocationId one, LocationId other) const { return one == other || link(one, other); }
    /// Makes or replaces the link in both directions.
    void join(LocationId from, const Link &link);
    /// Takes the link away in both directions.
    void part(LocationId one, LocationId other);
    /// Its name, or failing that its number.
    std::string label(LocationId id) const;

    std::optional<HexGrid> grid; ///< None for a box map.
    std::vector<Location> locations;
    std::vector<MapLabel> labels;
    Scenery scenery;
    std::optional<MapPicture> picture;
    double kmAUnit = 0; ///< 0 if the map has no scale.
};

constexpr int unreachable = 1'000'000;

/// For each location, the fewest steps over land from any source, or `unreachable` if that is more than `most`.
/// It need look no further than the nearest of `sought`.
std::vector<int> stepsFrom(const Map &map, const std::vector<LocationId> &sources, int most = unreachable,
                           std::span<const LocationId> sought = {});

} // namespace scoutmaster
