#include "ui/common/art/arms.h"

#include "core/base/dice/generator.h"
#include "ui/common/art/theme.h"

#include <QPainter>
#include <QPainterPath>

#include <numbers>

namespace scoutmaster {

namespace {

QPainterPath outline(const QPolygonF &corners)
{
    QPainterPath path;
    path.addPolygon(corners);
    path.closeSubpath();
    return path;
}

/// Each with the places that it leaves for charges.
std::pair<QPainterPath, QList<QPointF>> ordinary(int which)
{
    switch (which) {
    case 1: return {outline(QRectF(0, 40, 100, 26)), {{30, 22}, {70, 22}, {50, 86}}};
    case 2:
        return {outline({{{0, 84}, {50, 32}, {100, 84}, {100, 108}, {50, 58}, {0, 108}}}),
                {{24, 26}, {76, 26}, {50, 90}}};
    case 3: return {outline({{{0, 0}, {18, 0}, {100, 88}, {100, 124}, {0, 18}}}), {{72, 26}, {32, 80}}};
    case 4: return {outline(QRectF(39, 0, 22, 120)).united(outline(QRectF(0, 38, 100, 22))), {{22, 21}, {78, 21}}};
    case 5: return {outline(QRectF(0, 0, 100, 34)), {{32, 54}, {68, 54}, {50, 86}}};
    case 6: return {outline(QRectF(36, 0, 28, 120)), {{20, 44}, {80, 44}}};
    case 7: return {outline(QRectF(0, 0, 50, 54)).united(outline(QRectF(50, 54, 50, 70))), {{73, 28}, {33, 74}}};
    default: return {{}, {{29, 28}, {71, 28}, {50, 78}}};
    }
}

QPainterPath charge(int which)
{
    QPainterPath path;
    if (which == 1) {
        QPolygonF star;
        for (int i = 0; i < 10; ++i)
            star << QPointF(std::sin(i * std::numbers::pi / 5), -std::cos(i * std::numbers::pi / 5))
                        * (i % 2 == 0 ? 13 : 5.5);
        return outline(star);
    }
    if (which == 2)
        return outline({{{0, -13}, {9, 0}, {0, 13}, {-9, 0}}});
    if (which == 3)
        return outline(QRectF(-3, -11, 6, 22)).united(outline(QRectF(-11, -3, 22, 6)));
    path.addEllipse(QPointF(), 10, 10);
    QPainterPath hollow;
    hollow.addEllipse(QPointF(0, which == 4 ? -5 : 0), which == 4 ? 8 : 6, which == 4 ? 8 : 6);
    return which == 6 ? path : path.subtracted(hollow);
}

} // namespace

Figure armsFigure(std::uint64_t seed)
{
    Generator dice = Generator::seeded(seed);
    const std::array<QColor, 2> metals{0xe2b93b, 0xf6f2e6};
    const std::array<QColor, 5> colours{0xa8281f, 0x27508a, 0x2f6b35, 0x26211c, 0x6b2f6b};
    QColor field = colours.at(dice.roll(5) - 1);
    QColor device = metals.at(dice.roll(2) - 1);
    if (dice.roll(2) == 1)
        std::swap(field, device);
    const auto layout = ordinary(dice.roll(8));
    const QPainterPath mark = charge(dice.roll(6));
    return Figure::painted({100, 120}, [=](QPainter &painter) {
        QPainterPath shield({4, 4});
        shield.lineTo(96, 4);
        shield.cubicTo(98, 66, 84, 98, 50, 116);
        shield.cubicTo(16, 98, 2, 66, 4, 4);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillPath(shield, field);
        painter.fillPath(layout.first.intersected(shield), device);
        for (const QPointF at : layout.second)
            painter.fillPath(mark.translated(at), device);
        painter.strokePath(shield, QPen(ink::dark, 3));
    });
}

} // namespace scoutmaster
