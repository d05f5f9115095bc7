#include "core/storage/mapreading.h"

#include "core/base/limits.h"

#include <algorithm>

namespace scoutmaster {
namespace {

constexpr int mostLinks = 200'000;

constexpr Bounds coordinates{-limits::coordinate, limits::coordinate};

/// Two places may differ in nothing else, as Neuß and Neuss do.
std::string accentsIn(std::string_view name)
{
    std::string accents(trimmed(name));
    std::erase_if(accents, [](unsigned char byte) { return byte < 0x80; });
    return accents;
}

Link linkBetween(const Map &map, LocationId from, LocationId to, int line)
{
    if (const Link *link = map.link(from, to))
        return *link;
    throw InputError(Phrase("{one} and {other} are not neighbours."),
                     {{"one", map.label(from)}, {"other", map.label(to)}}, line);
}

std::vector<Terrain> readTerrainRow(const TomlValue &value)
{
    std::vector<Terrain> row;
    for (const char letter : keyword(value.text())) {
        // keyword() has made hyphens of the spaces that line the rows up.
        if (letter == '-')
            continue;
        const std::size_t kind = terrainLetters.find(letter);
        if (kind == std::string_view::npos)
            throw InputError(
                Phrase(
                    "A row of terrain may hold only . (open), e (enclosed), f (forest), h (hills), m (marsh), ^ (mountains) and ~ (water)."),
                {}, value.line());
        row.push_back(static_cast<Terrain>(kind));
    }
    if (row.empty() || countOf(row) > limits::mapSide)
        throw InputError(Phrase("A row of terrain must have from 1 to {limit} hexes."), {{"limit", limits::mapSide}},
                         value.line());
    return row;
}

Map readHexes(TomlSection &section)
{
    std::vector<Terrain> terrain;
    HexGrid grid{.columns = 0, .rows = 0};
    for (const TomlValue &value : section["terrain"].list(limits::mapSide)) {
        const std::vector<Terrain> row = readTerrainRow(value);
        if (grid.rows++ > 0 && countOf(row) != grid.columns)
            throw InputError(Phrase("This row of terrain has {count} hexes, but the first has {first}."),
                             {{"count", countOf(row)}, {"first", grid.columns}}, value.line());
        grid.columns = countOf(row);
        terrain.insert(terrain.end(), row.begin(), row.end());
    }
    if (terrain.empty())
        throw InputError(Phrase("{key} is missing."), {{"key", "terrain"}}, section["terrain"].line());
    grid.layout = section["layout"].word<HexLayout>();
    if (const auto numbering = section.find("numbering"))
        grid.numbering = numbering->word<Numbering>();
    Map map = Map::ofHexes(grid);
    for (std::size_t i = 0; i < terrain.size(); ++i)
        map.locations[i].terrain = terrain[i];

    const Gazetteer places(map);
    for (const TomlValue &value : section.list("places", limits::boxes)) {
        TomlSection place(value);
        map.locations[places.find(place["at"]).index()].name = place["name"].name();
        place.refuseOtherKeys();
    }
    for (const TomlValue &road : section.list("roads", mostLinks)) {
        LocationId from;
        for (const TomlValue &step : road.list(mostLinks)) {
            const LocationId to = places.find(step);
            if (from)
                map.join(from, {linkBetween(map, from, to, step.line()).to, true});
            from = to;
        }
    }
    for (const TomlValue &edge : section.list("rivers", mostLinks)) {
        const std::string text = edge.text();
        const std::vector<std::string_view> banks = split(text, '|');
        if (banks.size() != 2)
            throw InputError(Phrase("Give a stretch of river as the hexes on its two banks, such as \"7,2|8,2\"."), {},
                             edge.line());
        const LocationId from = places.find(banks[0], edge.line());
        Link link = linkBetween(map, from, places.find(banks[1], edge.line()), edge.line());
        link.river = true;
        map.join(from, link);
    }
    return map;
}

Point readPosition(TomlSection &section)
{
    return {section["x"].decimal(coordinates), section["y"].decimal(coordinates)};
}

Point readPoint(const TomlValue &value)
{
    const std::vector<TomlValue> pair = value.list(limits::coursePoints);
    if (pair.size() != 2)
        throw InputError(Phrase("Give a point as its x and y, such as [3.5, 12]."), {}, value.line());
    return {pair[0].decimal(coordinates), pair[1].decimal(coordinates)};
}

MapPicture readMapPicture(const TomlValue &value)
{
    TomlSection section(value);
    MapPicture picture{section["file"].name(),
                       readPoint(section["top_left"]),
                       readPoint(section["top_right"]),
                       readPoint(section["bottom_left"]),
                       {}};
    section.refuseOtherKeys();
    // Somebody else's scenario must not draw a picture from elsewhere on the disk into a save.
    if (picture.name.find_first_of("/\\") != std::string::npos)
        throw InputError(Phrase("Keep the picture in the scenario's own folder, and give only its name."), {},
                         value.line());
    if (!picture.liesWell())
        throw InputError(Phrase("The picture's corners are in a line, or would mirror it."), {}, value.line());
    return picture;
}

std::vector<std::vector<Point>> readCourses(TomlSection &section, std::string_view key, int leastPoints)
{
    std::vector<std::vector<Point>> courses;
    for (const TomlValue &list : section.list(key, limits::courses)) {
        std::vector<Point> &course = courses.emplace_back();
        for (const TomlValue &value : list.list(limits::coursePoints))
            course.push_back(readPoint(value));
        if (countOf(course) < leastPoints)
            throw InputError(Phrase("Each of the {key} needs at least {least} points."),
                             {{"key", key}, {"least", leastPoints}}, list.line());
    }
    return courses;
}

Scenery readScenery(TomlSection &section)
{
    Scenery scenery{readCourses(section, "waters", 3), readCourses(section, "streams", 2), {}};
    for (const TomlValue &value : section.list("frame", limits::coursePoints))
        scenery.frame.push_back(readPoint(value));
    for (const TomlValue &value : section.list("landmarks", limits::boxes)) {
        TomlSection landmark(value);
        scenery.landmarks.push_back({landmark["terrain"].word<Terrain>(), readPosition(landmark)});
        landmark.refuseOtherKeys();
    }
    return scenery;
}

Map readBoxes(TomlSection &section)
{
    Map map;
    std::set<std::string> names;
    for (const TomlValue &value : section["boxes"].list(limits::boxes)) {
        TomlSection box(value);
        Location &location = map.locations.emplace_back();
        location.name = box["name"].name();
        if (!names.insert(keyword(location.name) + accentsIn(location.name)).second)
            throw InputError(Phrase("{key} is given twice."), {{"key", location.name}}, value.line());
        location.position = readPosition(box);
        if (const auto terrain = box.find("terrain"))
            location.terrain = terrain->word<Terrain>();
        box.refuseOtherKeys();
    }
    const Gazetteer places(map);
    for (const TomlValue &value : section["lines"].list(10 * limits::boxes)) {
        TomlSection line(value);
        const LocationId from = places.find(line["from"]);
        Link link{places.find(line["to"])};
        if (link.to == from)
            throw InputError(Phrase("A line must join two different boxes."), {}, value.line());
        link.road = line.find("road") && line["road"].flag();
        link.river = line.find("river") && line["river"].flag();
        link.cost = line.number("cost", {1, limits::lineCost}, 0);
        line.refuseOtherKeys();
        map.join(from, link);
    }
    return map;
}

} // namespace

Map readMap(const TomlValue &value)
{
    TomlSection section(value);
    Map map = section.find("boxes") ? readBoxes(section) : readHexes(section);
    map.scenery = readScenery(section);
    if (const auto scale = section.find("km_a_unit"))
        map.kmAUnit = scale->decimal({0, limits::coordinate});
    for (const TomlValue &entry : section.list("labels", limits::centres)) {
        TomlSection label(entry);
        map.labels.push_back({label["text"].name(), readPosition(label), label.number("angle", {-180, 180}, 0),
                              label.find("large") && label["large"].flag()});
        label.refuseOtherKeys();
    }
    if (const auto picture = section.find("picture"))
        map.picture = readMapPicture(*picture);
    section.refuseOtherKeys();
    return map;
}

Gazetteer::Gazetteer(const Map &map) : m_grid(map.grid)
{
    for (LocationId place(0); map.contains(place); ++place.value)
        if (!map[place].name.empty())
            m_names.emplace(keyword(map[place].name), Spelling{accentsIn(map[place].name), place});
}

LocationId Gazetteer::find(std::string_view text, int line) const
{
    const std::vector<std::string_view> parts = split(text, ',');
    if (m_grid && parts.size() == 2) {
        const auto column = wholeNumber(parts[0]);
        const auto row = wholeNumber(parts[1]);
        if (const LocationId id = column && row ? m_grid->idOf({*column, *row}) : LocationId())
            return id;
    }
    const auto [first, last] = m_names.equal_range(keyword(text));
    if (first != last && std::next(first) == last)
        return first->second.place;
    const auto isSpeltSo = [&](const auto &name) { return name.second.accents == accentsIn(text); };
    if (std::count_if(first, last, isSpeltSo) == 1)
        return std::find_if(first, last, isSpeltSo)->second.place;
    throw InputError(
        first != last ? Phrase("More than one centre is called \"{text}\". Give the hex as \"column,row\".")
        : m_grid
            ? Phrase(
                  "\"{text}\" is not on the map. Give a hex as \"column,row\", counted from 0, or a centre by its name.")
            : Phrase("There is no box called \"{text}\"."),
        {{"text", text}}, line);
}

} // namespace scoutmaster
