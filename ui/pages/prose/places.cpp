#include "ui/pages/prose/places.h"

#include "ui/common/text/wording.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace scoutmaster {

namespace {

const Location &landmarkFor(const Scenario &scenario, LocationId place)
{
    const Location &here = scenario.map[place];
    if (!here.name.empty() || scenario.centres.empty())
        return here;
    const auto distance = [&](const CentreSite &site) {
        const Point there = scenario.map[site.location].position;
        return std::hypot(there.x - here.position.x, there.y - here.position.y);
    };
    return scenario.map[std::ranges::min(scenario.centres, {}, distance).location];
}

/// As where and as whither.
std::pair<QString, QString> phrasesFor(Terrain terrain)
{
    switch (terrain) {
    case Terrain::Enclosed: return {Text::tr("among the hedges %1"), Text::tr("into the farmland %1")};
    case Terrain::Forest: return {Text::tr("in the woods %1"), Text::tr("into the woods %1")};
    case Terrain::Hills: return {Text::tr("in the hills %1"), Text::tr("into the hills %1")};
    case Terrain::Marsh: return {Text::tr("in the marshes %1"), Text::tr("into the marshes %1")};
    case Terrain::Mountains: return {Text::tr("in the mountains %1"), Text::tr("into the mountains %1")};
    default: return {Text::tr("in the open country %1"), Text::tr("into the open country %1")};
    }
}

} // namespace

QString bearingText(const Scenario &scenario, LocationId place)
{
    const Point here = scenario.map[place].position;
    const Point from = landmarkFor(scenario, place).position;
    const auto eighths = std::lround(4 * std::atan2(here.x - from.x, from.y - here.y) / std::numbers::pi);
    return QStringList{Text::tr("north of %1"),      Text::tr("north-east of %1"), Text::tr("east of %1"),
                       Text::tr("south-east of %1"), Text::tr("south of %1"),      Text::tr("south-west of %1"),
                       Text::tr("west of %1"),       Text::tr("north-west of %1")}[(eighths + 8) % 8]
        .arg(landmarkName(scenario, place));
}

QString landmarkName(const Scenario &scenario, LocationId place)
{
    if (!scenario.map.contains(place) || landmarkFor(scenario, place).name.empty())
        return placeName(scenario, place);
    return qs(landmarkFor(scenario, place).name);
}

QString whereText(const Scenario &scenario, LocationId place)
{
    return !scenario.map.contains(place) || !scenario.map[place].name.empty()
               ? nearText(scenario, place)
               : phrasesFor(scenario.map[place].terrain).first.arg(bearingText(scenario, place));
}

QString whitherText(const Scenario &scenario, LocationId place)
{
    return !scenario.map.contains(place) || !scenario.map[place].name.empty()
               ? Text::tr("to %1", "of a march").arg(placeName(scenario, place))
               : phrasesFor(scenario.map[place].terrain).second.arg(bearingText(scenario, place));
}

QString nearText(const Scenario &scenario, LocationId place)
{
    return (scenario.map.contains(place) && scenario.map[place].name.empty() ? Text::tr("near %1") : Text::tr("at %1"))
        .arg(landmarkName(scenario, place));
}

} // namespace scoutmaster
