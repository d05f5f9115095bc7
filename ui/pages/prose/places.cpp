#include "ui/pages/prose/places.h"

#include "ui/common/text/wording.h"

namespace scoutmaster {

namespace {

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
