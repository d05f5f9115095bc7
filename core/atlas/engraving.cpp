#include "core/atlas/engraving.h"

#include "core/base/text.h"

#include <algorithm>
#include <numbers>
#include <set>

namespace scoutmaster {
namespace {

// In the map's units, as large as they are ever drawn.
constexpr double letterWidth = 0.17;
constexpr double capitalWidth = 0.36;
constexpr double lineHeight = 0.36;
constexpr int mostLandNames = 9;
/// The scale bar has the corner at the bottom left, unless a town stands there.
constexpr double scaleBarRoom = 4.5;

class Engraver
{
public:
    explicit Engraver(MapLayout &layout) : m_layout(layout), m_survey(layout.survey), m_map(layout.map)
    {
        const Point foot{m_survey.topLeft.x, m_survey.bottomRight.y - 0.4};
        take(paced({foot, foot + Point{scaleBarRoom, 0}}, 0.2));
        for (const Location &place : m_map.locations) {
            if (place.name.empty())
                continue;
            m_written.insert(place.name);
            take(lineOf(place.name, letterWidth * 1.1, place.position + Point{0, 0.5}));
            for (const Point corner : HexGrid().corners())
                take({place.position + corner * 0.45});
        }
    }

    void nameWaters()
    {
        for (const Sighted &feature : m_survey.features) {
            const PlaceKind kind = feature.place->kind;
            const auto isOnWater = [&](Point point) { return m_survey.wetShare(point, 0.3) > 0.95; };
            if (kind == PlaceKind::Sea && !nameArea(feature, true, 1.4, isOnWater))
                nameArea(feature, false, 1, isOnWater);
            else if (kind == PlaceKind::Lake && feature.radius > 0.4)
                nameArea(feature, false, 0, [](Point) { return true; });
        }
    }

    void nameRivers()
    {
        for (const Sighted &river : m_layout.rivers) {
            const std::string &name = river.place->name;
            const Polyline course = paced(river.course, 0.15);
            const int reach = std::max(8, static_cast<int>(letterWidth * charactersIn(name) / 0.15));
            std::optional<MapLabel> best;
            double most = 0;
            for (int i = 0; i + reach < countOf(course); ++i) {
                if (!m_survey.shows(course[i + reach / 2], 0.9))
                    continue;
                const Point way = (course[i + reach] - course[i]) * (1 / apart(course[i + reach], course[i]));
                for (const double side : {-0.34, 0.34}) {
                    const Point middle = partWay(course[i], course[i + reach], 0.5) + Point{way.y, -way.x} * side;
                    const Polyline line = lineOf(name, letterWidth, middle, way);
                    double room = std::min(0.6, roomFor(line));
                    for (const Point point : line)
                        room = m_survey.isWet(point) ? 0 : room * std::min(1.0, 0.5 + 2 * apartFrom(course, point));
                    room *= 1 - 0.2 * std::abs(way.y) - 0.4 * std::abs(static_cast<double>(i) / countOf(course) - 0.5);
                    if (roomFor(line) >= 0.8 * lineHeight && room > most) {
                        most = room;
                        best = {name, middle, angleOf(way)};
                        m_line = line;
                    }
                }
            }
            if (best && !name.empty())
                write(*best);
        }
    }

    void nameLand()
    {
        const int most = countOf(m_map.labels) + mostLandNames;
        for (const Sighted &feature : m_survey.features) {
            const PlaceKind kind = feature.place->kind;
            const auto isOfItsKind = [&](Point point) {
                const Terrain terrain = m_survey.terrainAt(point);
                return !m_survey.isWet(point)
                       && (kind != PlaceKind::Range || terrain == Terrain::Hills || terrain == Terrain::Mountains);
            };
            if (kind != PlaceKind::Woodland && kind <= PlaceKind::Range && feature.radius > 0.45
                && countOf(m_map.labels) < most)
                nameArea(feature, false, 0, isOfItsKind);
        }
    }

    void launchShip()
    {
        std::optional<Point> best;
        double most = 1;
        for (const Point point : m_survey.scan(0.4)) {
            const double room = std::min(roomFor({point}), 2.0) + m_survey.wetShare(point, 2) / 2;
            if (m_survey.shows(point, 1) && m_survey.wetShare(point, 1) > 0.99 && roomFor({point}) > 1 && room > most) {
                most = room;
                best = point;
            }
        }
        if (best)
            m_map.scenery.landmarks.push_back({Terrain::Water, toHundredths(*best)});
    }

    void fillBetweenBoxes()
    {
        for (const Location &box : m_map.locations)
            for (const Link &link : box.links)
                take(paced({box.position, partWay(box.position, m_map[link.to].position, 0.5)}, 0.2));
        for (const Sighted &river : m_layout.rivers)
            take(river.course);
        Polyline drawn;
        for (const Point point : m_survey.scan(0.17)) {
            if (!m_survey.shows(point, 0.3) || apartFrom(drawn, point) < 0.6 || m_survey.wetShare(point, 0.3) > 0.02
                || roomFor({point}) < 0.29)
                continue;
            if (const Terrain terrain = m_survey.terrainAt(point); terrain != Terrain::Open) {
                drawn.push_back(point);
                m_map.scenery.landmarks.push_back({terrain, toHundredths(point)});
            }
        }
    }

private:
    static Polyline lineOf(const std::string &text, double width, Point middle, Point way = {1, 0})
    {
        const Point half = way * (width * static_cast<double>(charactersIn(text)) / 2);
        return paced({middle - half, middle + half}, 0.25);
    }

    /// So that it is never upside down.
    static int angleOf(Point way)
    {
        const auto degrees = 5 * static_cast<int>(std::lround(std::atan2(way.y, way.x) * 36 / std::numbers::pi));
        return degrees >= 90 ? degrees - 180 : degrees < -90 ? degrees + 180 : degrees;
    }

    void take(const Polyline &points) { m_taken.insert(m_taken.end(), points.begin(), points.end()); }

    double roomFor(const Polyline &line) const
    {
        double room = unreachable;
        for (const Point point : line)
            room = m_survey.shows(point, 0.3) ? std::min(room, apartFrom(m_taken, point)) : 0;
        return room;
    }

    void write(MapLabel label)
    {
        if (!m_written.insert(label.text).second)
            return;
        label.position = toHundredths(label.position);
        m_map.labels.push_back(std::move(label));
        take(m_line);
    }

    /// As near its heart as there is room, where every letter passes the test. Says whether it has a name now.
    bool nameArea(const Sighted &area, bool large, double seaRoom, const auto &suits)
    {
        const std::string &name = area.place->name;
        if (m_written.contains(name))
            return true;
        std::optional<MapLabel> best;
        double most = -unreachable;
        constexpr double slant = std::numbers::sqrt2 / 2;
        for (const Point point : m_survey.scan(0.3)) {
            if (!area.covers(point, seaRoom > 0 ? -std::min(0.5, area.radius / 4) : 0) || !suits(point))
                continue;
            for (const Point way : {Point{1, 0}, Point{slant, -slant}, Point{slant, slant}, Point{0, -1}}) {
                const Polyline line = lineOf(name, large ? capitalWidth : letterWidth, point, way);
                if ((way.y != 0 && seaRoom == 0) || !suits(line.front()) || !suits(line.back())
                    || (seaRoom > 0 && !std::ranges::all_of(line, suits)))
                    continue;
                const double room = roomFor(line);
                const double worth =
                    std::min(room, 0.6) - std::abs(way.y) / 2
                    + (seaRoom > 0 ? m_survey.wetShare(point, seaRoom) + (m_survey.shows(point, 1) ? 0.3 : 0) : 0)
                    - 0.3 * apart(nearestOn(area.course, point), point) / area.radius;
                if (room >= std::max(lineHeight, seaRoom / 2) && worth > most) {
                    most = worth;
                    best = {name, point, angleOf(way), large};
                    m_line = line;
                }
            }
        }
        if (best)
            write(*best);
        return best.has_value();
    }

    MapLayout &m_layout;
    const Survey &m_survey;
    Map &m_map;
    Polyline m_taken;
    Polyline m_line; ///< Of the best label so far.
    std::set<std::string> m_written;
};

} // namespace

void engrave(MapLayout &layout)
{
    Engraver engraver(layout);
    engraver.nameWaters();
    engraver.nameRivers();
    engraver.nameLand();
    engraver.launchShip();
    if (!layout.map.grid)
        engraver.fillBetweenBoxes();
}

} // namespace scoutmaster
