#include "ui/common/text/landnames.h"

#include "ui/common/text/wording.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <numbers>

namespace scoutmaster {
namespace {

// Unicode keeps these for a program's own use.
constexpr QChar markOpens(0xfdd0);
constexpr QChar markCloses(0xfdd1);

/// Pages are made on other threads.
std::atomic<bool> &numbersWanted()
{
    static std::atomic<bool> wanted = false;
    return wanted;
}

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

/// Bare, and then as where, whither and whence, since article and preposition change together.
QStringList formsOfLand(const Location &location)
{
    const auto forms = [&] {
        if (std::ranges::any_of(location.links, [](const Link &link) { return link.road && link.river; }))
            return Text::tr("the bridge|at the bridge|to the bridge|from the bridge");
        switch (location.terrain) {
        case Terrain::Forest: return Text::tr("the woods|in the woods|into the woods|from the woods");
        case Terrain::Hills: return Text::tr("the hills|in the hills|into the hills|from the hills");
        case Terrain::Marsh: return Text::tr("the marshes|in the marshes|into the marshes|from the marshes");
        case Terrain::Mountains:
            return Text::tr("the mountains|in the mountains|into the mountains|from the mountains");
        default: break;
        }
        return std::ranges::any_of(location.links, &Link::road)
                   ? Text::tr("the road|on the road|to the road|from the road")
                   : Text::tr("the fields|in the fields|into the fields|from the fields");
    };
    return forms().split('|');
}

/// A position among formsOfLand().
int formAfter(const QString &word)
{
    //: The prepositions that sentences put before a place: for where, whither and whence.
    const QStringList kinds = Text::tr("at in|to into|from").split('|');
    for (int kind = 0; kind < kinds.size(); ++kind)
        if (kinds[kind].split(' ').contains(word, Qt::CaseInsensitive))
            return kind + 1;
    return 0;
}

QString landPhrase(const Scenario &scenario, LocationId place, int form)
{
    return formsOfLand(scenario.map[place]).value(form) + ' ' + elided(bearingText(scenario, place));
}

bool goesByLand(const Scenario &scenario, LocationId place)
{
    return scenario.map.contains(place) && scenario.map[place].name.empty() && !scenario.centres.empty();
}

} // namespace

void numberHexes(bool numbered)
{
    numbersWanted() = numbered;
}

bool hexesAreNumbered()
{
    return numbersWanted();
}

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

QString landName(const Scenario &scenario, LocationId place)
{
    return goesByLand(scenario, place) && !hexesAreNumbered() ? landPhrase(scenario, place, 0)
                                                              : placeName(scenario, place);
}

QString placeHeading(const Scenario &scenario, LocationId place)
{
    return goesByLand(scenario, place)
               ? Text::tr("%1 (%2)").arg(capitalised(landPhrase(scenario, place, 0)), placeName(scenario, place))
               : placeName(scenario, place);
}

QString placeMark(const Scenario &scenario, LocationId place)
{
    return goesByLand(scenario, place) && !hexesAreNumbered() ? markOpens + QString::number(place.value) + markCloses
                                                              : placeName(scenario, place);
}

QString byLand(QString text, const Scenario &scenario)
{
    for (auto start = text.indexOf(markOpens); start >= 0; start = text.indexOf(markOpens, start + 1)) {
        const auto end = text.indexOf(markCloses, start);
        const LocationId place(text.mid(start + 1, end - start - 1).toInt());
        if (end < 0 || !goesByLand(scenario, place))
            continue;
        const QString word = text.left(start).section(' ', -2, -2);
        const int form = formAfter(word);
        start -= form > 0 ? word.size() + 1 : 0;
        const bool opens = start == 0 || QStringView(text).left(start).endsWith(u". ") || text[start].isUpper();
        const QString name = landPhrase(scenario, place, form);
        text.replace(start, end + 1 - start, opens ? capitalised(name) : name);
    }
    return text;
}

} // namespace scoutmaster
