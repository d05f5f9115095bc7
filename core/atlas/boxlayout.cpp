#include "core/atlas/layout.h"
#include "core/atlas/waters.h"
#include "core/base/text.h"

#include <algorithm>
#include <set>

namespace scoutmaster {
namespace {

// In the map's units, of which a box is about three quarters wide.
constexpr double landArea = 175;
constexpr Point largestMap{25, 17};
/// For the lowest names, and the scale bar.
constexpr double footRoom = 0.6;
constexpr double townsApart = 1.4;
constexpr double wildsApart = 1.9;
constexpr double longestLine = 3.3;
constexpr double boxEdge = 0.37;
constexpr double fordableWater = 0.45;
constexpr double streamLength = 105;
constexpr int ferryCost = 2;

class BoxPlacer
{
public:
    BoxPlacer(MapLayout &layout, const LayoutOrder &order) : m_layout(layout), m_survey(layout.survey), m_order(order)
    {
    }

    void placeTowns()
    {
        for (const Sighted &town : townsByWorth(m_survey, m_order.worth)) {
            const bool ofThePeriod = town.place->kind == PlaceKind::Town;
            if (!fits(town.position(), ofThePeriod ? 0.6 : 0.9) || m_names.contains(keyword(town.place->name)))
                continue;
            // A town of some note is moved a little, rather than left out.
            const double give = town.place->size > TownSize::Village ? 0.7 : ofThePeriod ? 0.35 : 0;
            Point best = town.position();
            for (const Point corner : HexGrid().corners())
                if (const Point moved = town.position() + corner * give;
                    room(best) < townsApart && room(moved) > room(best) && !m_survey.isWet(moved))
                    best = moved;
            if (room(best) >= (ofThePeriod ? townsApart : townsApart + 0.15) && (ofThePeriod || !m_survey.isWet(best)))
                add(town.place->name, best, town.place);
        }
    }

    void placeWilds()
    {
        const Polyline settled = m_points;
        for (const Point point : m_survey.scan(0.3)) {
            if (settled.empty() || !fits(point, 1.3) || room(point) < wildsApart
                || m_survey.wetShare(point, 0.4) > 0.15)
                continue;
            if (const std::string name = nameInTheWild(point, settled); !name.empty())
                add(name, point, nullptr);
        }
    }

private:
    bool fits(Point point, double inset) const
    {
        return m_survey.shows(point, inset) && m_survey.shows(point + Point{0, footRoom}, inset);
    }

    double room(Point point) const { return apartFrom(m_points, point); }

    void add(const std::string &name, Point point, const AtlasPlace *town)
    {
        m_layout.map.locations.push_back({m_survey.terrainAt(point), name, toHundredths(point), {}});
        m_layout.towns.push_back(town);
        m_points.push_back(point);
        m_names.insert(keyword(name));
    }

    /// After the wood or range that it is in, or else after a town. Empty if those names are all taken.
    std::string nameInTheWild(Point point, const Polyline &settled) const
    {
        std::vector<std::string> names;
        for (const Sighted &feature : m_survey.features)
            if (const PlaceKind kind = feature.place->kind;
                kind != PlaceKind::Woodland && kind < PlaceKind::Range && feature.covers(point))
                names.push_back(feature.place->name);
        std::vector<std::pair<double, std::size_t>> towns;
        towns.reserve(settled.size());
        for (const Point town : settled)
            towns.emplace_back(apart(town, point), towns.size());
        std::ranges::sort(towns);
        towns.resize(std::min<std::size_t>(towns.size(), 2));
        for (const auto &[distance, town] : towns)
            if (distance < 2 * wildsApart && m_survey.wetLength(point, settled[town]) < fordableWater)
                names.push_back(m_order.wildName(m_survey.terrainAt(point), m_layout.map.locations[town].name));
        const auto free =
            std::ranges::find_if(names, [&](const std::string &name) { return !m_names.contains(keyword(name)); });
        return free == names.end() ? "" : *free;
    }

    MapLayout &m_layout;
    const Survey &m_survey;
    const LayoutOrder &m_order;
    Polyline m_points;
    std::set<std::string> m_names;
};

void drawLines(MapLayout &layout)
{
    Map &map = layout.map;
    Polyline points;
    for (const Location &box : map.locations)
        points.push_back(box.position);
    const std::vector<std::pair<int, int>> pairs = neighbourPairs(points);
    // Over the water, or a long way, only where there is no other way of a sensible length.
    for (const bool ofNeed : {false, true}) {
        for (const auto &[one, other] : pairs) {
            const double length = apart(points[one], points[other]);
            const Point from = partWay(points[one], points[other], boxEdge / length);
            const Point to = partWay(points[other], points[one], boxEdge / length);
            const double water = layout.survey.wetLength(from, to);
            const bool easy = length <= longestLine && water <= fordableWater;
            if (easy == ofNeed || water * layout.survey.projection.kmAUnit() > widestFerryKm
                || (ofNeed && stepsFrom(map, {LocationId(one)}, 6)[other] != unreachable))
                continue;
            const bool river = std::ranges::any_of(
                layout.rivers, [&](const Sighted &stream) { return cutsAcross(stream.course, from, to) % 2 == 1; });
            map.join(LocationId(one), {LocationId(other), false, river && easy, easy ? 0 : ferryCost});
        }
    }
}

/// A river that only changes its name is drawn as one, so that it goes on widening.
std::vector<Polyline> streamsToDraw(const std::vector<Sighted> &rivers)
{
    std::vector<Polyline> streams;
    for (const Sighted &river : rivers) {
        const Polyline course = thinned(river.course, 0.04);
        const auto lower = std::ranges::find_if(
            streams, [&](const Polyline &stream) { return apart(stream.front(), course.back()) < 0.2; });
        if (lower == streams.end())
            streams.push_back(course);
        else
            lower->insert(lower->begin(), course.begin(), course.end() - 1);
    }
    return streams;
}

} // namespace

MapLayout boxLayout(const LayoutOrder &order)
{
    const MapFrame &frame = order.frame;
    const double km = std::round(10
                                 * std::max({std::sqrt(frame.acrossKm * frame.downKm * order.landShare / landArea),
                                             frame.acrossKm / largestMap.x, frame.downKm / largestMap.y}))
                      / 10;
    const Point size = toHundredths({frame.acrossKm / km + 1, frame.downKm / km + 1 + footRoom});
    MapLayout layout{
        Survey(order.atlas, {frame.middle, (size - Point{0, footRoom}) * 0.5, km}, {}, size, order.year, order.seed)};
    layout.rivers = chiefStreams(layout.survey, streamLength);
    layout.map.scenery.streams = streamsToDraw(layout.rivers);
    layout.map.scenery.frame = {{}, size};
    BoxPlacer placer(layout, order);
    placer.placeTowns();
    placer.placeWilds();
    drawLines(layout);
    return layout;
}

} // namespace scoutmaster
