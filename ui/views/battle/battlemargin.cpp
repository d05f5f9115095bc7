#include "ui/views/battle/battlemargin.h"

#include "core/battle/ending.h"
#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/common/text/wording.h"
#include "ui/views/battle/battletips.h"
#include "ui/views/battle/encounterpainter.h"
#include "ui/views/field/troopspainter.h"

#include "ui/common/widgets/controls.h"
#include <QPainter>

namespace scoutmaster {
namespace {

// In lines of its lettering.
constexpr double battleMarginWidth = 13;
constexpr double battleMarginHeight = 39;

} // namespace

BattleMargin::BattleMargin(const GameDocument &document) : m_document(document)
{
    setFixedWidth(196);
    setAccessibleName(tr("State of the armies"));
    connect(&document, &GameDocument::changed, this, &BattleMargin::explain);
    explain();
}

void BattleMargin::explain()
{
    const Battle *battle = m_document.battleInView();
    setToolTip(battle ? plainTip(strainTip(*battle, m_document.encounterInView())) : QString());
    update();
}

void BattleMargin::paintEvent(QPaintEvent *)
{
    const GameDocument &document = m_document;
    if (!document.battleInView())
        return;
    const Battle &battle = *document.battleInView();
    const Encounter *encounter = document.encounterInView();
    QPainter painter(this);
    painter.fillRect(rect(), ink::paper.lighter(104));
    painter.setRenderHint(QPainter::Antialiasing);
    const double unit =
        std::min(width() / (battleMarginWidth + 0.7), height() / (encounter ? battleMarginHeight : 32.0));
    const double foot = height() / unit - 0.6;
    const QPointF corner(0.5 * unit, 0.3 * unit);
    const auto ownCorps = static_cast<double>(std::ranges::count(battle.corps, Side::Own, &Corps::side));
    const double corpsLine = std::min(1.6, 9 / std::max(1.0, ownCorps));
    const double ownTop = foot - 4.4 - (encounter || !document.view().battle ? 0 : corpsLine * ownCorps);
    const auto row = [&](double y, double height) {
        return QRectF(corner + QPointF(0, y * unit), QSizeF(width() - unit, height * unit));
    };
    const auto write = [&](const QRectF &box, const QString &text, double size, bool bold, const QColor &colour) {
        painter.setFont(fittedFont(periodFont(size * unit, bold), text, box.width() - 1));
        painter.setPen(colour);
        painter.drawText(box, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(box.width())));
    };
    const PerSide<Strain> strain = strainOf(battle);
    for (const auto &[side, top] : {std::pair{Side::Enemy, 0.0}, {Side::Own, ownTop}}) {
        write(row(top, 1.8), qs(battle.generals[side].name), 1.3, true, colourOf(side));
        if (side == Side::Enemy && encounter && !encounter->dicesForces()) {
            write(row(top + 1.9, 2.3), Text::tr("His strength is not known"), 0.85, false, ink::dark);
            continue;
        }
        paintGauge(painter, row(top + 1.9, 0.8), strain[side], side);
        write(row(top + 2.8, 1.4), armyState(strain[side]), 0.9, false, ink::dark);
    }
    if (encounter) {
        paintTemper(painter, document.board().hosts[document.hostInView().index()].character, row(4.4, 4.6), unit);
        paintCard(painter, *encounter, row(9.4, 3.4), unit);
        paintTub(painter, battle, *encounter, row(13.2, 10.6), unit);
        paintObjective(painter, battle, *encounter, row(24.2, 5), unit);
        paintTroopsKey(painter, battle, row(29.4, ownTop - 29.6), unit, 2);
        return;
    }
    paintTroopsKey(painter, battle, row(5.4, ownTop - 6), 1.45 * unit, 1);
    double y = ownTop + 4.4;
    for (const Corps &corps : battle.corps) {
        if (corps.side != Side::Own || !document.view().battle)
            continue;
        const QRectF line = row(y, corpsLine);
        y += corpsLine;
        write(line.adjusted(0, 0, -6.3 * unit, 0), corps.leader.empty() ? corpsName(corps) : qs(corps.leader), 1, false,
              corps.delegated || corps.broken ? ink::faint : ink::dark);
        painter.setPen(QPen(ink::dark, 1));
        painter.setBrush(corps.delegated ? ink::cream : ink::gold);
        for (int pip = 0; pip < corps.pips; ++pip)
            painter.drawEllipse(
                QPointF(line.right() - 5.6 * unit + pip * std::min(1.0, 6.0 / *corps.pips) * unit, line.center().y()),
                0.38 * unit, 0.38 * unit);
    }
}

} // namespace scoutmaster
