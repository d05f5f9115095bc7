#include "ui/parts/oddsbar.h"

#include "core/contact/skirmish.h"
#include "ui/parts/controls.h"
#include "ui/parts/theme.h"
#include "ui/text/wording.h"

#include <QPainter>

namespace scoutmaster {
namespace {

constexpr int barHeight = 14;

} // namespace

OddsBar::OddsBar(const QList<Share> &shares)
{
    setFixedHeight(barHeight + 2 * fontMetrics().height() + 8);
    setAccessibleName(tr("Exact odds"));
    setShares(shares);
}

void OddsBar::setShares(const QList<Share> &shares)
{
    m_shares = shares;
    QStringList lines;
    for (const Share &share : shares)
        lines << tr("%1: %2%").arg(share.label, QLocale().toString(100 * share.chance, 'f', 2));
    setToolTip(plainTip(lines.join('\n')));
    setAccessibleDescription(lines.join("; "));
    update();
}

QList<OddsBar::Share> OddsBar::sharesOfEdges(const Odds &edges)
{
    const QStringList labels{tr("Decisive loss"), tr("Clear loss"), tr("Marginal loss"), tr("Inconclusive"),
                             tr("Marginal win"),  tr("Clear win"),  tr("Decisive win")};
    const QList<QColor> colours{ink::enemy, 0xc4624f, 0xdfa08c, 0xb9ae98, 0x9db6d9, 0x5f86bd, ink::own};
    QList<Share> shares;
    for (int i = 0; i < labels.size(); ++i)
        shares.append({labels[i], chanceOf(edges, i - 3), colours[i]});
    return shares;
}

void OddsBar::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    QFont bold = font();
    bold.setBold(true);
    const int line = fontMetrics().height();
    double left = 0;
    for (int i = 0; i < m_shares.size(); ++i) {
        const Share &share = m_shares[i];
        painter.fillRect(QRectF(left, 0, share.chance * width(), barHeight), share.colour);
        left += share.chance * width();

        const double column = static_cast<double>(width()) / m_shares.size();
        const QRectF key(i * column, barHeight + 4, column, line);
        painter.setPen(palette().color(QPalette::WindowText));
        painter.setFont(bold);
        const QString chance = percent(share.chance);
        painter.drawText(key.translated(6, 0), Qt::AlignCenter, chance);
        painter.fillRect(QRectF(key.center().x() - QFontMetricsF(bold).horizontalAdvance(chance) / 2 - 7,
                                key.center().y() - 4, 9, 9),
                         share.colour);
        painter.setFont(small);
        painter.drawText(key.translated(0, line), Qt::AlignCenter,
                         QFontMetrics(small).elidedText(share.label, Qt::ElideRight, qRound(column)));
    }
}

} // namespace scoutmaster
