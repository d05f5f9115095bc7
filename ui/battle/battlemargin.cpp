#include "ui/battle/battlemargin.h"

#include "core/battle/ending.h"
#include "ui/battle/battletips.h"
#include "ui/battle/encounterpainter.h"
#include "ui/field/troopspainter.h"
#include "ui/parts/art.h"
#include "ui/parts/theme.h"
#include "ui/text/wording.h"

#include <QPainter>

namespace scoutmaster {
namespace {

constexpr double battleMarginWidth = 13;

/// The margin grows with a wide field, so that its lettering stays legible.
double marginUnit(const Battle &battle)
{
    return std::max(1.0, std::min(2.0, battle.size.x / 50.0));
}

} // namespace

QRectF battleSheet(const Battle &battle)
{
    const double unit = marginUnit(battle);
    return {-0.5, -0.5 - battle.size.y * (unit - 1) / 2, battle.size.x + 1.8 + battleMarginWidth * unit,
            battle.size.y * unit + 1};
}

void paintBattleMargin(QPainter &painter, const GameDocument &document, const Camera &camera)
{
    const Battle &battle = *document.battleInView();
    const Encounter *encounter = document.encounterInView();
    const double unit = marginUnit(battle) * camera.scale;
    const QPointF corner = camera.toScreen(QPointF(battle.size.x + 0.9, battleSheet(battle).top() + 0.5));
    const auto row = [&](double y, double height) {
        return QRectF(corner + QPointF(0, y * unit), QSizeF(battleMarginWidth - 0.3, height) * unit);
    };
    const auto write = [&](const QRectF &box, const QString &text, double size, bool bold, const QColor &colour) {
        painter.setFont(fittedFont(periodFont(size * unit, bold), text, box.width() - 1));
        painter.setPen(colour);
        painter.drawText(box, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(box.width())));
    };
    const PerSide<Strain> strain = strainOf(battle);
    for (const auto &[side, top] : {std::pair{Side::Enemy, 0.0}, {Side::Own, encounter ? 25.8 : 20.4}}) {
        write(row(top, 1.8), qs(battle.generals[side].name), 1.3, true, colourOf(battle, side));
        if (side == Side::Enemy && encounter && !encounter->inValley()) {
            write(row(top + 1.9, 2.3), Text::tr("Count %1; his strength is sealed").arg(strain[side].count), 0.85,
                  false, ink::dark);
            continue;
        }
        const QRectF gauge = row(top + 1.9, 0.8);
        painter.fillRect(gauge, ink::cream);
        painter.fillRect(QRectF(gauge.topLeft(), QSizeF(gauge.width()
                                                            * std::min(1.0, static_cast<double>(strain[side].count)
                                                                                / std::max(1, strain[side].limit)),
                                                        gauge.height())),
                         colourOf(battle, side));
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(ink::dark, 1));
        painter.drawRect(gauge);
        write(row(top + 2.8, 1.4), Text::tr("Count %1; breaks at %2").arg(strain[side].count).arg(strain[side].limit),
              0.9, false, ink::dark);
    }
    if (encounter) {
        paintTemper(painter, document.board().hosts[document.hostInView().index()].character, row(4.4, 1.5), unit);
        paintCard(painter, *encounter, row(6.7, 3.8), unit);
        paintTub(painter, battle, *encounter, row(11.2, 6.4), unit);
        paintTroopsKey(painter, battle, row(18.6, 6.6), unit, 2);
        return;
    }
    paintTroopsKey(painter, battle, row(7, 11.5), 1.15 * unit, 2);

    double y = 25;
    for (const Corps &corps : battle.corps) {
        if (corps.side != Side::Own || !document.view().battle)
            continue;
        const QRectF line = row(y, 1.6);
        y += 1.6;
        write(line.adjusted(0, 0, -6.3 * unit, 0), corpsName(corps), 1, false,
              corps.delegated ? ink::faint : ink::dark);
        painter.setPen(QPen(ink::dark, 1));
        painter.setBrush(corps.delegated ? ink::cream : ink::gold);
        for (int pip = 0; pip < corps.pips; ++pip)
            painter.drawEllipse(
                QPointF(line.right() - 5.6 * unit + pip * std::min(1.0, 6.0 / corps.pips) * unit, line.center().y()),
                0.38 * unit, 0.38 * unit);
    }
}

} // namespace scoutmaster
