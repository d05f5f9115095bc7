#include "ui/views/field/troopspainter.h"
#include "core/battle/morale.h"
#include "core/battle/record.h"
#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/common/text/wording.h"
#include "ui/views/field/basepicture.h"
#include "ui/views/field/fieldpainter.h"
#include <QPainter>
#include <QPainterPath>
#include <QRegularExpression>
#include <QtMath>
#include <set>

namespace scoutmaster {

namespace {

QPointF vectorOf(Facing facing)
{
    return QPointF(stepOf(facing).x, stepOf(facing).y);
}

double jitter(int one, int other)
{
    return static_cast<double>(scatter(one, other) % 201) / 100 - 1;
}

QFont nameFont(const Camera &camera)
{
    return periodFont(std::max(std::min(11.5, 0.75 * camera.scale), 0.46 * camera.scale), true);
}

void paintColour(QPainter &painter, QPointF foot, double size, Side side, unsigned device, bool swallowtail)
{
    const QPointF top = foot - QPointF(0, size);
    const QRectF cloth(top, QSizeF(0.62, 0.5) * size);
    painter.setPen(QPen(ink::dark, std::max(0.8, 0.05 * size)));
    painter.drawLine(foot, top);
    painter.setPen(QPen(ink::dark, std::max(0.6, 0.03 * size)));
    if (swallowtail) {
        painter.setBrush(ink::gold.lighter(118));
        painter.drawPolygon(QPolygonF({top, top + QPointF(0.95, 0) * size, top + QPointF(0.68, 0.25) * size,
                                       top + QPointF(0.95, 0.5) * size, cloth.bottomLeft()}));
        painter.setBrush(colourOf(side));
        painter.drawEllipse(top + QPointF(0.33, 0.25) * size, 0.13 * size, 0.13 * size);
        return;
    }
    painter.setBrush(colourOf(side).lighter(118));
    painter.drawRect(cloth);
    painter.setPen(QPen(ink::cream, 0.09 * size, Qt::SolidLine, Qt::FlatCap));
    const QRectF inner = cloth.adjusted(0.04 * size, 0.04 * size, -0.04 * size, -0.04 * size);
    if (device % 3 == 0)
        painter.drawLines({QLineF(inner.topLeft(), inner.bottomRight()), QLineF(inner.topRight(), inner.bottomLeft())});
    else
        painter.drawLine(QLineF(inner.topLeft(), inner.topRight()).translated(0, inner.height() / 2));
    if (device % 3 == 1)
        painter.drawLine(QLineF(inner.topLeft(), inner.bottomLeft()).translated(inner.width() / 2, 0));
}

/// One regiment's part of the bases that are being drawn.
class BlockPainter
{
public:
    BlockPainter(QPainter &painter, const Battle &battle, const Camera &camera, std::span<const PlacedBase> bases)
        : m_painter(painter),
          m_battle(battle),
          m_camera(camera),
          m_bases(bases),
          m_first(bases.front().base)
    {
        for (const PlacedBase &placed : bases) {
            m_squares.insert(placed.base.at);
            m_box |= squareAbout(centreOf(placed), camera.scale);
        }
    }

    void paintRanks(bool opened) const
    {
        // From the front, so that the pikes of the ranks behind lie over it.
        std::vector<PlacedBase> ordered(m_bases.begin(), m_bases.end());
        std::ranges::stable_sort(ordered, std::greater{}, [](const PlacedBase &placed) {
            return dot(placed.base.at, stepOf(placed.base.facing));
        });
        for (const PlacedBase &placed : ordered)
            paintBase(m_painter, m_battle, placed.base, centreOf(placed), m_camera.scale);
        for (const PlacedBase &placed : m_bases) {
            paintEdges(placed, opened);
            m_painter.setPen(QPen(ink::dark, 0.7));
            m_painter.setBrush(QColor(0xffd23c));
            for (int notch = 0; opened && notch < placed.base.lost; ++notch)
                m_painter.drawEllipse(centreOf(placed) + QPointF(0.26 * notch - 0.3, 0.32) * m_camera.scale,
                                      0.11 * m_camera.scale, 0.11 * m_camera.scale);
        }
    }

    void paintColours() const
    {
        if (m_battle.factors(m_first).troopClass != TroopClass::Train && m_bases.size() > 1)
            paintColour(m_painter, m_box.center() + QPointF(-0.1, 0.3) * m_camera.scale, 0.9 * m_camera.scale,
                        m_first.side, scatter(m_first.unit), false);
    }

    /// Behind it or before it, wherever it covers least of the `taken` places.
    void paintName(QList<QRectF> &taken) const
    {
        const QString whole = nameOfUnit(m_battle, m_first.unit);
        const double room = std::max(m_box.width() - 0.2 * m_camera.scale, 2.8 * m_camera.scale);
        const QFont font = fittedFont(nameFont(m_camera), whole, room);
        const QFontMetricsF metrics(font);
        const QString name = shortened(whole, metrics, room);
        const QSizeF size(metrics.horizontalAdvance(name), metrics.capHeight());
        const double away = (m_box.height() + font.pixelSize()) / 2 + 0.08 * m_camera.scale;
        const double behind = m_first.facing == Facing::South ? -away : away;
        // With a space on either side, so that two names never read as one.
        const double space = font.pixelSize() / 3.0;
        const auto boxAt = [&](double y) {
            return QRectF(m_box.center() + QPointF(-size.width() / 2, y - size.height() / 2), size)
                .adjusted(-space, 0, space, 0);
        };
        const double y = std::ranges::min({behind, -behind}, {}, [&](double each) {
            return areaCovered(boxAt(each), taken) + (each == behind ? 0 : space * size.height() / 2);
        });
        const QRectF field = m_camera.toScreen(QRectF(0, 0, m_battle.size.x, m_battle.size.y));
        drawLettering(m_painter, keptWithin(field, boxAt(y).center(), size), name, font,
                      colourOf(m_first.side).darker(135));
        taken << boxAt(y);
    }

    const QRectF &box() const { return m_box; }

private:
    QPointF centreOf(const PlacedBase &placed) const
    {
        return m_camera.toScreen(middleOf(placed.base.at) + placed.adrift);
    }

    /// Whole words go before letters do.
    static QString shortened(QString name, const QFontMetricsF &metrics, double room)
    {
        // An article says least.
        if (metrics.horizontalAdvance(name) > room && name.indexOf(' ') <= 3)
            name.remove(0, name.indexOf(' ') + 1);
        while (metrics.horizontalAdvance(name) > room && name.lastIndexOf(' ') > 4)
            name.truncate(name.lastIndexOf(' '));
        return metrics.elidedText(name.remove(QRegularExpression("[,&]$")), Qt::ElideRight, room);
    }

    void paintEdges(const PlacedBase &placed, bool opened) const
    {
        if (m_battle.is(placed.base, TroopTrait::Artillery))
            return;
        const double size = m_camera.scale;
        const QColor colour = colourOf(m_first.side).darker(140);
        for (const Facing way : fourWays) {
            const bool inner = m_squares.contains(placed.base.at + stepOf(way));
            const QPointF along = vectorOf(turned(way, 2)) * size / 2;
            // Horse stand in squadrons, of two files each.
            const bool squadron = m_battle.factors(placed.base).isMounted() && way == turned(placed.base.facing, 2)
                                  && dot(placed.base.at - m_first.at, stepOf(way)) % 2 != 0;
            if (inner && !opened && !squadron)
                continue;
            m_painter.setPen(QPen(inner && !squadron ? faded(colour, 90) : colour,
                                  std::max(0.7, (inner                       ? 0.025
                                                 : way == placed.base.facing ? 0.11
                                                                             : 0.05)
                                                    * size),
                                  Qt::SolidLine, Qt::SquareCap));
            const QPointF middle = centreOf(placed) + vectorOf(way) * size * (inner ? 0.5 : 0.48);
            m_painter.drawLine(middle - along * 0.96, middle + along * 0.96);
        }
    }

    QPainter &m_painter;
    const Battle &m_battle;
    const Camera &m_camera;
    std::span<const PlacedBase> m_bases;
    const Base &m_first;
    std::set<Square> m_squares;
    QRectF m_box;
};

void paintFallen(QPainter &painter, const Battle &battle, const Camera &camera)
{
    for (const Base &base : battle.bases) {
        painter.setPen(QPen(faded(colourOf(base.side).darker(130), 130), std::max(0.8, 0.07 * camera.scale),
                            Qt::SolidLine, Qt::RoundCap));
        for (int man = 0; man < 3 && base.routed && !base.leftWithUnit; ++man) {
            const QPointF at =
                middleOf(base.at) + QPointF(jitter(base.id.value, man), jitter(man, base.id.value + 9)) * 0.33;
            painter.drawLine(QLineF::fromPolar(0.2 * camera.scale, scatter(man, base.id.value) % 180)
                                 .translated(camera.toScreen(at)));
        }
    }
}

void paintSmoke(QPainter &painter, const Battle &battle, const Camera &camera)
{
    QPainterPath smoke;
    smoke.setFillRule(Qt::WindingFill);
    for (const Base &base : battle.bases) {
        const int firedIn = battle.units[base.unit].firedIn;
        const Square ahead = base.at + stepOf(base.facing);
        if (base.routed || firedIn == 0 || firedIn < battle.bound - 1 || battle.factors(base).range == 0
            || !battle.contains(ahead) || battle.baseAt(ahead))
            continue;
        for (int puff = 0; puff < 4; ++puff) {
            const double radius = (0.24 + 0.06 * jitter(puff, base.id.value)) * camera.scale;
            smoke.addEllipse(camera.toScreen(middleOf(ahead) + vectorOf(turned(base.facing, 2)) * (puff - 1.5) * 0.24
                                             + vectorOf(base.facing) * (0.16 * jitter(base.id.value, puff) - 0.08)),
                             radius, radius);
        }
    }
    painter.strokePath(smoke, QPen(faded(ink::faint, 150), std::max(1.0, 0.06 * camera.scale)));
    painter.fillPath(smoke, QColor(0xfd, 0xfb, 0xf4));
}

void paintMelees(QPainter &painter, const Battle &battle, const Camera &camera)
{
    for (const Base &base : battle.bases) {
        if (const Base *enemy = base.routed ? nullptr : battle.enemyAhead(base)) {
            const QRectF blades =
                squareAbout(camera.toScreen((middleOf(base.at) + middleOf(enemy->at)) / 2), 0.36 * camera.scale);
            for (const auto &[colour, width] : {std::pair{ink::dark, 0.15}, {QColor(0xffe27a), 0.07}}) {
                painter.setPen(QPen(colour, width * camera.scale, Qt::SolidLine, Qt::RoundCap));
                painter.drawLines(
                    {QLineF(blades.topLeft(), blades.bottomRight()), QLineF(blades.topRight(), blades.bottomLeft())});
            }
        }
    }
}

/// Fugitives stream toward their edge, and pursuers after them. Those who have left the field are named at its edge.
void paintCrowd(QPainter &painter, const Battle &battle, int unit, const Camera &camera, QList<QRectF> &taken)
{
    const Unit &body = battle.units[unit];
    const bool fleeing = body.bearing == Bearing::Fleeing;
    const QRectF field(0.3, 0.3, battle.size.x - 0.6, battle.size.y - 0.6);
    const bool mounted = battle.factors(battle.basesOf(unit).front()).movesAsHorse;
    const QColor colour = colourOf(body.side);
    const double spread = std::sqrt(body.baseCount) * (fleeing ? 0.8 : 0.5);
    for (int man = 0; man < std::min(60, body.baseCount * (mounted ? 3 : 5)); ++man) {
        const double along = jitter(man + 31, unit) * (fleeing ? 2.4 : 1);
        const QPointF at = middleOf(body.crowd) + vectorOf(headingOf(body)) * along
                           + QPointF(jitter(unit, man) * spread * (1 + along / 5), 0);
        if (!field.contains(at) || battle.baseAt({qFloor(at.x()), qFloor(at.y())}))
            continue;
        painter.save();
        painter.translate(camera.toScreen(at));
        painter.scale(camera.scale / 2, camera.scale / 2);
        painter.rotate(45 * static_cast<int>(headingOf(body)) + (fleeing ? 30 : 8) * jitter(man, man));
        painter.setPen(QPen(faded(colour, 110), 0.06));
        painter.drawLine(QPointF(0, 0.4), QPointF(0, 0.9));
        drawFigure(painter, {}, mounted, colour);
        painter.restore();
    }
    if (fleeing && !field.contains(middleOf(body.crowd)))
        return;
    const QString name =
        (fleeing ? Text::tr("%1, in flight") : Text::tr("%1, in pursuit")).arg(shortName(nameOfUnit(battle, unit)));
    QFont font = nameFont(camera);
    font.setBold(false);
    font.setItalic(true);
    const QSizeF size = letteringSize(name, font);
    const auto boxAt = [&](int linesDown) {
        QRectF box({}, size);
        box.moveCenter(keptWithin(camera.toScreen(field),
                                  camera.toScreen(middleOf(body.crowd)) + QPointF(0, linesDown * size.height()), size));
        return box;
    };
    taken << boxAt(
        std::ranges::min({0, 1, -1, 2, -2}, {}, [&](int lines) { return areaCovered(boxAt(lines), taken); }));
    drawLettering(painter, taken.back().center(), name, font, colour.darker(135));
}

std::optional<QPointF> whereabouts(const Battle &battle, int unit)
{
    if (battle.units[unit].bearing != Bearing::Formed)
        return middleOf(battle.units[unit].crowd);
    const std::vector<BaseId> bases = battle.standing(unit);
    return bases.empty() ? std::nullopt : std::optional(boxOf(Footprint::of(battle, bases)).center());
}

Figure planOf(const Battle &battle, const std::optional<Battle> &earlier, const QRectF &part, double keyHeight,
              int width)
{
    const QRectF sheet = part.adjusted(-0.4, -0.4, 0.4, 0.4 + keyHeight);
    const QRect whole({}, sheet.size().scaled(width, width, Qt::KeepAspectRatio).toSize());
    const Camera camera = Camera::fitting(sheet, whole);
    return Figure::painted(whole.size(), [=](QPainter &painter) {
        paintBattlefield(painter, battle, camera);
        if (earlier)
            paintMarches(painter, *earlier, battle, camera);
        paintTroops(painter, battle, camera);
        // A mount covers whatever lies beyond the part shown, since an SVG file would not clip it.
        QPainterPath mount;
        mount.addRect(whole);
        mount.addRect(camera.toScreen(part));
        painter.fillPath(mount, ink::cream);
        painter.setBrush(Qt::NoBrush);
        for (const auto &[out, weight] : {std::pair{0.0, 0.04}, {0.2, 0.1}}) {
            painter.setPen(QPen(ink::dark, weight * camera.scale, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
            painter.drawRect(camera.toScreen(part.adjusted(-out, -out, out, out)));
        }
        if (keyHeight > 0)
            paintTroopsKey(painter, battle,
                           camera.toScreen(QRectF(part.left(), part.bottom() + 0.6, part.width(), keyHeight - 0.3)),
                           camera.scale, 8);
    });
}

} // namespace

QRectF boxOf(const Footprint &footprint)
{
    return {QPointF(footprint.low.x, footprint.low.y), QPointF(footprint.high.x + 1, footprint.high.y + 1)};
}

QRectF sceneOf(const Battle &battle)
{
    constexpr double room = 2.5;
    const QRectF field(0, 0, battle.size.x, battle.size.y);
    QRectF scene;
    for (const Base &base : battle.bases)
        if (!base.routed && battle.factors(base).troopClass != TroopClass::Train)
            scene |= squareAbout(middleOf(base.at), 1 + 2 * room);
    return scene.isEmpty() ? field : scene & field;
}

QString nameOfUnit(const Battle &battle, int unit)
{
    const Unit &body = battle.units[unit];
    if (body.regiment < 0)
        return Text::tr("Captured guns");
    const QString name = qs(battle.regiments[body.side][body.regiment].name);
    if (name.isEmpty())
        return Text::tr("Flankers");
    if (!body.brigaded.empty())
        return name + " +" + number(countOf(body.brigaded));
    // A large regiment stands in several bodies.
    const auto isPart = [&](const Unit &other) { return other.side == body.side && other.regiment == body.regiment; };
    return std::ranges::count_if(battle.units, isPart) == 1
               ? name
               : QString::number(1 + std::count_if(battle.units.begin(), battle.units.begin() + unit, isPart)) + '/'
                     + name;
}

void paintBattlefield(QPainter &painter, const Battle &battle, const Camera &camera)
{
    paintFieldPaper(painter, camera, battle.size);
    if (battle.roads)
        paintFieldRoads(painter, camera, battle.size);
    paintItems(painter, camera, battle.items);
}

void paintBlocks(QPainter &painter, const Battle &battle, const std::vector<PlacedBase> &bases, const Camera &camera,
                 const TroopsStyle &look)
{
    painter.setRenderHint(QPainter::Antialiasing);
    std::vector<BlockPainter> blocks;
    QList<QRectF> taken;
    for (auto first = bases.begin(); first != bases.end();) {
        const int unit = first->base.unit;
        const auto last =
            std::find_if(first, bases.end(), [unit](const PlacedBase &placed) { return placed.base.unit != unit; });
        const BlockPainter &block = blocks.emplace_back(painter, battle, camera, std::span(first, last));
        first = last;
        block.paintRanks(unit == look.opened || camera.scale >= look.opensFrom);
        taken << block.box();
    }
    for (const BlockPainter &block : blocks)
        block.paintColours();
    for (const BlockPainter &block : blocks)
        if (look.names)
            block.paintName(taken);
}

void paintTroops(QPainter &painter, const Battle &battle, const Camera &camera, const TroopsStyle &look)
{
    painter.setRenderHint(QPainter::Antialiasing);
    paintFallen(painter, battle, camera);
    if (symbolOf(battle.rules(), TroopType::Guns) == nameOf(TroopType::Guns))
        paintSmoke(painter, battle, camera);

    QList<QRectF> taken;
    for (const Base &base : battle.bases)
        if (!base.routed)
            taken << camera.toScreen(squareAbout(middleOf(base.at), 1));
    for (int unit = 0; unit < countOf(battle.units); ++unit)
        if (battle.units[unit].bearing != Bearing::Formed && battle.units[unit].baseCount > 0)
            paintCrowd(painter, battle, unit, camera, taken);
    std::vector<PlacedBase> bases;
    for (const Base &base : battle.bases)
        if (!base.routed)
            bases.push_back({base});
    paintBlocks(painter, battle, bases, camera, look);
    paintMelees(painter, battle, camera);
    for (const Corps &corps : battle.corps)
        if (corps.commander && !battle[corps.commander].routed)
            paintColour(painter, camera.toScreen(middleOf(battle[corps.commander].at) + QPointF(-0.3, 0.4)),
                        camera.scale, corps.side, 0, true);
}

void paintTroopsKey(QPainter &painter, const Battle &battle, const QRectF &box, double size, int columns)
{
    std::set<TroopType> types;
    for (const Base &base : battle.bases)
        types.insert(base.troops.type);
    const int rows = (countOf(types) + columns) / columns;
    const QSizeF cell(box.width() / columns, std::min(1.3 * size, box.height() / rows));
    int shown = 0;
    const auto explain = [&](TroopType type, int lost, const QString &text) {
        const int row = shown / columns;
        const QRectF place(box.topLeft() + QPointF(shown % columns * cell.width(), row * cell.height()), cell);
        ++shown;
        Base sample;
        sample.id = BaseId(0);
        sample.troops.type = type;
        sample.lost = lost;
        const double side = cell.height() / 1.3;
        paintBase(painter, battle, sample, QPointF(place.left() + side / 2, place.center().y()), side);
        painter.setFont(fittedFont(periodFont(0.8 * side), text, cell.width() - 1.35 * side));
        painter.setPen(ink::dark);
        painter.drawText(place.adjusted(1.25 * side, 0, 0, 0), Qt::AlignVCenter | Qt::TextDontClip, text);
    };
    for (const TroopType type : types)
        explain(type, 0, term(type));
    explain(types.empty() ? TroopType::Shot : *types.begin(), 2, Text::tr("disordered"));
}

void paintMarches(QPainter &painter, const Battle &then, const Battle &now, const Camera &camera)
{
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF field(0.5, 0.5, now.size.x - 1, now.size.y - 1);
    for (int unit = 0; unit < countOf(now.units); ++unit) {
        const std::optional<QPointF> from = whereabouts(then, unit);
        const std::optional<QPointF> to = whereabouts(now, unit);
        if (!from || !to || !field.contains(*from))
            continue;
        const QLineF way(*from, keptWithin(field, *to, {}));
        if (way.length() < 3)
            continue;
        const QColor colour = faded(colourOf(now.units[unit].side), 105);
        const QPointF tip = camera.toScreen(way.pointAt(1 - 1.6 / way.length()));
        painter.setPen(QPen(colour, 0.24 * camera.scale,
                            now.units[unit].bearing == Bearing::Fleeing ? Qt::DotLine : Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(camera.toScreen(*from), camera.toScreen(way.pointAt(1 - 2.3 / way.length())));
        drawArrowHead(painter, camera.toScreen(*from), tip, 0.85 * camera.scale, colour);
    }
}

Figure battleFigure(const Battle &battle, int width)
{
    return planOf(battle, {}, QRectF(0, 0, battle.size.x, battle.size.y), 2, width);
}

Figure momentFigure(const Battle &battle, int moment, int since, int width)
{
    const Battle now = battleAt(battle, moment);
    const QRectF field(0, 0, battle.size.x, battle.size.y);
    // A strip of the field's whole width, so that each plan lies under the last.
    QRectF part = sceneOf(now).adjusted(0, -2, 0, 2) & field;
    part.setLeft(0);
    part.setWidth(field.width());
    return planOf(now, battleAt(battle, since), part, 0, width);
}

} // namespace scoutmaster
