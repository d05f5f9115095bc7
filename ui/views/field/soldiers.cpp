#include "ui/views/field/soldiers.h"

#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"

#include <QCache>
#include <QPainterPath>
#include <QtMath>

namespace scoutmaster {
namespace {

constexpr double manHeight = 10;
constexpr QRgb steel = 0xc4c9cc;
constexpr QRgb timber = 0x9b6f3c;
constexpr QRgb leather = 0x4a3423;
constexpr QRgb skin = 0xf3d0a6;

/// It draws a man ten units tall, with his feet at the origin, looking to the right.
class Limner
{
public:
    Limner(QPainter &painter, const Soldier &soldier, double pixelsInUnit)
        : m_painter(painter),
          m_soldier(soldier),
          // The enemy's is the lighter, so that the two differ in print.
          m_coat(soldier.side == Side::Own ? QColor(0x2c, 0x5c, 0xa6) : QColor(0xd8, 0x45, 0x30)),
          m_hair(std::clamp(0.45 / pixelsInUnit, 0.16, 0.4)),
          m_fine(pixelsInUnit > 1.7)
    {
    }

    void draw()
    {
        using enum Model;
        if (m_soldier.model < Colour && looksLeft(m_soldier.facing))
            m_painter.scale(-1, 1);
        m_painter.rotate(13 * m_soldier.lean);
        switch (m_soldier.model) {
        case Gun: gun(); break;
        case Engine: engine(); break;
        case Wagon:
        case WarWagon: wagon(); break;
        case Elephant: elephant(); break;
        case Colour:
        case Cornet:
        case Standard: flag(); break;
        case Smoke:
        case Dust: smoke(); break;
        default: m_soldier.model < Lancer ? footSoldier() : rider();
        }
    }

private:
    bool is(Pose pose) const { return m_soldier.pose == pose; }
    bool is(Model model) const { return m_soldier.model == model; }

    void dress(const QColor &colour)
    {
        m_painter.setPen(QPen(ink::dark, m_hair, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        m_painter.setBrush(colour);
    }

    void shape(const QPolygonF &corners, const QColor &colour)
    {
        dress(colour);
        m_painter.drawPolygon(corners);
    }

    void oval(QPointF centre, double across, double down, const QColor &colour)
    {
        dress(colour);
        m_painter.drawEllipse(centre, across, down);
    }

    void limb(const QPolygonF &joints, double width, const QColor &colour)
    {
        m_painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        m_painter.drawPolyline(joints);
    }

    void edgedLimb(const QPolygonF &joints, double width, const QColor &colour)
    {
        limb(joints, width + 1.6 * m_hair, ink::dark);
        limb(joints, width, colour);
    }

    void shadow(double half)
    {
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(faded(ink::dark, 50));
        m_painter.drawEllipse(QPointF(0.6, 0), half, 0.9);
    }

    /// The way that a weapon points when it is levelled: up the picture, along it, or down it.
    QPointF aim() const
    {
        return std::array{QPointF(0.66, -0.75), QPointF(1, -0.08), QPointF(0.88, 0.48)}[stepOf(m_soldier.facing).y + 1];
    }

    void footSoldier()
    {
        if (is(Pose::Fallen)) {
            m_painter.translate(4, -1);
            m_painter.scale(1, 0.8);
            m_painter.rotate(-86);
        } else {
            shadow(2.6);
        }
        if (is(Pose::Fleeing))
            m_painter.shear(-0.3, 0);
        const double stride = is(Pose::Standing) ? 0.9 : is(Pose::Fleeing) ? 2.8 : 1.9;
        const QColor hose = m_soldier.headgear == Headgear::Tricorne ? QColor(0x77, 0x6c, 0x5c) : leather;
        limb({{-0.6, -4}, {-0.5 * stride, -2}, {-stride, is(Pose::Fleeing) ? -1.6 : -0.3}}, 1.15, hose);
        limb({{0.6, -4}, {0.8 * stride, -2.2}, {stride, -0.3}}, 1.15, hose);
        trunk();
    }

    /// From the hips up, with his weapon.
    void trunk()
    {
        using enum Model;
        const bool plain = is(Peasant) && m_soldier.look == 1;
        shape({{-1.5, -7.7}, {1.4, -7.7}, {1.7, -5.6}, {2.1, -3.3}, {-2.1, -3.3}, {-1.7, -5.6}},
              plain ? timber : m_coat);
        if (m_fine || m_soldier.side == Side::Enemy)
            limb({{-1.1, -7.3}, {1.4, -4.7}}, 0.55, m_soldier.side == Side::Own ? ink::gold : ink::cream);
        oval({0.15, -8.6}, 1.05, 1.1, skin);
        if (is(Pose::Fleeing) || is(Pose::Fallen)) {
            limb({{1, -7.2}, {2.8, -8}, {3.4, -10}}, 0.95, m_coat);
            limb({{-1, -7.2}, {-3, -7}, {-3.8, -8.8}}, 0.95, m_coat);
            shape({{-1, -8.4}, {-0.8, -9.7}, {1, -9.7}}, leather);
            return;
        }
        hat();
        const QPointF hand = weapon();
        if (m_fine) {
            edgedLimb({{0.2, -7}, {0.8, -5.6}, hand}, 0.8, m_coat);
            oval(hand, 0.45, 0.45, skin);
        }
    }

    void hat()
    {
        using enum Model;
        const bool armoured = is(Pikeman) || is(Swordsman) || is(Lancer) || is(Pistolier);
        if (is(LightRider) || is(CamelRider) || is(Peasant)) {
            shape({{-1.1, -9}, {-1.4, -11}, {0.6, -10.4}, {1.2, -9.1}},
                  is(CamelRider) ? ink::cream : m_coat.darker(130));
        } else if (m_soldier.headgear == Headgear::Tricorne) {
            shape({{-1.9, -10.3}, {0.1, -10}, {2.1, -10.3}, {1.1, -9}, {-0.9, -9}}, 0x2a2420);
        } else if (armoured || m_soldier.headgear == Headgear::Helmet) {
            shape({{-1.7, -8.8}, {-0.9, -10}, {0.1, -10.7}, {1.1, -10}, {1.9, -9}}, steel);
        } else {
            shape({{-0.9, -9.4}, {-0.7, -10.8}, {0.9, -10.8}, {1.1, -9.4}}, leather);
            limb({{-1.9, -9.1}, {2.1, -9.5}}, 0.6, 0x2a2420);
        }
        if (m_fine && (is(Pistolier) || is(Lancer) || is(Musketeer)) && m_soldier.headgear == Headgear::BroadHat)
            limb({{-0.2, -10.7}, {-1.3, -11.3}, {-2.1, -10.4}}, 0.65, m_coat.lighter(125));
    }

    /// Returns where he holds it.
    QPointF weapon()
    {
        using enum Model;
        const bool levelled = is(Pose::Fighting);
        const QPointF hand(2, levelled ? -6.6 : -5.6);
        const auto pole = [&](QPointF way, double behind, double before, double width) {
            limb({hand - way * behind, hand + way * before}, std::max(width, 1.6 * m_hair), ink::dark);
            return hand + way * before;
        };
        switch (m_soldier.model) {
        case Pikeman:
        case Lancer: {
            const QPointF way =
                levelled ? aim() : QPointF(is(Pose::Striding) ? -0.16 : 0.03 * (m_soldier.look - 1), -1);
            const double length = is(Lancer) ? 11 : m_soldier.headgear == Headgear::BroadHat ? 19 : 13;
            const QPointF tip = pole(way, 5, length + 0.7 * m_soldier.look, 0.36);
            if (is(Lancer))
                shape({tip - way, tip - way * 2 - QPointF(3.6, levelled ? -1.5 : 0), tip - way * 3.2}, m_coat);
            else if (m_fine)
                limb({tip, tip - way * 1.1}, 0.55, 0x7f878c);
            break;
        }
        case Musketeer: {
            const QPointF way = levelled                                   ? aim()
                                : m_soldier.headgear == Headgear::Tricorne ? QPointF(0, -1)
                                                                           : QPointF(-0.62, -0.78);
            const QPointF muzzle = pole(way, 0, levelled ? 6.5 : 8, 0.55);
            limb({hand - way * 1.8, hand + way * 1.5}, 0.95, 0x6b4423);
            if (m_soldier.headgear == Headgear::Tricorne)
                limb({muzzle, muzzle + way * 2}, 0.4, 0x7f878c);
            break;
        }
        case Archer:
        case LightRider:
            if (is(Archer) || m_soldier.headgear == Headgear::Helmet) {
                limb({{2, -11.5}, {3.7, -9.3}, {4.2, -6.8}, {3.7, -4.3}, {2, -2.1}}, 0.6, 0x6b4423);
                limb({{2, -11.5}, {levelled ? 0.0 : 2.0, -6.8}, {2, -2.1}}, 0.6 * m_hair, ink::dark);
                return {3.9, -6.8};
            }
            limb({hand, {4.2, -7.6}, {4.6, -9.8}, {3.8, -11.6}}, 0.5, ink::dark);
            break;
        case Pistolier:
            limb({{1, -7}, {3.6, -7.8}}, 0.95, m_coat);
            limb({{3.5, -7.6}, {3.9, -8.5}, levelled ? QPointF(6.6, -8.5) : QPointF(5, -10.8)}, 0.7, ink::dark);
            return {3.5, -7.7};
        case Peasant: {
            const QPointF tip = pole({0.3 * m_soldier.look - 0.2, -0.95}, 3, 6, 0.5);
            limb({tip + QPointF(-0.8, -1.6), tip + QPointF(-0.8, 0), tip + QPointF(0.8, 0), tip + QPointF(0.8, -1.6)},
                 0.4, ink::dark);
            break;
        }
        case Gunner: oval(pole({0.15, -1}, 5, 5, 0.4), 0.6, 0.9, leather); break;
        default:
            edgedLimb({hand, hand + (levelled ? aim() : QPointF(0.3, -0.95)) * 6}, 0.35, steel);
            if (is(Swordsman)) {
                oval({-0.4, -5.4}, 2.3, 2.5, m_coat.lighter(118));
                oval({-0.4, -5.4}, 0.7, 0.7, ink::gold);
            }
        }
        return hand;
    }

    void rider()
    {
        using enum Model;
        const bool camel = is(CamelRider);
        const bool gallops = is(Pose::Fighting) || is(Pose::Fleeing) || is(Pose::Fallen);
        const QColor hide = camel ? 0xd2ab6a : std::array<QRgb, 3>{0xb0723a, 0xf4eee0, 0x7d4f2c}[m_soldier.look];
        if (is(Pose::Fallen))
            m_painter.scale(0.9, 0.45);
        else
            shadow(6);
        const double lift = is(Pose::Striding) ? 1 : 0;
        const QList<QPolygonF> legs =
            gallops
                ? QList<QPolygonF>{{{3.3, -5}, {5.6, -3.4}, {5.4, -1.4}},
                                   {{-3.6, -5}, {-4.6, -2.2}, {-6, -0.3}},
                                   {{3.5, -5.2}, {6.2, -4.6}, {7.8, -2.8}},
                                   {{-4.5, -5.4}, {-6.2, -2.9}, {-8.2, -1.4}}}
                : QList<QPolygonF>{{{3.5, -5}, {5.2 - 2.6 * lift, -3.4 + lift}, {4.8 - 3.2 * lift, -1.6 + 1.4 * lift}},
                                   {{-3.3, -5}, {-3.4, -2.4}, {-2.6, -0.2}},
                                   {{3, -5}, {3.2 + 1.8 * lift, -2.4}, {3.1 + 2.6 * lift, -0.2}},
                                   {{-4.4, -5.4}, {-5.2, -2.6}, {-5 - lift, -0.2}}};
        for (const QPolygonF &leg : legs)
            edgedLimb(leg, 0.6, hide.darker(112));
        limb({{-5.4, -7.2}, {-7, -6.8}, gallops ? QPointF(-9, -6.4) : QPointF(-7.3, -3.4)}, camel ? 0.5 : 1.15,
             leather);
        QPainterPath body({-5, -7.5});
        body.cubicTo({-3, -8.3}, {-1.5, camel ? -12.5 : -7.2}, {0.8, -7.5});
        body.cubicTo({camel ? 5.0 : 2.2, -8}, {2.6, -10.8}, {4.9, -11.3});
        for (const QPointF point :
             {QPointF(5.1, -12.3), {5.8, -11.2}, {8, camel ? -10.8 : -8.7}, {7.3, camel ? -10 : -7.9}, {5.4, -9}})
            body.lineTo(point);
        body.cubicTo({4.9, -8}, {5.1, -6.6}, {4.6, -5.5});
        body.cubicTo({4, -3.7}, {0, -3.6}, {-2.6, -4.4});
        body.cubicTo({-4.2, -3.7}, {-6.8, -5}, {-5, -7.5});
        dress(hide);
        m_painter.drawPath(body);
        if (m_fine && !camel) {
            limb({{1.4, -8.1}, {2.8, -10.1}, {4.6, -11.3}}, 0.75, leather);
            limb({{7, -8.5}, {4.4, -8.2}, {1.8, -9.2}}, m_hair, ink::dark);
        }
        m_painter.translate(0, camel ? -1.8 : 0);
        shape({{-2.6, -7.8}, {1, -7.6}, {1, -5.4}, {-2.6, -5.4}}, m_coat);
        if (is(LedHorse) || is(Pose::Fallen))
            return;
        limb({{-0.4, -7.6}, {1, -6}, {0.5, -3.8}, {1.3, -3.7}}, 1.15, 0x2a2420);
        m_painter.translate(-0.6, -4.1);
        m_painter.shear(is(Pose::Fleeing) ? -0.3 : 0, 0);
        trunk();
    }

    void wheel(QPointF hub, double radius)
    {
        m_painter.setBrush(faded(ink::cream, 130));
        for (const auto &[colour, width] : {std::pair{ink::dark, 0.6 + 2 * m_hair}, {m_coat, 0.6}}) {
            m_painter.setPen(QPen(colour, width));
            m_painter.drawEllipse(hub, radius, radius);
        }
        for (int spoke = 0; spoke < 4; ++spoke) {
            const QPointF rim = QLineF::fromPolar(radius, 45 * spoke + 10).p2();
            limb({hub - rim, hub + rim}, 0.35, ink::dark);
        }
    }

    void gun()
    {
        shadow(7);
        wheel({1.8, -4.2}, 3.1);
        shape({{3, -6.4}, {-1.5, -6}, {-8.4, -1.2}, {-8.4, 0}, {-6.6, 0}, {2.6, -4}}, m_coat);
        m_painter.save();
        m_painter.translate(0.6, -7);
        m_painter.rotate(stepOf(m_soldier.facing).y < 0 ? -24 : -15);
        oval({-5, 0}, 0.7, 0.7, 0x3a3530);
        shape({{-4.5, -1.45},
               {8.4, -0.85},
               {8.4, -1.25},
               {9.5, -1.25},
               {9.5, 1.25},
               {8.4, 1.25},
               {8.4, 0.85},
               {-4.5, 1.45}},
              0x3a3530);
        limb({{-3.8, -0.65}, {7.8, -0.3}}, 0.45, ink::gold);
        m_painter.restore();
        wheel({0.2, -3.3}, 3.3);
    }

    void engine()
    {
        shadow(7);
        edgedLimb({{-0.5, -2.5}, is(Pose::Fighting) ? QPointF(2, -13) : QPointF(-7, -10)}, 0.9, timber);
        oval(is(Pose::Fighting) ? QPointF(2, -13.4) : QPointF(-7.2, -10.6), 1.5, 1.2, 0x8d8578);
        edgedLimb({{-0.5, -2.5}, {3, -9}, {6.5, -2.5}}, 1, timber);
        edgedLimb({{-7, -2.4}, {7, -2.4}}, 1.5, m_coat);
        for (const double x : {-4.6, 4.6})
            wheel({x, -1.6}, 1.6);
    }

    void wagon()
    {
        shadow(7);
        if (is(Model::Wagon)) {
            dress(ink::cream);
            m_painter.drawRoundedRect(QRectF(-6, -11.5, 12, 8), 3, 3);
            for (const double x : {-2.0, 2.0})
                limb({{x, -11.4}, {x, -6}}, m_hair, ink::dark);
        } else {
            shape({{-6.5, -6},
                   {-6.5, -11},
                   {-4, -11},
                   {-4, -9},
                   {-1.3, -9},
                   {-1.3, -11},
                   {1.3, -11},
                   {1.3, -9},
                   {4, -9},
                   {4, -11},
                   {6.5, -11},
                   {6.5, -6}},
                  timber);
        }
        shape({{-7, -6.4}, {7, -6.4}, {6, -3}, {-6, -3}}, m_coat);
        for (const double x : {-3.8, 3.8})
            wheel({x, -2.4}, 2.3);
    }

    void elephant()
    {
        constexpr QRgb hide = 0x9d9a94;
        shadow(7);
        for (const double x : {-4.6, -2.4, 1.2, 3.2})
            edgedLimb({{x, -6}, {x, -0.8}}, 1.6, hide);
        oval({-0.8, -7.6}, 5.8, 4, hide);
        edgedLimb({{6.4, -8.6}, {8, -5.6}, {7.6, -2.4}, {8.8, -1.8}}, 1.1, hide);
        oval({5.2, -9}, 2.4, 2.5, hide);
        oval({3.6, -8.6}, 1.5, 2.3, 0x86837d);
        edgedLimb({{6.2, -7}, {9.4, -6.6}}, 0.45, ink::cream);
        shape({{-3.8, -11.2}, {1.4, -11.2}, {1.4, -6}, {-3.8, -6}}, m_coat);
        shape({{-3.6, -11.2}, {-3.6, -15}, {-2, -14}, {-1.2, -15}, {-0.4, -14}, {1.2, -15}, {1.2, -11.2}}, ink::gold);
    }

    /// The player's are square, and the enemy's swallow-tailed.
    void flag()
    {
        const bool own = m_soldier.side == Side::Own;
        const double top = is(Model::Standard) ? -27 : is(Model::Colour) ? -24 : -22;
        const QSizeF size = is(Model::Cornet) ? QSizeF(7.5, 5.6) : QSizeF(own ? 10.5 : 12, 8.4);
        limb({{0, -6}, {0, top - 1}}, 0.6, ink::dark);
        oval({0, top - 1.3}, 0.7, 0.9, ink::gold);
        const auto cloth = [&](double along, double down) {
            const double wave = std::sin(6.5 * along + (is(Pose::Striding) ? 2.5 : 0)) * 0.9 * std::sqrt(along);
            return QPointF(along * size.width(), top + down * size.height() + wave + 1.2 * along);
        };
        const auto run = [&](QPointF from, QPointF to) {
            QPolygonF points;
            for (int i = 0; i <= 8; ++i)
                points << cloth(QLineF(from, to).pointAt(i / 8.0).x(), QLineF(from, to).pointAt(i / 8.0).y());
            return points;
        };
        const QPolygonF outline = run({0, 0}, {1, 0}) + QPolygonF({cloth(own ? 1 : 0.62, 0.5)}) + run({1, 1}, {0, 1});
        limb(outline, 1.1, ink::cream);
        shape(outline, is(Model::Standard) ? QColor(0xf2c94a) : colourOf(m_soldier.side));
        const double fly = own ? 0.92 : 0.58;
        if (is(Model::Standard)) {
            oval(cloth(fly / 2 + 0.04, 0.5), 2.2, 2.2, colourOf(m_soldier.side));
        } else if (own && m_soldier.look == 0) {
            // A canton with a cross.
            shape(run({0, 0}, {0.5, 0}) + run({0.5, 0.55}, {0, 0.55}), ink::cream);
            limb(run({0.04, 0.27}, {0.46, 0.27}), 0.7, m_coat);
            limb(run({0.25, 0.05}, {0.25, 0.5}), 0.7, m_coat);
        } else if (own && m_soldier.look == 1) {
            shape(run({0, 0.15}, {fly, 0.5}) + run({fly, 0.5}, {0, 0.85}), ink::cream);
        } else if (own) {
            for (const double edge : {0.0, 1.0})
                shape(run({0, edge}, {1, edge}) + QPolygonF({cloth(0.5, 0.5)}), ink::cream);
        } else {
            limb(run({0.08, 0.14}, {fly, 0.86}), 1.1, ink::cream);
            if (m_soldier.look > 0)
                limb(run({0.08, 0.86}, {fly, 0.14}), 1.1, m_soldier.look == 1 ? ink::cream : ink::gold);
        }
    }

    void smoke()
    {
        QPainterPath cloud;
        cloud.setFillRule(Qt::WindingFill);
        for (int puff = 0; puff < 6; ++puff) {
            const double radius = 2 + 0.4 * (scatter(puff, m_soldier.look) % 4);
            cloud.addEllipse(
                QPointF(4.2 * std::cos(1.05 * puff + m_soldier.look), 2 * std::sin(1.05 * puff + m_soldier.look)),
                radius, radius);
        }
        m_painter.strokePath(cloud, QPen(faded(ink::faint, 170), 2 * m_hair));
        m_painter.fillPath(cloud, is(Model::Dust) ? QColor(0xcd, 0xb5, 0x86) : QColor(0xdd, 0xd8, 0xcc));
        m_painter.translate(-0.3, -0.5);
        m_painter.scale(0.9, 0.85);
        m_painter.fillPath(cloud, is(Model::Dust) ? QColor(0xe6, 0xd3, 0xa8) : QColor(0xfe, 0xfc, 0xf6));
    }

    QPainter &m_painter;
    Soldier m_soldier;
    QColor m_coat;
    double m_hair; ///< The width of an outline.
    bool m_fine;   ///< There are pixels enough for details.
};

/// Its offset is from the soldier's foot to its corner.
QImage likenessOf(const Soldier &soldier, double pixelsInUnit)
{
    const QPoint foot(qCeil(22 * pixelsInUnit), qCeil(34 * pixelsInUnit));
    QImage image(2 * foot.x(), foot.y() + qCeil(8 * pixelsInUnit), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(foot);
    painter.scale(pixelsInUnit, pixelsInUnit);
    Limner(painter, soldier, pixelsInUnit).draw();
    painter.end();
    QRect inked;
    for (int y = 0; y < image.height(); ++y) {
        const std::span row(reinterpret_cast<const QRgb *>(image.constScanLine(y)), image.width());
        const auto first = std::ranges::find_if(row, std::identity());
        const auto last = std::find_if(row.rbegin(), row.rend(), std::identity()).base();
        if (first < last)
            inked |= QRect(static_cast<int>(first - row.begin()), y, static_cast<int>(last - first), 1);
    }
    image = image.copy(inked);
    image.setOffset(inked.topLeft() - foot);
    return image;
}

} // namespace

void drawSoldier(QPainter &painter, const Soldier &soldier, QPointF foot, double height)
{
    if (drawsVectors(painter)) {
        painter.save();
        painter.translate(foot);
        painter.scale(height / manHeight, height / manHeight);
        Limner(painter, soldier, height / manHeight).draw();
        painter.restore();
        return;
    }
    // A frame has thousands, so the key is a number and not the string that QPixmapCache would want.
    constexpr int mostPixelsKept = 4'000'000;
    thread_local QCache<qint64, QImage> likenesses(mostPixelsKept);
    const double density = std::abs(painter.deviceTransform().m11());
    const int pixels = std::max(2, qRound(height * density));
    qint64 key = pixels;
    for (const int part :
         {static_cast<int>(soldier.model), static_cast<int>(soldier.side), static_cast<int>(soldier.facing),
          static_cast<int>(soldier.pose), soldier.look, soldier.lean + 1, static_cast<int>(soldier.headgear)})
        key = key * 32 + part;
    const QImage *kept = likenesses.object(key);
    const QImage image = kept ? *kept : likenessOf(soldier, pixels / manHeight);
    if (!kept)
        likenesses.insert(key, new QImage(image), static_cast<qsizetype>(image.width()) * image.height());
    // On whole device pixels, so that it is copied and not resampled.
    painter.drawImage(
        QRectF(QPointF((foot * density).toPoint() + image.offset()) / density, QSizeF(image.size()) / density), image);
}

} // namespace scoutmaster
