#include "ui/play/landnames.h"

#include "ui/common/text/wording.h"
#include "ui/pages/prose/places.h"

#include <QRegularExpression>

namespace scoutmaster {
namespace {

/// Unicode keeps these for a program's own use. They hold the places while the rest of a sentence is filled.
constexpr char16_t firstStandIn = 0xfdd0;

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

} // namespace

QString sentenceByLand(const Message &message, const Scenario &scenario)
{
    Message held = message;
    std::vector<LocationId> places;
    for (Value &value : held.values) {
        const LocationId place(value.number);
        if (value.kind != ValueKind::Place || !scenario.map.contains(place) || !scenario.map[place].name.empty()
            || scenario.centres.empty())
            continue;
        value.kind = ValueKind::Text;
        value.text = QString(QChar(firstStandIn + countOf(places))).toStdString();
        places.push_back(place);
    }
    QString text = sentence(held, &scenario);
    //: The prepositions that the journal puts before a place, for where, whither and whence.
    const QString prepositions = Text::tr("(at|in)|(to|into)|(from)");
    for (int i = 0; i < countOf(places); ++i) {
        const QRegularExpression gap(R"((?:(?<!\S)(?:)" + prepositions + ") )?" + QChar(firstStandIn + i),
                                     QRegularExpression::CaseInsensitiveOption);
        for (auto found = gap.match(text); found.hasMatch(); found = gap.match(text, found.capturedStart() + 1)) {
            const QString name = formsOfLand(scenario.map[places[i]]).value(found.lastCapturedIndex()) + ' '
                                 + elided(bearingText(scenario, places[i]));
            const bool opens = found.capturedStart() == 0 || found.captured().front().isUpper();
            text.replace(found.capturedStart(), found.capturedLength(), opens ? capitalised(name) : name);
        }
    }
    return text;
}

} // namespace scoutmaster
