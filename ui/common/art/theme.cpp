#include "ui/common/art/theme.h"

#include "ui/common/art/fonts.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>

namespace scoutmaster {

namespace {

/// Fusion outlines tick boxes in a shade of the window, which cannot be seen in the dark.
class OutlinedStyle : public QProxyStyle
{
public:
    OutlinedStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if ((element != PE_IndicatorCheckBox && element != PE_IndicatorRadioButton) || !isDark(option->palette))
            return;
        const double radius = element == PE_IndicatorCheckBox ? 1 : option->rect.width() / 2.0;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option->palette.color(QPalette::PlaceholderText));
        painter->setBrush(Qt::NoBrush);
        painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
        painter->restore();
    }
};

} // namespace

QColor colourOf(Side side)
{
    return side == Side::Own ? ink::own : ink::enemy;
}

QColor faded(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

QFont periodFont(double pixels, bool bold, bool italic)
{
    QFont font(periodFamily);
    font.setStyleHint(QFont::Serif);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setBold(bold);
    font.setItalic(italic);
    return font;
}

QFont plainFont(double pixels, bool bold)
{
    QFont font(plainFamily);
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setBold(bold);
    return font;
}

Theme desktopTheme()
{
    static const Theme theme = isDark(QApplication::palette()) ? Theme::Dark : Theme::Light;
    return theme;
}

void applyTheme(Theme theme)
{
    const bool dark = theme == Theme::Dark;
    const auto pick = [dark](QRgb inLight, QRgb inDark) { return QColor(dark ? inDark : inLight); };
    QPalette palette(pick(0xece4d0, 0x3d3730), pick(0xe9e1cd, 0x2b2723));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, pick(0x2e241a, 0xece3d0));
        palette.setColor(QPalette::Disabled, role, pick(0x998c78, 0x857c6e));
    }
    palette.setColor(QPalette::Base, pick(0xfcf8ec, 0x201d1a));
    palette.setColor(QPalette::AlternateBase, pick(0xf4eedc, 0x292521));
    palette.setColor(QPalette::ToolTipBase, palette.color(QPalette::Base));
    palette.setColor(QPalette::PlaceholderText, pick(0x74664f, 0xa89d8a));
    palette.setColor(QPalette::Highlight, pick(0x27508a, 0x3f6fb3));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, pick(0x27508a, 0x94b8ee));
    QApplication::setStyle(new OutlinedStyle);
    // A new style gives lists and menus the desktop's typefaces again.
    if (QApplication::font().family() == plainFamily)
        QApplication::setFont(QApplication::font());
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

bool isDark(const QPalette &palette)
{
    return palette.color(QPalette::Window).lightness() < 128;
}

QColor changeColour()
{
    return isDark(QApplication::palette()) ? QColor(0xe6c05c) : QColor(0x8a5a00);
}

QColor faultColour()
{
    return isDark(QApplication::palette()) ? QColor(0xf0988a) : ink::enemy;
}

} // namespace scoutmaster
