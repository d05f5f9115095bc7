#include "ui/common/widgets/wrappingbutton.h"

#include <QApplication>
#include <QStyleOptionButton>
#include <QStylePainter>

namespace scoutmaster {
namespace {

constexpr int wrapped = Qt::TextWordWrap | Qt::TextHideMnemonic;

} // namespace

int WrappingButton::figureWidth()
{
    return QFontMetrics(QApplication::font()).horizontalAdvance("88 % ±18") + 2;
}

void WrappingButton::setWrapping()
{
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void WrappingButton::setFigures(const QStringList &figures)
{
    if (std::exchange(m_figures, figures).size() != figures.size())
        updateGeometry();
    update();
}

int WrappingButton::roomIn(int width) const
{
    return width - 2 * margin - static_cast<int>(m_figures.size()) * figureWidth();
}

QRect WrappingButton::textBounds(int width) const
{
    ensurePolished();
    return fontMetrics().boundingRect(QRect(0, 0, roomIn(width), 0), wrapped, text());
}

bool WrappingButton::fits() const
{
    if (!hasHeightForWidth())
        return fontMetrics().size(Qt::TextHideMnemonic, text()).width() + 4 <= width();
    const QRect bounds = textBounds(width());
    return bounds.width() <= roomIn(width()) && bounds.height() <= height();
}

int WrappingButton::heightForWidth(int width) const
{
    return sizeHint().height() + std::max(0, textBounds(width).height() - fontMetrics().height());
}

void WrappingButton::paintEvent(QPaintEvent *event)
{
    if (!hasHeightForWidth()) {
        QPushButton::paintEvent(event);
        return;
    }
    QStylePainter painter(this);
    QStyleOptionButton option;
    initStyleOption(&option);
    option.text.clear();
    painter.drawControl(QStyle::CE_PushButton, option);
    painter.setPen(palette().color(QPalette::ButtonText));
    const QRect room(margin, 0, roomIn(width()), height());
    painter.drawText(room, wrapped | Qt::AlignVCenter | (m_figures.isEmpty() ? Qt::AlignHCenter : Qt::AlignLeft),
                     text());
    QFont plain = font();
    plain.setBold(false);
    painter.setFont(plain);
    const int column = figureWidth();
    for (int i = 0; i < m_figures.size(); ++i)
        painter.drawText(QRect(room.right() + 1 + i * column, 0, column, height()), Qt::AlignVCenter | Qt::AlignRight,
                         m_figures[i]);
}

} // namespace scoutmaster
