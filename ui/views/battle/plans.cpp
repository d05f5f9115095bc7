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

/// The regiments of both armies by their letters, side by side, each under its general.
class LetteredKey
{
public:
    LetteredKey(const Battle &battle, double width, double em)
        : m_font(periodFont(em)),
          m_em(em),
          m_half((width - keyGutter * em) / 2)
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
        for (const Side side : bothSides)
            layOut(m_lines[side]);
    }

    double height() const { return m_height; }

    void paint(QPainter &painter, QPointF corner) const
    {
        for (const Side side : bothSides) {
            const QPointF origin = corner + QPointF(side == Side::Own ? 0 : m_half + keyGutter * m_em, 0);
            const QColor colour = colourOf(side).darker(120);
            paintHeading(painter, QRectF(origin, QSizeF(m_half, 1.6 * m_em)), side);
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

    /// In three columns, or in fewer if that would break most of the names.
    void layOut(std::vector<Line> &lines)
    {
        const QFontMetricsF metrics(m_font);
        const auto widthIn = [&](int columns) { return m_half / columns - (letterEms + 0.5) * m_em; };
        int columns = 3;
        while (columns > 1 && 4 * std::ranges::count_if(lines, [&](const Line &line) {
                                  return metrics.horizontalAdvance(line.text) > widthIn(columns);
                              }) > countOf(lines))
            --columns;
        const int rows = (countOf(lines) + columns - 1) / columns;
        double y = 0;
        for (int i = 0; i < countOf(lines); ++i) {
            const int column = i / rows;
            y = i % rows == 0 ? 1.9 * m_em : y;
            const QRectF room(column * m_half / columns + letterEms * m_em, y, widthIn(columns), 0);
            lines[i].text = cutToFit(lines[i].text, m_font, {room.width(), 12 * m_em});
            const double height = metrics.boundingRect(room, wrapped, lines[i].text).height();
            lines[i].box = room.adjusted(0, 0, 0, height);
            y += height + 0.1 * m_em;
            m_height = std::max(m_height, y);
        }
    }

    void paintHeading(QPainter &painter, const QRectF &box, Side side) const
    {
        const QColor colour = colourOf(side);
        painter.setPen(QPen(colour, m_em / 14));
        painter.drawLine(box.bottomLeft(), box.bottomRight());
        painter.setFont(periodFont(1.25 * m_em, true, side == Side::Enemy));
        painter.drawText(box, Qt::AlignVCenter | Qt::TextDontClip, shortName(m_generals[side], 13));
        if (!m_strain[side])
            return;
        const QRectF gauge(box.right() - 9 * m_em, box.center().y() - 0.35 * m_em, 9 * m_em, 0.7 * m_em);
        paintGauge(painter, gauge, *m_strain[side], side);
        painter.setFont(periodFont(m_em, false, true));
        painter.drawText(QRectF(box.topLeft(), QPointF(gauge.left() - m_em / 2, box.bottom())),
                         Qt::AlignVCenter | Qt::AlignRight, armyState(*m_strain[side]));
    }

    QFont m_font;
    double m_em;
    double m_half;
    double m_height = 0;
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
    const double inner = width - 2 * planMount * em;
    const QRectF opening(planMount * em, planMount * em, inner, inner * part.height() / part.width());
    const Camera camera = Camera::fitting(part, opening);
    const QRectF kinds(opening.bottomLeft() + QPointF(0, 0.6 * em),
                       QSizeF(inner, style == PlanStyle::Bare ? 0 : 3 * em));
    const std::optional<LetteredKey> key =
        style == PlanStyle::Keyed ? std::optional(LetteredKey(battle, inner, em)) : std::nullopt;
    const QRect whole(0, 0, width, qCeil(kinds.bottom() + (key ? key->height() + 0.8 * em : 0.3 * em)));
    return Figure::painted(whole.size(), [=](QPainter &painter) {
        FieldPicture(battle.items, battle.size, battle.roads, 3).paint(painter, camera, opening);
        if (earlier)
            paintMarches(painter, *earlier, battle, camera);
        paintFlights(painter, battle, camera, earlier.has_value());
        paintTroops(painter, battle, Tableau::of(battle), camera, opening,
                    {.names = style != PlanStyle::Bare,
                     .letters = key ? keyLetters(battle) : std::map<int, QString>(),
                     .letterSize = key ? 1.35 * em : 0.9 * em});
        paintMount(painter, whole, opening, em);
        if (style != PlanStyle::Bare)
            paintTroopsKey(painter, battle, kinds, 1.5 * em, 0);
        if (key)
            key->paint(painter, kinds.bottomLeft() + QPointF(0, 0.3 * em));
    });
}

QRectF landOf(const Battle &battle)
{
    return {-1.5, -1.5, battle.size.x + 3.0, battle.size.y + 3.0};
}

} // namespace

Figure battleFigure(const Battle &battle, int width, PlanStyle style)
{
    const bool fought = style == PlanStyle::Keyed && battle.bound > 0 && !battle.moments.empty();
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
    return planOf(now, then, part, width, PlanStyle::Keyed);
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
