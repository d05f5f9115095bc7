#include "ui/views/field/basepicture.h"
#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/common/text/wording.h"
#include <QPainter>
#include <QPixmapCache>
#include <QtMath>

namespace scoutmaster {

namespace {

/// Pikes and lances reach beyond their square.
constexpr double overhang = 1.7;

/// It draws in a square from -1 to 1, facing up.
class Engraver
{
public:
    Engraver(QPainter &painter, const Base &base)
        : m_painter(painter),
          m_ink(colourOf(base.side).darker(118)),
          m_lost(base.lost),
          m_hand(base.id.value % 3)
    {
    }

    /// A symbol is named after the class that it was drawn for, or is the line of a later age.
    void draw(std::string_view symbol)
    {
        using enum TroopType;
        if (symbol == "engines") {
            engine();
            return;
        }
        const std::optional<TroopType> type = named<TroopType>(symbol);
        if (type != Guns)
            wash(type == Pikes ? 0.42 : type == Skirmishers || type == LightHorse ? 0.1 : 0.2);
        switch (type.value_or(Foot)) {
        case Pikes:
            for (const QPointF man : ranks(5, {-0.55, 0, 0.55}))
                stroke(man + QPointF(0, 0.25), man + QPointF(0.1 * m_lost * sway(man.x()), -0.95), 0.085);
            break;
        case Shot: footWith(ranks(3, {-0.5, 0.05, 0.6}), {0.24, -0.36}); break;
        case Foot: footWith(ranks(4, {-0.35, 0.3}), {0, -0.5}); break;
        case Skirmishers: footWith(ranks(2, {-0.4, 0.45}), {0.24, -0.4}); break;
        case Horde: footWith(ranks(4, {-0.6, -0.15, 0.3, 0.7}), {}); break;
        case Swordsmen:
        case Bows:
            for (const QPointF man : ranks(3, {-0.35, 0.5})) {
                drawFigure(m_painter, man, false, m_ink);
                m_painter.setPen(QPen(m_ink, type == Bows ? 0.07 : 0.14));
                m_painter.drawArc(squareAbout(man, 0.58), 25 * 16, 130 * 16);
            }
            break;
        case Dragoons:
            footWith(ranks(3, {-0.55}), {0.24, -0.36});
            horse(ranks(3, {0.45}));
            break;
        case LightHorse: horse(ranks(2, {-0.1})); break;
        case Guns: gun(); break;
        case Elephants:
        case WarWagons:
        case Baggage: train(*type); break;
        default:
            horse(ranks(3, {-0.47, 0.5}));
            for (const QPointF rider : ranks(3, {-0.47}))
                if (type == Lancers || type == Horse || type == Camelry)
                    stroke(rider + QPointF(0.17, 0), rider + QPointF(0.17, type == Lancers ? -1.05 : -0.65), 0.07);
        }
    }

private:
    double sway(double seed) const { return scatter(qRound(40 * seed), m_hand) % 21 / 10.0 - 1; }

    std::vector<QPointF> ranks(int files, std::initializer_list<double> rows) const
    {
        std::vector<QPointF> places;
        int count = 0;
        for (const double y : rows) {
            for (int file = 0; file < files; ++file) {
                if (static_cast<int>(scatter(++count, m_hand) % 6) < m_lost)
                    continue;
                const double fray = 0.09 * std::min(m_lost, 2) + (m_lost > 0 ? 0.05 : 0);
                places.emplace_back((2.0 * file + 1) / files - 1 + fray * sway(count), y + fray * sway(count + 50));
            }
        }
        return places;
    }

    void wash(double strength)
    {
        strength /= 1 + m_lost;
        const auto mix = [&](float paper, float dye) { return static_cast<float>(paper + (dye - paper) * strength); };
        const QColor paper = m_lost > 0 ? QColor(0xfb, 0xe6, 0x9a) : ink::cream;
        const QColor dye = m_ink.lighter(150);
        m_painter.fillRect(QRectF(-1.02, -1.02, 2.04, 2.04),
                           QColor::fromRgbF(mix(paper.redF(), dye.redF()), mix(paper.greenF(), dye.greenF()),
                                            mix(paper.blueF(), dye.blueF())));
    }

    void stroke(QPointF from, QPointF to, double width)
    {
        m_painter.setPen(QPen(m_ink.darker(130), width, Qt::SolidLine, Qt::RoundCap));
        m_painter.drawLine(from, to);
    }

    void footWith(const std::vector<QPointF> &men, QPointF weapon)
    {
        for (const QPointF man : men) {
            stroke(man, man + weapon, 0.07);
            drawFigure(m_painter, man, false, m_ink);
        }
    }

    void horse(const std::vector<QPointF> &riders)
    {
        for (const QPointF rider : riders)
            drawFigure(m_painter, rider, true, m_ink);
    }

    void gun()
    {
        m_painter.setPen(QPen(ink::dark, 0.24, Qt::SolidLine, Qt::RoundCap));
        for (const double x : {-0.5, 0.5})
            m_painter.drawLine(QPointF(x, -0.4), QPointF(x, 0.3));
        stroke({-0.5, -0.05}, {0.5, -0.05}, 0.14);
        stroke({0, 0.3}, {0, 0.9}, 0.2);
        m_painter.setBrush(m_ink.lighter(130));
        m_painter.setPen(QPen(ink::dark, 0.08));
        m_painter.drawPolygon(QPolygonF({{-0.14, -1.05}, {0.14, -1.05}, {0.25, 0.4}, {-0.25, 0.4}}));
        for (int man = m_lost; man < 4; ++man)
            drawFigure(m_painter, {man % 2 == 0 ? -0.72 : 0.72, man < 2 ? -0.75 : 0.72}, false, m_ink);
    }

    void engine()
    {
        m_painter.setBrush(Qt::NoBrush);
        m_painter.setPen(QPen(ink::dark, 0.16));
        m_painter.drawRect(QRectF(-0.42, -0.7, 0.84, 1.3));
        stroke({-0.42, -0.3}, {0.42, -0.3}, 0.2);
        stroke({0, -0.3}, {0, 0.75}, 0.14);
        m_painter.setBrush(m_ink.lighter(130));
        m_painter.drawEllipse(QPointF(0, 0.8), 0.17, 0.17);
        for (int man = m_lost; man < 4; ++man)
            drawFigure(m_painter, {man % 2 == 0 ? -0.76 : 0.76, man < 2 ? -0.5 : 0.5}, false, m_ink);
    }

    void train(TroopType type)
    {
        m_painter.setPen(QPen(m_ink, 0.1));
        m_painter.setBrush(type == TroopType::Baggage ? ink::cream : m_ink.lighter(140));
        if (type == TroopType::Elephants) {
            m_painter.drawEllipse(QPointF(0, 0.15), 0.48, 0.68);
            stroke({0, -0.5}, {0, -1}, 0.18);
            return;
        }
        m_painter.drawRect(QRectF(-0.8, -0.4, 1.6, 0.8));
        for (const double x : {-0.5, 0.5})
            for (const double y : {-0.55, 0.55})
                stroke({x - 0.18, y}, {x + 0.18, y}, 0.16);
    }

    QPainter &m_painter;
    QColor m_ink;
    int m_lost;
    int m_hand; ///< So that neighbours do not fray alike.
};

QPixmap basePixmap(const Battle &battle, const Base &base, int pixels)
{
    const std::string_view symbol = symbolOf(battle.rules(), base.troops.type);
    const QString key =
        qs(symbol)
        + QString::asprintf("/base/%d/%d/%d/%d/%d", static_cast<int>(base.side), static_cast<int>(base.facing),
                            base.lost, base.lost > 0 ? base.id.value % 3 : 0, pixels);
    QPixmap pixmap;
    if (QPixmapCache::find(key, &pixmap))
        return pixmap;
    const int side = qCeil(pixels * overhang);
    pixmap = QPixmap(side, side);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(side / 2.0, side / 2.0);
    painter.scale(pixels / 2.0, pixels / 2.0);
    painter.rotate(45 * static_cast<int>(base.facing));
    Engraver(painter, base).draw(symbol);
    painter.end();
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

} // namespace

void drawFigure(QPainter &painter, QPointF at, bool mounted, const QColor &colour)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    if (!mounted) {
        painter.drawEllipse(at, 0.17, 0.15);
        return;
    }
    painter.drawEllipse(at + QPointF(0, 0.06), 0.17, 0.36);
    painter.drawEllipse(at - QPointF(0, 0.33), 0.085, 0.16);
    painter.setBrush(ink::cream);
    painter.drawEllipse(at, 0.085, 0.085);
}

void paintBase(QPainter &painter, const Battle &battle, const Base &base, QPointF centre, double size)
{
    const double density = std::abs(painter.deviceTransform().m11());
    const QPixmap pixmap = basePixmap(battle, base, std::max(1, qCeil(size * density)));
    painter.drawPixmap(squareAbout(centre, pixmap.width() / density), pixmap, pixmap.rect());
}

} // namespace scoutmaster
