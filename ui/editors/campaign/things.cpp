#include "ui/editors/campaign/things.h"

#include "core/campaign/drafting/drafting.h"
#include "ui/common/art/theme.h"
#include "ui/common/text/wording.h"
#include "ui/views/map/piecepainter.h"

#include <QFontMetricsF>

namespace scoutmaster {
namespace {

constexpr double graspOfLine = 0.2;
constexpr double graspOfCounter = 0.34;

double distanceToLine(QPointF point, const QLineF &line)
{
    const QPointF way = line.p2() - line.p1();
    const double along =
        line.isNull() ? 0 : QPointF::dotProduct(point - line.p1(), way) / QPointF::dotProduct(way, way);
    return QLineF(point, line.pointAt(std::clamp(along, 0.0, 1.0))).length();
}

std::optional<Thing> counterAt(const ScenarioDocument &document, QPointF point, ThingKind kind)
{
    for (const Piece &piece : piecesOf(document.board())) {
        const ThingKind its = piece.force                    ? ThingKind::Army
                              : piece.art == "counters/host" ? ThingKind::Host
                                                             : ThingKind::Markers;
        if (its == kind && QLineF(point, piece.at).length() <= graspOfCounter)
            return Thing{kind,
                         {piece.location},
                         piece.force ? piece.force.value : indexAt(document.scenario().hosts, piece.location)};
    }
    return std::nullopt;
}

std::optional<Thing> letteringAt(const Map &map, QPointF point)
{
    const QFontMetricsF hundredths(periodFont(30, false, true));
    for (int i = countOf(map.labels) - 1; i >= 0; --i) {
        const MapLabel &label = map.labels[i];
        const QPointF within = QTransform().rotate(-label.angle).map(point - toQt(label.position));
        const double width = hundredths.horizontalAdvance(qs(label.text)) / 100 * (label.large ? 2.2 : 1.1);
        if (std::abs(within.x()) <= std::max(width / 2, graspOfLine) && std::abs(within.y()) <= graspOfLine)
            return Thing{ThingKind::Lettering, {.label = i}};
    }
    return std::nullopt;
}

std::optional<Thing> stretchAt(const Map &map, QPointF point, ThingKind kind)
{
    const std::array<Hex, 3> hexes = hexesAbout(*map.grid, point);
    const LocationId here = map.grid->idOf(hexes[0]);
    const LocationId next = map.grid->idOf(hexes[1]);
    const Link *link = here ? map.link(here, next) : nullptr;
    if (!link)
        return std::nullopt;
    const QLineF way(toQt(map[here].position), toQt(map[next].position));
    const double fromSide = QPointF::dotProduct(way.center() - point, way.p2() - way.p1());
    const bool hit = kind == ThingKind::Road ? link->road && distanceToLine(point, way) <= graspOfLine
                                             : link->river && fromSide <= graspOfLine;
    return hit ? std::optional(Thing{kind, {here, next}}) : std::nullopt;
}

std::optional<Thing> lineAt(const Map &map, QPointF point)
{
    for (LocationId box(0); map.contains(box); ++box.value)
        for (const Link &link : map[box].links)
            if (distanceToLine(point, {toQt(map[box].position), toQt(map[link.to].position)}) <= graspOfLine)
                return Thing{ThingKind::Line, {box, link.to}};
    return std::nullopt;
}

std::optional<Thing> courseAt(const Scenery &scenery, QPointF point, ThingKind kind)
{
    const auto &courses = kind == ThingKind::Sea ? scenery.waters : scenery.streams;
    for (int i = 0; i < countOf(courses); ++i) {
        QPolygonF course;
        for (const Point each : courses[i])
            course << toQt(each);
        bool hit = kind == ThingKind::Sea && course.containsPoint(point, Qt::OddEvenFill);
        for (int leg = 1; leg < course.size() && !hit; ++leg)
            hit = distanceToLine(point, {course[leg - 1], course[leg]}) <= graspOfLine;
        if (hit)
            return Thing{kind, {}, i};
    }
    return std::nullopt;
}

std::optional<Thing> thingOfKindAt(const ScenarioDocument &document, QPointF point, ThingKind kind)
{
    const Map &map = document.map();
    const LocationId place = document.sheet().locationAt(point);
    const auto hereIf = [&](bool found) { return found ? std::optional(Thing{kind, {place}}) : std::nullopt; };
    switch (kind) {
    case ThingKind::Army:
    case ThingKind::Host:
    case ThingKind::Markers: return counterAt(document, point, kind);
    case ThingKind::Lettering: return letteringAt(map, point);
    case ThingKind::Entry: return hereIf(std::ranges::count(document.scenario().markers.entries, place) > 0);
    case ThingKind::Centre: return hereIf(indexAt(document.scenario().centres, place) >= 0);
    case ThingKind::Box: return hereIf(place && !map.grid);
    case ThingKind::River:
    case ThingKind::Road: return map.grid ? stretchAt(map, point, kind) : std::nullopt;
    case ThingKind::Sea:
    case ThingKind::Stream: return courseAt(map.scenery, point, kind);
    case ThingKind::Line: break;
    }
    return map.grid ? std::nullopt : lineAt(map, point);
}

} // namespace

ThingKinds everyThingKind()
{
    using enum ThingKind;
    return {Army, Host, Markers, Lettering, Entry, Centre, Box, River, Road, Line};
}

std::optional<Thing> thingAt(const ScenarioDocument &document, QPointF point, const ThingKinds &kinds)
{
    for (const ThingKind kind : kinds)
        if (const std::optional<Thing> thing = thingOfKindAt(document, point, kind))
            return thing;
    return std::nullopt;
}

void removeThing(Scenario &scenario, const Thing &thing)
{
    const auto [place, other, label] = thing.where;
    Map &map = scenario.map;
    switch (thing.kind) {
    case ThingKind::Army: scenario.armies.erase(scenario.armies.begin() + thing.index); break;
    case ThingKind::Host: placeHost(scenario, thing.index, {}); break;
    case ThingKind::Markers: setMarkers(scenario, place, markersAt(scenario, place) - 1); break;
    case ThingKind::Lettering: map.labels.erase(map.labels.begin() + label); break;
    case ThingKind::Entry: setEntry(scenario, place, false); break;
    case ThingKind::Centre: removeCentre(scenario, place); break;
    case ThingKind::Box: removeBox(scenario, place); break;
    case ThingKind::River: map.join(place, {other, map.link(place, other)->road, false}); break;
    case ThingKind::Road: map.join(place, {other, false, map.link(place, other)->river}); break;
    case ThingKind::Line: map.part(place, other); break;
    case ThingKind::Sea: map.scenery.waters.erase(map.scenery.waters.begin() + thing.index); break;
    case ThingKind::Stream: map.scenery.streams.erase(map.scenery.streams.begin() + thing.index); break;
    }
}

void moveThing(Scenario &scenario, const Thing &thing, LocationId to)
{
    const LocationId from = thing.where.place;
    if (thing.kind == ThingKind::Army) {
        scenario.armies[thing.index].location = to;
    } else if (thing.kind == ThingKind::Host) {
        placeHost(scenario, thing.index, to);
    } else if (thing.kind == ThingKind::Centre) {
        moveCentre(scenario, from, to);
    } else if (thing.kind == ThingKind::Entry) {
        setEntry(scenario, from, false);
        setEntry(scenario, to, true);
    } else {
        const int together = markersAt(scenario, from) + markersAt(scenario, to);
        setMarkers(scenario, from, together - fullStack);
        setMarkers(scenario, to, together);
    }
}

std::array<Hex, 3> hexesAbout(const HexGrid &grid, QPointF point)
{
    const Hex hex = grid.hexAt({point.x(), point.y()});
    std::array<Hex, 6> around = grid.neighbours(hex);
    std::ranges::sort(around, {}, [&](Hex other) { return QLineF(point, toQt(grid.centre(other))).length(); });
    return {hex, around[0], around[1]};
}

} // namespace scoutmaster
