#include "ui/common/widgets/oddsbar.h"

#include "core/contact/skirmish.h"
#include "ui/common/art/theme.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"

#include <QPainter>

namespace scoutmaster {
namespace {

constexpr int barHeight = 14;

} // namespace

OddsBar::OddsBar(const QList<Share> &shares)
{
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
    fitLabels();
    update();
}

QFont OddsBar::labelFont() const
{
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    return small;
}

void OddsBar::fitLabels()
{
    const QFontMetrics metrics(labelFont());
    const bool wraps = std::ranges::any_of(m_shares, [&](const Share &share) {
        return (metrics.horizontalAdvance(share.label) + 4) * m_shares.size() > width();
    });
    setFixedHeight(barHeight + (wraps ? 3 : 2) * fontMetrics().height() + 8);
}

void OddsBar::resizeEvent(QResizeEvent *)
{
    fitLabels();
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
        painter.setFont(labelFont());
        painter.drawText(key.adjusted(2, line, -2, 2 * line), Qt::AlignHCenter | Qt::TextWordWrap, share.label);
    }
}

} // namespace scoutmaster
