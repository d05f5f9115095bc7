#include "ui/editors/campaign/placingtools.h"

#include "core/campaign/drafting/drafting.h"
#include "ui/common/text/wording.h"
#include "ui/editors/campaign/blankscenarios.h"

namespace scoutmaster {
namespace {

Point &positionOf(Map &map, const MapSelection &where)
{
    return where.place ? map.locations[where.place.index()].position : map.labels[where.label].position;
}

bool movesFreely(const Thing &thing)
{
    return thing.kind == ThingKind::Box || thing.kind == ThingKind::Lettering;
}

Point onPaper(const MapSheet &sheet, QPointF point)
{
    const QRectF room =
        sheet.land
        & QRectF(QPointF(-limits::coordinate, -limits::coordinate), QPointF(limits::coordinate, limits::coordinate));
    return fromQt({std::clamp(point.x(), room.left(), room.right()), std::clamp(point.y(), room.top(), room.bottom())});
}

} // namespace

bool GrabTool::press(QPointF point)
{
    m_held = thingToDrag(point);
    if (!m_held)
        return false;
    const MapSelection &where = m_held->where;
    m_grip = toQt(where.place ? map()[where.place].position : map().labels[where.label].position) - point;
    document().select(where);
    return m_held->kind != ThingKind::Line;
}

void GrabTool::drag(QPointF, QPointF to)
{
    if (m_held && movesFreely(*m_held))
        document().edit(
            [&](Scenario &draft) { positionOf(draft.map, m_held->where) = onPaper(document().sheet(), to + m_grip); },
            this);
}

void GrabTool::drop(QPointF point)
{
    const LocationId place = placeAt(point);
    if (!m_held || movesFreely(*m_held) || !place || place == m_held->where.place)
        return;
    document().edit([&](Scenario &draft) { moveThing(draft, *m_held, place); });
    document().select({place});
}

void GrabTool::selectAndName(const MapSelection &made) const
{
    document().select(made);
    emit document().nameWanted();
}

QString SelectTool::hint() const
{
    return Tool::tr("Click anything to change it, or drag it to move it. The wheel zooms.");
}

void SelectTool::click(QPointF point)
{
    if (!pressedOnOne())
        document().select({placeAt(point)});
}

std::optional<Thing> SelectTool::thingToDrag(QPointF point) const
{
    using enum ThingKind;
    // A box takes its centre and its entry with it.
    return thingAt(document(), point,
                   map().grid ? ThingKinds{Army, Host, Markers, Centre, Entry, Lettering}
                              : ThingKinds{Army, Host, Markers, Box, Lettering, Line});
}

QString BoxTool::hint() const
{
    return Tool::tr("Click to drop a box on a town, and type its name. Drag a box to move it.");
}

void BoxTool::click(QPointF point)
{
    if (pressedOnOne() || !document().sheet().land.contains(point))
        return;
    LocationId box;
    document().edit([&](Scenario &draft) {
        box = addBox(draft, onPaper(document().sheet(), point),
                     Tool::tr("Place %1").arg(draft.map.locations.size() + 1).toStdString());
    });
    selectAndName({box});
}

QString CentreTool::hint() const
{
    return Tool::tr("Click where a town, city or fortress stands. Centres are what the campaign is fought for.");
}

void CentreTool::click(QPointF point)
{
    const LocationId place = placeAt(point);
    if (pressedOnOne() || !place)
        return;
    CentreSite site = defaultCentre(CentreKind::Town, countOf(scenario().centres) + 1);
    site.location = place;
    document().edit([&](Scenario &draft) { addCentre(draft, site); });
    selectAndName({place});
}

QString ArmyTool::hint() const
{
    return Tool::tr("Click where an army of yours starts. Its regiments are under Your armies.");
}

void ArmyTool::click(QPointF point)
{
    const LocationId place = placeAt(point);
    if (pressedOnOne() || !place)
        return;
    if (indexAt(scenario().armies, place) < 0 && countOf(scenario().armies) < limits::forces)
        document().edit(
            [&](Scenario &draft) { draft.armies.push_back({defaultGeneral(countOf(draft.armies) + 1), place, {}}); });
    document().select({place});
}

QString HostTool::hint() const
{
    return Tool::tr("Click to start the enemy's next host in plain sight. Most campaigns leave them all to be found.");
}

void HostTool::click(QPointF point)
{
    const LocationId place = placeAt(point);
    if (pressedOnOne() || !place)
        return;
    const int next = static_cast<int>(
        std::ranges::count_if(scenario().hosts, [](const HostListing &host) { return bool(host.location); }));
    if (indexAt(scenario().hosts, place) < 0 && next < limits::forces) {
        document().edit([&](Scenario &draft) {
            if (next == countOf(draft.hosts))
                draft.hosts.push_back(defaultHost(next + 1));
            placeHost(draft, next, place);
        });
    }
    document().select({place});
}

QString EntryTool::hint() const
{
    return Tool::tr("Click where the enemy comes on to the map, usually on a road at his edge.");
}

void EntryTool::click(QPointF point)
{
    if (const LocationId place = placeAt(point); place && !pressedOnOne()) {
        document().edit([&](Scenario &draft) { setEntry(draft, place, true); });
        document().select({place});
    }
}

QString MarkerTool::hint() const
{
    return Tool::tr("Click where the enemy is rumoured to be at the start. Click again for more markers.");
}

void MarkerTool::click(QPointF point)
{
    if (const LocationId place = placeAt(point); place && markersAt(scenario(), place) < fullStack) {
        document().edit([&](Scenario &draft) { setMarkers(draft, place, markersAt(draft, place) + 1); });
        document().select({place});
    }
}

QString LetteringTool::hint() const
{
    return Tool::tr("Click to name a river, a forest or a province. Lettering has no effect on play.");
}

void LetteringTool::click(QPointF point)
{
    if (pressedOnOne() || !document().sheet().land.contains(point) || countOf(map().labels) >= limits::centres)
        return;
    document().edit([&](Scenario &draft) {
        draft.map.labels.push_back({Tool::tr("Lettering").toStdString(), onPaper(document().sheet(), point)});
    });
    selectAndName({.label = countOf(map().labels) - 1});
}

} // namespace scoutmaster
