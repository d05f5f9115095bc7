#include "core/atlas/survey.h"

#include "core/base/dice/generator.h"

#include <algorithm>

namespace scoutmaster {
namespace {

/// So far beyond the frame that no shore or river is seen to end.
constexpr double overlap = 0.9;
constexpr double heightCellKm = 3.7;

// Metres of relief. In high country they are raised, so that these shares of it at most are hills and mountains.
constexpr double hillRelief = 165;
constexpr double mountainRelief = 340;
constexpr double alpineMetres = 900;
constexpr double mostRough = 0.45;
constexpr double mostMountains = 0.2;

// Of a throw from 0 to 1, smoothed with its neighbours.
constexpr double woodsFrom = 0.8;
constexpr double woodlandWoodsFrom = 0.54;
constexpr double closesFrom = 0.69;

/// The least and the greatest within so many cells.
std::pair<double, double> rangeAbout(const Lattice &lattice, int column, int row, int reach)
{
    std::pair range{lattice.at(column, row), lattice.at(column, row)};
    for (int down = -1; down <= 1; ++down) {
        for (int right = -1; right <= 1; ++right) {
            const double value = lattice.at(column + right * reach, row + down * reach);
            range = {std::min(range.first, value), std::max(range.second, value)};
        }
    }
    return range;
}

Lattice recomputed(const Lattice &lattice, const auto &valueAt)
{
    Lattice result = lattice;
    result.values.clear();
    for (int row = 0; row < lattice.rows; ++row)
        for (int column = 0; column < lattice.columns; ++column)
            result.values.push_back(valueAt(column, row));
    return result;
}

} // namespace

double Lattice::at(int column, int row) const
{
    return values[std::clamp(row, 0, rows - 1) * columns + std::clamp(column, 0, columns - 1)];
}

double Lattice::at(Point point) const
{
    const Point cell = (point - first) * (1 / spacing);
    const auto column = static_cast<int>(std::floor(cell.x));
    const auto row = static_cast<int>(std::floor(cell.y));
    const auto along = [&](int line) {
        return at(column, line) + (at(column + 1, line) - at(column, line)) * (cell.x - column);
    };
    return along(row) + (along(row + 1) - along(row)) * (cell.y - row);
}

Survey::Survey(const Atlas &atlas, const Projection &projected, Point from, Point to, int year, std::uint64_t seed)
    : projection(projected),
      topLeft(from),
      bottomRight(to)
{
    soundWater(atlas.water);
    measureRelief(atlas.heights);
    // A stream of its own, so that a game played with the same seed has unrelated dice.
    Generator dice = Generator::seeded(seed, 1700);
    const auto thrown = [&](int, int) { return dice.roll(1000) / 1000.0; };
    m_woods = recomputed(latticeOver(1.25, overlap), thrown);
    m_closes = recomputed(latticeOver(0.9, overlap), thrown);
    for (const AtlasPlace &place : atlas.places)
        if (place.kind != PlaceKind::Region && place.kind != PlaceKind::Land && place.kind != PlaceKind::Party
            && place.standsIn(year))
            sight(place);
    std::ranges::stable_sort(streams, std::greater(), [](const Sighted &stream) { return stream.place->acrossKm; });
}

bool Survey::shows(Point point, double inset) const
{
    return point.x >= topLeft.x + inset && point.x <= bottomRight.x - inset && point.y >= topLeft.y + inset
           && point.y <= bottomRight.y - inset;
}

double Survey::wetShare(Point point, double radius) const
{
    double sum = wetness.at(point);
    for (const Point corner : HexGrid().corners())
        sum += wetness.at(point + corner * (1.5 * radius))
               + wetness.at(point + Point{corner.y, corner.x} * (0.9 * radius));
    return sum / 13;
}

double Survey::wetLength(Point from, Point to) const
{
    const Polyline way = paced({from, to}, wetness.spacing / 2);
    return apart(from, to) * static_cast<double>(std::ranges::count_if(way, [&](Point point) { return isWet(point); }))
           / countOf(way);
}

Terrain Survey::terrainAt(Point point) const
{
    double relief = 0;
    for (const Point corner : HexGrid().corners())
        relief += m_roughness.at(point + corner * 0.5) / 6;
    if (relief >= m_mountainsFrom)
        return Terrain::Mountains;
    if (isIn(PlaceKind::Forest, point))
        return Terrain::Forest;
    if (relief >= m_hillsFrom || isIn(PlaceKind::Hills, point))
        return Terrain::Hills;
    if (isIn(PlaceKind::Fen, point))
        return Terrain::Marsh;
    if (wetShare(point, 0.5) > 0.15)
        return Terrain::Open;
    const bool wild = isIn(PlaceKind::Woodland, point);
    if (m_woods.at(point) >= (wild ? woodlandWoodsFrom : woodsFrom))
        return Terrain::Forest;
    return !wild && m_closes.at(point) >= closesFrom ? Terrain::Enclosed : Terrain::Open;
}

Polyline Survey::scan(double spacing) const
{
    const Lattice lattice = latticeOver(spacing, -spacing / 2);
    Polyline points;
    for (int row = 0; row < lattice.rows; ++row)
        for (int column = 0; column < lattice.columns; ++column)
            if (shows(lattice.pointOf(column, row)))
                points.push_back(lattice.pointOf(column, row));
    return points;
}

Lattice Survey::latticeOver(double spacing, double beyond) const
{
    const Point size = (bottomRight - topLeft + Point{2 * beyond, 2 * beyond}) * (1 / spacing);
    return {topLeft - Point{beyond, beyond}, spacing, 2 + static_cast<int>(size.x), 2 + static_cast<int>(size.y), {}};
}

std::vector<std::uint8_t> Survey::sampled(const Raster &raster, const Lattice &lattice, int fineness) const
{
    const Point half{lattice.spacing / 2, lattice.spacing / 2};
    return raster.sample(projection.spotOf(lattice.first - half),
                         projection.spotOf(lattice.pointOf(lattice.columns, lattice.rows) - half),
                         fineness * lattice.columns, fineness * lattice.rows);
}

void Survey::soundWater(const Raster &water)
{
    constexpr int fineness = 2;
    Lattice sharp = latticeOver(0.08, overlap);
    const std::vector<std::uint8_t> cells = sampled(water, sharp, fineness);
    sharp = recomputed(sharp, [&](int column, int row) {
        int wet = 0;
        for (int down = 0; down < fineness; ++down)
            for (int right = 0; right < fineness; ++right)
                wet += cells[((row * fineness + down) * sharp.columns + column) * fineness + right] == 0 ? 0 : 1;
        return static_cast<double>(wet) / (fineness * fineness);
    });
    // A little in the water's favour, so that an estuary does not break into pools.
    wetness = recomputed(sharp, [&](int column, int row) {
        return std::min(1.0, 0.4 * sharp.at(column, row)
                                 + 0.19
                                       * (sharp.at(column - 1, row) + sharp.at(column + 1, row)
                                          + sharp.at(column, row - 1) + sharp.at(column, row + 1)));
    });
}

void Survey::measureRelief(const Raster &heights)
{
    constexpr int toTheLowland = 4;
    const double spacing = heightCellKm / projection.kmAUnit();
    Lattice metres = latticeOver(spacing, overlap + toTheLowland * spacing);
    for (const int cell : sampled(heights, metres, 1))
        metres.values.push_back(metresFor(cell));
    // A moor is rough for standing above the vale, and a plateau is not.
    m_roughness = recomputed(metres, [&](int column, int row) {
        const auto [least, greatest] = rangeAbout(metres, column, row, 1);
        return greatest - least + std::max(0.0, least - alpineMetres)
               + (metres.at(column, row) - rangeAbout(metres, column, row, toTheLowland).first) / 2;
    });
    std::vector<double> land{0};
    for (const Point point : scan(0.5))
        if (!isWet(point))
            land.push_back(m_roughness.at(point));
    std::ranges::sort(land, std::greater());
    m_hillsFrom = std::max(hillRelief, land[static_cast<std::size_t>(mostRough * countOf(land))]);
    m_mountainsFrom = std::max(mountainRelief, land[static_cast<std::size_t>(mostMountains * countOf(land))]);
}

void Survey::sight(const AtlasPlace &place)
{
    if (place.kind <= PlaceKind::Village) {
        if (const Point point = projection.pointOf(place.spot()); shows(point))
            towns.push_back({&place, {point}, 0});
        return;
    }
    Polyline course;
    for (const Spot spot : place.course)
        course.push_back(projection.pointOf(spot));
    const double radius = place.kind == PlaceKind::Stream ? 0 : place.acrossKm / 2.0 / projection.kmAUnit();
    const auto isInSight = [&](Point point) { return shows(point, -overlap - radius); };
    if (!shows(nearestOn(course, partWay(topLeft, bottomRight, 0.5)), -apart(topLeft, bottomRight) - radius))
        return;
    if (place.kind != PlaceKind::Stream) {
        if (std::ranges::any_of(paced(course, 1), isInSight))
            features.push_back({&place, course, radius});
        return;
    }
    course = paced(course, 0.3);
    // A great river may leave the map and come back.
    for (auto first = course.begin(); (first = std::find_if(first, course.end(), isInSight)) != course.end();) {
        const auto last = std::find_if_not(first, course.end(), isInSight);
        if (last - first > 1)
            streams.push_back({&place, {first, last}, 0});
        first = last;
    }
}

bool Survey::isIn(PlaceKind kind, Point point) const
{
    // One that is much smaller than a step would be lost, or else would seem far larger than it is.
    return std::ranges::any_of(features, [&](const Sighted &feature) {
        return feature.place->kind == kind && feature.radius > 0.25 && feature.covers(point, 0.1);
    });
}

} // namespace scoutmaster
