#include "ui/editors/campaign/drawingtools.h"

#include "ui/common/art/theme.h"
#include "ui/views/map/picturepainter.h"
#include <set>

namespace scoutmaster {
namespace {

using HexPairs = std::vector<std::pair<LocationId, LocationId>>;

/// Gives a road or a river to those of these pairs that are neighbours and lack it.
void drawBetween(ScenarioDocument &document, HexPairs pairs, bool Link::*feature, const void *run)
{
    std::erase_if(pairs, [&](const auto &pair) {
        const Link *link = pair.first ? document.map().link(pair.first, pair.second) : nullptr;
        return !link || link->*feature;
    });
    if (pairs.empty())
        return;
    document.edit(
        [&](Scenario &draft) {
            for (const auto &[from, to] : pairs) {
                Link link = *draft.map.link(from, to);
                link.*feature = true;
                draft.map.join(from, link);
            }
        },
        run);
}

/// The places that join `from` to `to`, with `to` but without `from`. A stroke that runs exactly between two hexes
/// enters neither, and must still make an unbroken line.
std::vector<LocationId> hexesJoining(const Map &map, LocationId from, LocationId to)
{
    std::vector<LocationId> way;
    const auto distance = [&](const Link &link) {
        return qRound(100 * QLineF(toQt(map[link.to].position), toQt(map[to].position)).length());
    };
    while (map.grid && map.contains(from) && from != to && !map.link(from, to))
        from = way.emplace_back(std::ranges::min(map[from].links, {}, distance).to);
    way.push_back(to);
    return way;
}

/// A corner, as the three hexes about it.
using HexCorner = std::array<Hex, 3>;

QPointF positionOf(const HexGrid &grid, const HexCorner &corner)
{
    return (toQt(grid.centre(corner[0])) + toQt(grid.centre(corner[1])) + toQt(grid.centre(corner[2]))) / 3;
}

} // namespace

QString TerrainTool::hint() const
{
    return Tool::tr("Choose a terrain on the right, then click or drag to paint it.");
}

bool TerrainTool::press(QPointF point)
{
    m_last = {};
    drag(point, point);
    return true;
}

void TerrainTool::drag(QPointF from, QPointF to)
{
    std::vector<LocationId> places;
    for (const QPointF point : pointsAlong(from, to)) {
        if (!document().sheet().land.contains(point))
            m_last = {};
        const LocationId here = placeAt(point);
        // On the very side of a hex, rounding alone would choose between it and its neighbour.
        if (!here || here == m_last
            || (m_last && map().grid && QLineF(point, toQt(map()[here].position)).length() > 0.48))
            continue;
        for (const LocationId place : hexesJoining(map(), std::exchange(m_last, here), here)) {
            if (map().grid)
                m_painted[{map().grid->hexOf(place).column, map().grid->hexOf(place).row}] = m_terrain;
            if (map()[place].terrain != m_terrain)
                places.push_back(place);
        }
    }
    if (places.empty())
        return;
    document().edit(
        [&](Scenario &draft) {
            for (const LocationId place : places)
                draft.map.locations[place.index()].terrain = m_terrain;
        },
        this);
}

QString TerrainTool::proposeTheRest()
{
    const std::shared_ptr<const Backdrop> &backdrop = document().sheet().backdrop;
    std::vector<LocationId> examples;
    std::set<Terrain> kinds;
    for (LocationId place(0); map().contains(place); ++place.value) {
        const auto painted = m_painted.find({map().grid->hexOf(place).column, map().grid->hexOf(place).row});
        // What an earlier proposal guessed is no example.
        if (painted == m_painted.end() ? !m_proposed && map()[place].terrain != Terrain::Open
                                       : painted->second == map()[place].terrain) {
            examples.push_back(place);
            kinds.insert(map()[place].terrain);
            m_painted[{map().grid->hexOf(place).column, map().grid->hexOf(place).row}] = map()[place].terrain;
        }
    }
    if (!kinds.contains(Terrain::Open) || kinds.size() < 2)
        return Tool::tr("First paint two or three hexes of each terrain, open country too.");
    std::vector<std::optional<Colouring>> colourings;
    for (const Location &location : map().locations)
        colourings.push_back(backdrop->lookAt(*map().picture, toQt(location.position)));
    m_proposed = true;
    document().edit([terrains = proposeTerrain(map(), colourings, examples)](Scenario &draft) {
        for (std::size_t i = 0; i < terrains.size(); ++i)
            draft.map.locations[i].terrain = terrains[i];
    });
    return {};
}

QString RoadTool::hint() const
{
    return Tool::tr("Drag from hex to hex. A road over a river makes a bridge. The right button rubs out.");
}

bool RoadTool::press(QPointF point)
{
    m_last = placeAt(point);
    return true;
}

void RoadTool::drag(QPointF from, QPointF to)
{
    // A stroke that only clips the corner of a hex does not take the road into it.
    constexpr double inside = 0.46;
    HexPairs pairs;
    for (const QPointF point : pointsAlong(from, to)) {
        if (!document().sheet().land.contains(point))
            m_last = {};
        if (const LocationId here = placeAt(point);
            here && here != m_last && QLineF(point, toQt(map()[here].position)).length() < inside)
            for (const LocationId place : hexesJoining(map(), m_last, here))
                pairs.emplace_back(std::exchange(m_last, place), place);
    }
    drawBetween(document(), pairs, &Link::road, this);
}

QString RiverTool::hint() const
{
    return Tool::tr("Drag along the sides of hexes. The right button rubs out.");
}

void RiverTool::drag(QPointF from, QPointF to)
{
    const HexGrid &grid = *map().grid;
    HexPairs banks;
    HexCorner corner = hexesAbout(grid, from);
    for (const QPointF point : pointsAlong(from, to)) {
        // Side by side to the nearest corner, which for a stroke through a hex's middle is three sides away.
        const QPointF goal = positionOf(grid, hexesAbout(grid, point));
        const auto distance = [&](const HexCorner &other) { return QLineF(positionOf(grid, other), goal).length(); };
        const auto along = [&](int one, int other, int left) {
            const QPointF beyond =
                toQt(grid.centre(corner[one])) + toQt(grid.centre(corner[other])) - toQt(grid.centre(corner[left]));
            return HexCorner{corner[one], corner[other], grid.hexAt(fromQt(beyond))};
        };
        for (int sides = 0; sides < 3 && distance(corner) > 0.1; ++sides) {
            corner = std::ranges::min({along(0, 1, 2), along(1, 2, 0), along(2, 0, 1)}, {}, distance);
            banks.emplace_back(grid.idOf(corner[0]), grid.idOf(corner[1]));
        }
    }
    drawBetween(document(), banks, &Link::river, this);
}

void RiverTool::click(QPointF point)
{
    const std::array<Hex, 3> hexes = hexesAbout(*map().grid, point);
    drawBetween(document(), {{map().grid->idOf(hexes[0]), map().grid->idOf(hexes[1])}}, &Link::river, this);
}

void RiverTool::paint(QPainter &painter, const Camera &camera, std::optional<QPointF> pointer) const
{
    if (!pointer || !placeAt(*pointer))
        return;
    const QPointF corner = positionOf(*map().grid, hexesAbout(*map().grid, *pointer));
    painter.setPen(QPen(ink::cream, 1.5));
    painter.setBrush(ink::bank);
    painter.drawEllipse(camera.toScreen(corner), 5, 5);
}

QString JoinTool::hint() const
{
    return m_road ? Tool::tr("Drag from one box to another to join them by road. The right button rubs out.")
                  : Tool::tr("Drag from one box to another to join them by a track, which is as slow as the terrain.");
}

bool JoinTool::press(QPointF point)
{
    const LocationId box = placeAt(point);
    m_from = joinTo(box) ? LocationId() : box;
    if (const std::optional<Thing> line = box ? std::nullopt : thingAt(document(), point, kinds()))
        document().select(line->where);
    return bool(box);
}

void JoinTool::drop(QPointF point)
{
    joinTo(placeAt(point));
    cancel();
}

bool JoinTool::joinTo(LocationId box)
{
    if (!map().contains(m_from) || !box || box == m_from)
        return false;
    Link link = map().link(m_from, box) ? *map().link(m_from, box) : Link{box};
    link.road = m_road;
    document().edit([&](Scenario &draft) { draft.map.join(m_from, link); });
    document().select({m_from, box});
    return true;
}

void JoinTool::paint(QPainter &painter, const Camera &camera, std::optional<QPointF> pointer) const
{
    Tool::paint(painter, camera, pointer);
    if (!pointer || !map().contains(m_from))
        return;
    painter.setPen(QPen(ink::own, 3, m_road ? Qt::SolidLine : Qt::DotLine, Qt::RoundCap));
    painter.drawLine(camera.toScreen(map()[m_from].position), camera.toScreen(*pointer));
}

QString RubTool::hint() const
{
    return Tool::tr("Click anything to take it away, or drag along a road or a river.");
}

bool RubTool::press(QPointF point)
{
    const std::optional<Thing> thing = thingAt(document(), point, kinds());
    m_stroke = thing ? ThingKinds{thing->kind} : kinds();
    std::erase_if(m_stroke, [](ThingKind kind) { return kind != ThingKind::Road && kind != ThingKind::River; });
    if (thing) {
        document().select({});
        document().edit([&](Scenario &draft) { removeThing(draft, *thing); }, this);
    }
    return thing || (map().grid && !m_stroke.empty());
}

void RubTool::drag(QPointF from, QPointF to)
{
    for (const QPointF point : pointsAlong(from, to)) {
        // Only the middle of a stretch counts, since others meet it at its ends.
        const std::optional<Thing> thing = thingAt(document(), point, m_stroke);
        if (thing
            && QLineF(point, (toQt(map()[thing->where.place].position) + toQt(map()[thing->where.other].position)) / 2)
                       .length()
                   < 0.3)
            document().edit([&](Scenario &draft) { removeThing(draft, *thing); }, this);
    }
}

QString SceneryTool::hint() const
{
    return drawsSea()
               ? Tool::tr(
                     "Drag right round the shore of a sea or a lake. It is only for looks. The right button rubs out.")
               : Tool::tr(
                     "Drag from the source to the mouth. Lines that it crosses then cross a river. The right button rubs out.");
}

bool SceneryTool::press(QPointF point)
{
    m_course = {fromQt(point)};
    return true;
}

void SceneryTool::drag(QPointF, QPointF to)
{
    constexpr double pace = 0.3;
    if (!m_course.empty() && countOf(m_course) < limits::coursePoints
        && QLineF(toQt(m_course.back()), to).length() >= pace
        && std::max(std::abs(to.x()), std::abs(to.y())) < limits::coordinate)
        m_course.push_back(fromQt(to));
}

void SceneryTool::drop(QPointF point)
{
    drag(point, point);
    const auto list = drawsSea() ? &Scenery::waters : &Scenery::streams;
    const std::vector<Point> course = std::exchange(m_course, {});
    if (countOf(course) < (drawsSea() ? 3 : 2) || countOf(map().scenery.*list) >= limits::courses)
        return;
    document().edit([&](Scenario &draft) {
        (draft.map.scenery.*list).push_back(course);
        for (LocationId box(0); !drawsSea() && map().contains(box); ++box.value) {
            for (Link link : map()[box].links) {
                const QLineF way(toQt(map()[box].position), toQt(map()[link.to].position));
                for (std::size_t i = 1; i < course.size(); ++i)
                    link.river =
                        link.river
                        || way.intersects({toQt(course[i - 1]), toQt(course[i])}) == QLineF::BoundedIntersection;
                draft.map.join(box, link);
            }
        }
    });
}

void SceneryTool::paint(QPainter &painter, const Camera &camera, std::optional<QPointF>) const
{
    QPolygonF points;
    for (const Point point : m_course)
        points << camera.toScreen(point);
    painter.setPen(QPen(ink::bank, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points);
}

} // namespace scoutmaster
