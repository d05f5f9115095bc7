#include "ui/views/map/mapkey.h"

#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/common/text/wording.h"
#include "ui/views/map/piecepainter.h"
#include "ui/views/map/scenerypainter.h"
#include "ui/views/map/warpainter.h"

namespace scoutmaster {

namespace {

/// Zoomed far into a large map, the margin's art would be thousands of pixels across.
constexpr double largestUnit = 400;

double unitOf(const QRectF &margin)
{
    return margin.height() / 11;
}

} // namespace

void paintMapKey(QPainter &painter, const Scenario &scenario, const QRectF &margin)
{
    const double unit = unitOf(margin);
    if (unit > largestUnit)
        return;
    const auto down = [&](double across, double units) { return margin.topLeft() + QPointF(across, units) * unit; };

    const QRectF cartouche(down(0, 0), QSizeF(margin.width(), 1.15 * unit));
    drawArt(painter, "ornaments/cartouche", cartouche);
    const QRectF field = cartouche.adjusted(0.5 * unit, 0.25 * unit, -0.5 * unit, -0.25 * unit);
    const QString name = scenarioName(scenario);
    QFont title = periodFont(0.34 * unit, true);
    while (title.pixelSize() > std::max(4.0, 0.18 * unit) && cutToFit(name, title, field.size()) != name)
        title.setPixelSize(title.pixelSize() - 1);
    painter.setFont(title);
    painter.setPen(ink::dark);
    painter.drawText(field, Qt::TextWordWrap | Qt::AlignCenter, cutToFit(name, title, field.size()));

    const bool war = scenario.has(Chapter::War);
    double line = war ? 1.65 : 1.85;
    const auto explain = [&](const QString &text, double advance = 0) {
        painter.setFont(periodFont(0.27 * unit));
        painter.setPen(ink::dark);
        painter.drawText(QRectF(down(0.85, line - 0.4), QSizeF(2.5 * unit, 0.8 * unit)),
                         Qt::AlignVCenter | Qt::TextWordWrap, text);
        line += advance > 0 ? advance : war ? 0.68 : 0.76;
    };
    for (const auto &[art, text] :
         {std::pair{"army", Text::tr("Your army, and its men")},
          {"scouts", Text::tr("Scouts, and their squadrons")},
          {scenario.general ? "feint" : "marker",
           scenario.general ? Text::tr("A feint of yours") : Text::tr("Markers: a possible enemy")},
          {"host", Text::tr("A host: estimate (and reports)")}}) {
        drawArt(painter, QString("counters/") + art, squareAbout(down(0.4, line), 0.56 * unit));
        explain(text);
    }
    const bool fog = scenario.has(Chapter::Fog);
    if (fog) {
        drawArt(painter, "counters/trail", squareAbout(down(0.4, line), 0.56 * unit));
        explain(Text::tr("Where a lost host may be"));
    }
    if (fog && scenario.isInvasion()) {
        drawArt(painter, "counters/raiders", squareAbout(down(0.4, line), 0.56 * unit));
        explain(Text::tr("Raiders"), 0.58);
    }
    for (const auto &[owner, balance, text] :
         {std::tuple{Owner::Player, 3, Text::tr("Your centre, and its loyalty")},
          {Owner::Neutral, 0, Text::tr("A neutral centre")},
          {Owner::Enemy, -3,
           scenario.objectives() > 0 ? Text::tr("An enemy centre. ★ is an objective") : Text::tr("An enemy centre")}}) {
        paintFlag(painter, down(0.66, line + 0.3), unit, owner, balance);
        explain(text, fog && !scenario.map.grid && owner != Owner::Enemy ? 0.6 : 0);
    }
    const auto stretch = [&] { return QLineF(down(0.1, line), down(0.7, line)); };
    if (war) {
        paintSupplyLine(painter, {stretch().p1(), stretch().p2()}, unit, ink::own);
        paintCut(painter, stretch().p2() - QPointF(0.08 * unit, 0), 0.8 * unit);
        explain(Text::tr("A supply line, and where it is cut"));
        drawArt(painter, "terrain/eaten", squareAbout(down(0.4, line), 0.6 * unit));
        explain(Text::tr("Eaten country"), 0.62);
    }
    if (std::ranges::any_of(scenario.centres, &CentreSite::port)) {
        line -= 0.08;
        paintAnchor(painter, down(0.4, line), 0.36 * unit, scenario.sea);
        explain(Text::tr("A port"), 0.56);
    }
    if (!scenario.map.grid) {
        line -= 0.1;
        for (const auto &[colour, width] : {std::pair{roadEdge, 0.085}, {roadBed, 0.05}}) {
            painter.setPen(QPen(colour, width * boxRoadBoldness * unit));
            painter.drawLine(stretch());
        }
        explain(Text::tr("A road"), 0.45);
        painter.setPen(trackPen(unit));
        painter.drawLine(stretch());
        explain(Text::tr("A track"), 0.45);
        paintFord(painter, stretch().center(), unit);
        explain(Text::tr("A ford"));
    }
    // It has what room the key leaves.
    const double compass = std::min(11.0 - line, war ? (scenario.map.grid ? 1.9 : 1.7) : scenario.map.grid ? 3 : 2.4);
    if (compass > 1.2)
        drawArt(painter, "ornaments/compass", squareAbout(down(war ? 0.8 : 1.65, 10.7 - compass / 2), compass * unit));
}

void paintWeather(QPainter &painter, Weather weather, const QRectF &margin)
{
    const double unit = unitOf(margin);
    if (unit > largestUnit)
        return;
    const QPointF middle = margin.topLeft() + QPointF(2.45, 9.75) * unit;
    drawArt(painter, "ornaments/" + qs(nameOf(weather)), squareAbout(middle, 1.45 * unit));
    painter.setFont(periodFont(0.29 * unit, false, true));
    painter.setPen(ink::dark);
    painter.drawText(squareAbout(middle + QPointF(0, 0.9 * unit), unit), Qt::AlignCenter | Qt::TextDontClip,
                     capitalised(term(weather)));
}

} // namespace scoutmaster
