#include "ui/map/mapkey.h"

#include "ui/map/piecepainter.h"
#include "ui/map/scenerypainter.h"
#include "ui/parts/art.h"
#include "ui/parts/theme.h"
#include "ui/text/wording.h"

namespace scoutmaster {

void paintMapKey(QPainter &painter, const Scenario &scenario, const QRectF &margin)
{
    const double unit = margin.height() / 11;
    // Zoomed far into a large map, the margin's art would be thousands of pixels across.
    if (unit > 400)
        return;
    const auto down = [&](double across, double units) { return margin.topLeft() + QPointF(across, units) * unit; };

    const QRectF cartouche(down(0, 0), QSizeF(margin.width(), 1.15 * unit));
    drawArt(painter, "ornaments/cartouche", cartouche);
    const QRectF field = cartouche.adjusted(0.5 * unit, 0.25 * unit, -0.5 * unit, -0.25 * unit);
    QFont title = periodFont(0.34 * unit, true);
    while (
        title.pixelSize() > 4
        && QFontMetricsF(title).boundingRect(field, Qt::TextWordWrap | Qt::AlignCenter, scenarioName(scenario)).height()
               > field.height())
        title.setPixelSize(title.pixelSize() - 1);
    painter.setFont(title);
    painter.setPen(ink::dark);
    painter.drawText(field, Qt::TextWordWrap | Qt::AlignCenter, scenarioName(scenario));

    double line = 1.85;
    const auto explain = [&](const QString &text, double advance = 0.76) {
        painter.setFont(periodFont(0.27 * unit));
        painter.setPen(ink::dark);
        painter.drawText(QRectF(down(0.85, line - 0.4), QSizeF(2.5 * unit, 0.8 * unit)),
                         Qt::AlignVCenter | Qt::TextWordWrap, text);
        line += advance;
    };
    for (const auto &[art, text] : {std::pair{"army", Text::tr("Your army, and its men")},
                                    {"scouts", Text::tr("Scouts, and their squadrons")},
                                    {"marker", Text::tr("Markers: a possible enemy")},
                                    {"host", Text::tr("A host: estimate (and reports)")}}) {
        drawArt(painter, QString("counters/") + art, squareAbout(down(0.4, line), 0.56 * unit));
        explain(text);
    }
    for (const auto &[owner, balance, text] : {std::tuple{Owner::Player, 3, Text::tr("Your centre, and its loyalty")},
                                               {Owner::Neutral, 0, Text::tr("A neutral centre")},
                                               {Owner::Enemy, -3, Text::tr("An enemy centre")}}) {
        paintFlag(painter, down(0.66, line + 0.3), unit, owner, balance);
        explain(text);
    }
    if (!scenario.map.grid) {
        const auto stretch = [&] { return QLineF(down(0.1, line), down(0.7, line)); };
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
    const double compass = scenario.map.grid ? 3 : 2.4;
    drawArt(painter, "ornaments/compass", squareAbout(down(1.65, 10.7 - compass / 2), compass * unit));
}

} // namespace scoutmaster
