#include "core/atlas/layout.h"
#include "core/atlas/waters.h"
#include "core/campaign/drafting/scale.h"

#include <algorithm>
#include <map>
#include <numbers>
#include <ranges>

namespace scoutmaster {
namespace {

constexpr double landHexes = 240;
constexpr double mostHexes = 440;
constexpr double riverLengthAHex = 0.4;
/// A link with more water than this to cross is as good as a river.
constexpr double straitFrom = 0.14;
constexpr double rowHeight = std::numbers::sqrt3 / 2;

/// Where three hexes meet, in halves of a hex across and thirds of a row down.
struct HexCorner {
    static HexCorner nearest(const HexGrid &grid, Point point)
    {
        const Point middle = grid.centre(grid.hexAt(point));
        const Point corner =
            middle + std::ranges::min(grid.corners(), {}, [&](Point offset) { return apart(middle + offset, point); });
        return {static_cast<int>(std::lround(2 * corner.x)), static_cast<int>(std::lround(3 * corner.y / rowHeight))};
    }

    Point position() const { return {x / 2.0, y * rowHeight / 3}; }

    /// One side nearer to the goal.
    HexCorner toward(HexCorner goal) const
    {
        const int stem = (y % 3 + 3) % 3 == 2 ? 1 : -1;
        return std::ranges::min({HexCorner{x - 1, y - stem}, HexCorner{x + 1, y - stem}, HexCorner{x, y + 2 * stem}},
                                {}, [&](HexCorner next) { return apart(next.position(), goal.position()); });
    }

    auto operator<=>(const HexCorner &) const = default;

    int x;
    int y;
};

using Bed = std::vector<HexCorner>;

void flowOn(Bed &bed, HexCorner goal)
{
    while (bed.back() != goal) {
        const HexCorner next = bed.back().toward(goal);
        bed.erase(std::ranges::find(bed, next), bed.end());
        bed.push_back(next);
    }
}

/// Whether it parts from the river in mid-course.
bool isArmOf(const Sighted &arm, const Sighted &river)
{
    const Point source = arm.position();
    return river.covers(source, 0.35) && apart(river.course.front(), source) > 1
           && apart(river.course.back(), source) > 1;
}

class RiverCutter
{
public:
    explicit RiverCutter(MapLayout &layout) : m_layout(layout), m_grid(*layout.map.grid) {}

    void cut(const Sighted &stream)
    {
        const auto flowsOnTo = [&](Point point) {
            return std::ranges::any_of(m_cut, [&](const Sighted *other) { return other->covers(point, 0.1); });
        };
        // An arm leaves its river, and may brush against it again without ending there.
        const auto river = std::ranges::find_if(m_cut, [&](const Sighted *other) { return isArmOf(stream, *other); });
        Bed bed{river == m_cut.end() ? HexCorner::nearest(m_grid, stream.position()) : takenNearest(stream.position())};
        for (const Point point : paced(stream.course, 0.2))
            flowOn(bed, HexCorner::nearest(m_grid, point));

        // Two rivers that rise close together must not seem to join there, unless one does branch from the other.
        const auto isTaken = [&](HexCorner corner) {
            return m_taken.contains(corner) && (river == m_cut.end() || m_taken.at(corner) != *river);
        };
        const auto touch = std::find_if(bed.rend() - (countOf(bed) + 1) / 2, bed.rend(), isTaken);
        const bool branches = touch != bed.rend() && flowsOnTo(stream.position());
        bed.erase(bed.begin(), touch.base() - (branches ? 1 : 0));
        if (bed.size() < 2)
            return;
        if (const auto mouth = std::find_if(bed.begin() + 1, bed.end(), isTaken); mouth != bed.end()) {
            bed.erase(mouth + 1, bed.end());
        } else if (const Point end = stream.course.back(); flowsOnTo(end) && m_layout.survey.shows(end)) {
            const HexCorner join = takenNearest(end);
            if (apart(join.position(), end) > 2)
                return;
            flowOn(bed, join);
        }

        Polyline drawn{bed.front().position()};
        bool dividesLand = false;
        for (std::size_t i = 1; i < bed.size(); ++i) {
            drawn.push_back(bed[i].position());
            dividesLand = divide(drawn[i - 1], drawn[i]) || dividesLand;
        }
        for (const HexCorner corner : bed)
            m_taken.emplace(corner, &stream);
        m_cut.push_back(&stream);
        if (dividesLand)
            m_layout.rivers.push_back({stream.place, drawn, 0});
    }

private:
    HexCorner takenNearest(Point point) const
    {
        return std::ranges::min(std::views::keys(m_taken), {},
                                [&](HexCorner corner) { return apart(corner.position(), point); });
    }

    /// Whether there is land on both sides.
    bool divide(Point from, Point to)
    {
        Map &map = m_layout.map;
        const Point middle = partWay(from, to, 0.5);
        const Point across{to.y - from.y, from.x - to.x};
        const LocationId left = m_grid.idOf(m_grid.hexAt(middle + across));
        const LocationId right = m_grid.idOf(m_grid.hexAt(middle - across));
        if (!left || !right || !map.passable(left) || !map.passable(right))
            return false;
        map.join(left, {right, false, true});
        return true;
    }

    MapLayout &m_layout;
    HexGrid m_grid;
    std::map<HexCorner, const Sighted *> m_taken;
    std::vector<const Sighted *> m_cut;
};

/// A port stands in the nearest hex of land. One on an islet or a spit makes its own.
void settleHexes(MapLayout &layout, const TownWorth &worth)
{
    Map &map = layout.map;
    layout.towns.resize(map.locations.size());
    for (const Sighted &town : townsByWorth(layout.survey, worth)) {
        LocationId place = map.grid->idOf(map.grid->hexAt(town.position()));
        if (!place)
            continue;
        if (!map.passable(place) && town.place->kind == PlaceKind::Town) {
            const auto away = [&](const Link &link) {
                return map.passable(link.to) ? apart(map[link.to].position, town.position()) : unreachable;
            };
            if (const Link ashore = std::ranges::min(map[place].links, {}, away); away(ashore) < 0.9)
                place = ashore.to;
            else if (town.place->size > TownSize::Village)
                map.locations[place.index()].terrain = Terrain::Open;
        }
        if (map.passable(place) && !layout.towns[place.index()])
            layout.towns[place.index()] = town.place;
    }
}

/// A road is laid over one hex of water to any island that has towns, since the game has no fleets.
void addFerries(MapLayout &layout)
{
    Map &map = layout.map;
    for (bool added = true; std::exchange(added, false);) {
        const std::vector<LocationId> masses = landmassesOf(map);
        std::vector<int> towns(masses.size());
        for (std::size_t i = 0; i < masses.size(); ++i)
            if (layout.towns[i])
                towns[masses[i].index()] += static_cast<int>(layout.towns[i]->size);
        const auto isPeopled = [&](LocationId place) {
            return map.passable(place) && towns[masses[place.index()].index()] >= 2;
        };
        double narrowest = 1.5;
        std::array<LocationId, 3> ferry;
        for (LocationId sea(0); map.contains(sea); ++sea.value) {
            for (const Link &one : map[sea].links) {
                for (const Link &other : map[sea].links) {
                    if (map.passable(sea) || !isPeopled(one.to) || !isPeopled(other.to)
                        || masses[one.to.index()] >= masses[other.to.index()])
                        continue;
                    const double width = layout.survey.wetLength(map[one.to].position, map[sea].position)
                                         + layout.survey.wetLength(map[sea].position, map[other.to].position);
                    if (width < narrowest && width * layout.survey.projection.kmAUnit() < widestFerryKm) {
                        narrowest = width;
                        ferry = {one.to, sea, other.to};
                        added = true;
                    }
                }
            }
        }
        if (added) {
            map.locations[ferry[1].index()].terrain = Terrain::Open;
            map.join(ferry[1], {ferry[0], true});
            map.join(ferry[1], {ferry[2], true});
        }
    }
}

void markStraits(MapLayout &layout)
{
    Map &map = layout.map;
    for (LocationId place(0); map.contains(place); ++place.value)
        for (const Link link : std::vector(map[place].links))
            if (const Point from = map[place].position, to = map[link.to].position;
                map.passable(place) && map.passable(link.to) && !layout.survey.isWet(from) && !layout.survey.isWet(to)
                && layout.survey.wetLength(from, to) > straitFrom)
                map.join(place, {link.to, link.road, true});
}

} // namespace

MapLayout hexLayout(const LayoutOrder &order)
{
    const MapFrame &frame = order.frame;
    const double hexes = std::min(mostHexes, landHexes / order.landShare);
    const double km = stepSuitedToMarches(std::sqrt(frame.acrossKm * frame.downKm / (rowHeight * hexes)));
    const HexGrid grid{.columns = static_cast<int>(std::lround(frame.acrossKm / km)),
                       .rows = static_cast<int>(std::lround(frame.downKm / km / rowHeight))};
    const Point last{grid.columns - 0.5, (grid.rows - 1) * rowHeight};
    const Point border{0.66, 0.66};
    MapLayout layout{
        Survey(order.atlas, {frame.middle, last * 0.5, km}, border * -1, last + border, order.year, order.seed),
        Map::ofHexes(grid)};
    const Survey &survey = layout.survey;
    for (Location &hex : layout.map.locations)
        hex.terrain = survey.isWet(hex.position) && survey.wetShare(hex.position, 0.5) > 0.55
                          ? Terrain::Water
                          : survey.terrainAt(hex.position);
    settleHexes(layout, order.worth);
    addFerries(layout);
    std::vector<Sighted> streams = chiefStreams(survey, riverLengthAHex * hexes * order.landShare);
    // A river goes before a greater arm that leaves it, or it would end there.
    for (auto arm = streams.begin(); arm != streams.end(); ++arm) {
        const auto feeds = [&](const Sighted &other) { return isArmOf(*arm, other); };
        if (const auto river = std::find_if(arm + 1, streams.end(), feeds); river != streams.end())
            std::rotate(arm, river, river + 1);
    }
    RiverCutter cutter(layout);
    for (const Sighted &stream : streams)
        cutter.cut(stream);
    markStraits(layout);
    return layout;
}

} // namespace scoutmaster
