#include "ui/views/battle/plans.h"

#include "core/battle/ending.h"
#include "core/battle/record.h"
#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/common/text/wording.h"
#include "ui/views/battle/battletips.h"
#include "ui/views/field/fieldpainter.h"
#include "ui/views/field/marches.h"
#include "ui/views/field/troopspainter.h"

#include <QPainterPath>
#include <QtMath>

namespace scoutmaster {
namespace {

/// A plan is this many of its key's ems wide, so that the key can be read at a page's width.
constexpr double planEms = 74;
/// In ems.
constexpr double planMount = 0.9;
constexpr double keyGutter = 1.5;
constexpr double sideKeyWidth = 16;

/// The regiments of both armies by their letters, each army under its general.
class LetteredKey
{
public:
    /// The armies are side by side or, if `stacked`, in the order of the field.
    LetteredKey(const Battle &battle, double width, double em, bool stacked)
        : m_font(periodFont(em)),
          m_em(em),
          m_width(stacked ? width : (width - keyGutter * em) / 2)
    {
        const PerSide<Strain> strain = strainOf(battle);
        for (const Side side : bothSides) {
            m_generals[side] = qs(battle.generals[side].name);
            // An encounter's record does not say how much of the enemy was never seen.
            if (battle.bound > 0 && !battle.roads)
                m_strain[side] = strain[side];
        }
        for (const auto &[unit, letter] : keyLetters(battle)) {
            const Unit &body = battle.units[unit];
            const QString name = nameOfUnit(battle, unit);
            m_lines[body.side].push_back({letter, body.bearing == Bearing::Fleeing ? Text::tr("%1, fled").arg(name)
                                                  : body.bearing == Bearing::Pursuing
                                                      ? Text::tr("%1, in pursuit").arg(name)
                                                  : battle.standing(unit).empty() ? Text::tr("%1, destroyed").arg(name)
                                                                                  : name});
        }
        const double enemys = layOut(Side::Enemy, stacked ? 1 : 3);
        const double own = layOut(Side::Own, stacked ? 1 : 3);
        m_origins[Side::Own].setY(stacked ? enemys + em : 0);
        m_origins[Side::Enemy].setX(width - m_width);
        m_height = std::max(enemys, m_origins[Side::Own].y() + own);
    }

    double height() const { return m_height; }

    void paint(QPainter &painter, QPointF corner) const
    {
        for (const Side side : bothSides) {
            const QPointF origin = corner + m_origins[side];
            const QColor colour = colourOf(side).darker(120);
            paintHeading(painter, QRectF(origin, QSizeF(m_width, 1.6 * m_em)), side);
            for (const Line &line : m_lines[side]) {
                const QRectF box = line.box.translated(origin);
                painter.setFont(periodFont(m_em, true, side == Side::Enemy));
                painter.setPen(colour);
                painter.drawText(box.translated(-letterEms * m_em, 0), line.letter);
                painter.setFont(m_font);
                painter.setPen(ink::dark);
                painter.drawText(box, wrapped | Qt::TextDontClip, line.text);
            }
        }
    }

private:
    static constexpr double letterEms = 1.5;
    static constexpr int wrapped = Qt::TextWordWrap;

    struct Line {
        QString letter;
        QString text;
        QRectF box{};
    };

    /// In fewer columns, if these would break many of the names. Returns its height.
    double layOut(Side side, int columns)
    {
        std::vector<Line> &lines = m_lines[side];
        const QFontMetricsF metrics(m_font);
        const auto widthIn = [&](int columns) { return m_width / columns - (letterEms + 0.5) * m_em; };
        while (columns > 1 && 4 * std::ranges::count_if(lines, [&](const Line &line) {
                                  return metrics.horizontalAdvance(line.text) > widthIn(columns);
                              }) > countOf(lines))
            --columns;
        const int rows = (countOf(lines) + columns - 1) / columns;
        const double top = (m_strain[side] ? 3.2 : 1.9) * m_em;
        double bottom = top;
        double y = 0;
        for (int i = 0; i < countOf(lines); ++i) {
            const int column = i / rows;
            y = i % rows == 0 ? top : y;
            const QRectF room(column * m_width / columns + letterEms * m_em, y, widthIn(columns), 0);
            lines[i].text = cutToFit(lines[i].text, m_font, {room.width(), 12 * m_em});
            const double height = metrics.boundingRect(room, wrapped, lines[i].text).height();
            lines[i].box = room.adjusted(0, 0, 0, height);
            y += height + 0.1 * m_em;
            bottom = std::max(bottom, y);
        }
        return bottom;
    }

    void paintHeading(QPainter &painter, const QRectF &box, Side side) const
    {
        const QColor colour = colourOf(side);
        painter.setPen(QPen(colour, m_em / 14));
        painter.drawLine(box.bottomLeft(), box.bottomRight());
        painter.setFont(periodFont(1.25 * m_em, true, side == Side::Enemy));
        painter.drawText(box, Qt::AlignVCenter | Qt::TextDontClip, shortName(m_generals[side], m_width / (1.5 * m_em)));
        if (!m_strain[side])
            return;
        const QRectF gauge(box.left(), box.bottom() + 0.45 * m_em, 7 * m_em, 0.7 * m_em);
        painter.setFont(periodFont(m_em, false, true));
        painter.drawText(gauge.translated(gauge.width() + m_em / 2, 0), Qt::AlignVCenter | Qt::TextDontClip,
                         armyState(*m_strain[side]));
        paintGauge(painter, gauge, *m_strain[side], side);
    }

    QFont m_font;
    double m_em;
    double m_width; ///< Of one army's part.
    double m_height = 0;
    PerSide<QPointF> m_origins;
    PerSide<QString> m_generals;
    PerSide<std::optional<Strain>> m_strain;
    PerSide<std::vector<Line>> m_lines;
};

/// A mount covers whatever lies beyond the part shown, since an SVG file would not clip it.
void paintMount(QPainter &painter, const QRectF &whole, const QRectF &opening, double em)
{
    QPainterPath mount;
    mount.addRect(whole);
    mount.addRect(opening);
    painter.fillPath(mount, ink::cream);
    painter.setBrush(Qt::NoBrush);
    for (const auto &[out, weight, colour] :
         {std::tuple{0.2, 0.4, ink::gold.lighter(118)}, {0.0, 0.07, ink::dark}, {0.42, 0.13, ink::dark}}) {
        painter.setPen(QPen(colour, weight * em, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(opening.marginsAdded(QMarginsF(1, 1, 1, 1) * out * em));
    }
}

Figure planOf(const Battle &battle, const std::optional<Battle> &earlier, const QRectF &part, int width,
              PlanStyle style)
{
    const double em = width / planEms;
    const bool beside = style == PlanStyle::KeyedBeside;
    const double inner = width - (2 * planMount + (beside ? sideKeyWidth + keyGutter : 0)) * em;
    const QRectF opening(planMount * em, planMount * em, inner, inner * part.height() / part.width());
    const Camera camera = Camera::fitting(part, opening);
    const QRectF kinds(opening.bottomLeft() + QPointF(0, 0.6 * em),
                       QSizeF(inner, style == PlanStyle::Bare ? 0 : 3 * em));
    std::optional<LetteredKey> key;
    if (style == PlanStyle::Keyed || beside)
        key.emplace(battle, beside ? sideKeyWidth * em : inner, em, beside);
    const QPointF keyCorner =
        beside ? opening.topRight() + QPointF(keyGutter, -0.4) * em : kinds.bottomLeft() + QPointF(0, 0.3 * em);
    const QRect whole(0, 0, width, qCeil(std::max(kinds.bottom(), key ? keyCorner.y() + key->height() : 0) + 0.4 * em));
    return Figure::painted(whole.size(), [=](QPainter &painter) {
        FieldPicture(battle.items, battle.size, battle.roads, camera.toMap(opening)).paint(painter, camera, opening);
        if (earlier)
            paintMarches(painter, *earlier, battle, camera);
        paintFlights(painter, battle, camera, earlier.has_value());
        paintTroops(painter, battle, Tableau::of(battle), camera, opening,
                    {.names = style != PlanStyle::Bare,
                     .letters = key ? keyLetters(battle) : std::map<int, QString>(),
                     .letterSize = beside ? 1.15 * em
                                   : key  ? 1.35 * em
                                          : 0.9 * em});
        paintMount(painter, whole, opening, em);
        if (style != PlanStyle::Bare)
            paintTroopsKey(painter, battle, kinds, 1.5 * em, 0);
        if (key)
            key->paint(painter, keyCorner);
    });
}

QRectF landOf(const Battle &battle)
{
    return {-1.5, -1.5, battle.size.x + 3.0, battle.size.y + 3.0};
}

} // namespace

Figure battleFigure(const Battle &battle, int width, PlanStyle style)
{
    const bool fought =
        (style == PlanStyle::Keyed || style == PlanStyle::KeyedBeside) && battle.bound > 0 && !battle.moments.empty();
    return planOf(battle, fought ? std::optional(battleAt(battle, 0)) : std::nullopt, landOf(battle), width, style);
}

Figure momentFigure(const Battle &battle, int moment, int since, int width)
{
    const Battle now = battleAt(battle, moment);
    const Battle then = battleAt(battle, since);
    // A strip of the field's whole width, so that each plan lies under the last.
    QRectF part = (sceneOf(now) | sceneOf(then)) & landOf(battle);
    part.setLeft(landOf(battle).left());
    part.setRight(landOf(battle).right());
    return planOf(now, then, part, width, PlanStyle::KeyedBeside);
}

std::map<int, QString> keyLetters(const Battle &battle)
{
    constexpr int alphabet = 26;
    std::map<int, QString> letters;
    PerSide<int> used;
    for (int unit = 0; unit < countOf(battle.units); ++unit) {
        const Side side = battle.units[unit].side;
        const int place = used[side]++;
        const int round = place / alphabet;
        if (battle.units[unit].baseCount > 0)
            letters[unit] = QChar((side == Side::Own ? 'A' : 'a') + place % alphabet)
                            + (round > 0 ? QString::number(round + 1) : QString());
    }
    return letters;
}

} // namespace scoutmaster
