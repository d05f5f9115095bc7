#include "ui/views/field/troopspainter.h"

#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/common/text/wording.h"
#include "ui/views/field/ranks.h"

#include <QtMath>
#include <set>

namespace scoutmaster {
namespace {

/// The bases of one regiment, with any that have fallen.
using BasesOfUnit = std::span<const PlacedBase>;

std::vector<BasesOfUnit> regimentsIn(const Tableau &tableau)
{
    std::vector<BasesOfUnit> regiments;
    for (auto first = tableau.bases.begin(); first != tableau.bases.end(); first += std::ssize(regiments.back())) {
        const int unit = first->base.unit;
        regiments.emplace_back(first, std::find_if(first, tableau.bases.end(), [unit](const PlacedBase &placed) {
                                   return placed.base.unit != unit;
                               }));
    }
    return regiments;
}

/// A regiment stands a little back from the enemy at its front, so that the two can be told apart.
QPointF stepBackOf(BasesOfUnit bases, const Tableau &tableau)
{
    const auto front = std::ranges::find_if(bases, [&](const PlacedBase &placed) {
        return placed.doing == Doing::Fighting && tableau.enemyAhead(placed.base);
    });
    return front == bases.end() ? QPointF() : -0.3 * vectorOf(front->base.facing);
}

Tableau withMeleesParted(const Tableau &tableau)
{
    Tableau parted = tableau;
    for (const BasesOfUnit bases : regimentsIn(tableau))
        for (const QPointF back = stepBackOf(bases, tableau); const PlacedBase &placed : bases)
            parted.bases[&placed - tableau.bases.data()].adrift += back;
    return parted;
}

QColor groundTint(Side side, bool disordered = false)
{
    return disordered          ? QColor(0xf8, 0xdf, 0x8a, 215)
           : side == Side::Own ? QColor(0xd0, 0xde, 0xec, 205)
                               : QColor(0xfb, 0xde, 0xcd, 205);
}

/// The ground that a regiment stands on: tinted, with a heavy line along its front, and shaped by its formation.
class Plinth
{
public:
    Plinth(QPainter &painter, const Battle &battle, const Camera &camera, BasesOfUnit bases)
        : m_painter(painter),
          m_battle(battle),
          m_camera(camera),
          m_bases(bases),
          m_colour(colourOf(bases.front().base.side)),
          m_formation(battle.units[bases.front().base.unit].formation)
    {
    }

    void paint() const
    {
        for (const PlacedBase &placed : m_bases) {
            if (!placed.base.routed) {
                m_painter.setOpacity(placed.opacity);
                paintSquare(placed);
            }
        }
        const PlacedBase &middle = nearestTo(m_bases, groundOf(m_bases).center());
        m_painter.setOpacity(middle.opacity);
        paintFormation(middle.base.facing);
        m_painter.setOpacity(1);
    }

    /// Over the men: the edges of its single bases, and a spot for each point of cohesion lost.
    void paintBases() const
    {
        const double size = m_camera.scale;
        for (const PlacedBase &placed : m_bases) {
            const QPointF centre = m_camera.toScreen(placed.middle());
            m_painter.setPen(QPen(ink::dark, 0.8));
            m_painter.setBrush(QColor(0xffd23c));
            const double radius = std::clamp(0.11 * size, 2.0, 4.5);
            for (int spot = 0; !placed.base.routed && spot < placed.base.lost; ++spot)
                m_painter.drawEllipse(centre + QPointF(2.4 * radius * spot - 0.3 * size, 0.36 * size), radius, radius);
        }
    }

private:
    bool holds(Square square) const
    {
        return std::ranges::any_of(
            m_bases, [&](const PlacedBase &placed) { return !placed.base.routed && placed.base.at == square; });
    }

    void paintSquare(const PlacedBase &placed) const
    {
        const Base &base = placed.base;
        // It stops short of its outer sides, so that neighbours stand apart.
        const auto inset = [&](Facing way) { return holds(base.at + stepOf(way)) ? 0 : 0.06; };
        const QRectF exact = m_camera.toScreen(
            squareAbout(placed.middle(), 1)
                .adjusted(inset(Facing::West), inset(Facing::North), -inset(Facing::East), -inset(Facing::South)));
        const QRectF box(exact.topLeft().toPoint(), QPointF(exact.bottomRight().toPoint()));
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        m_painter.fillRect(box, groundTint(base.side, base.disordered()));
        for (const Facing way : fourWays) {
            if (inset(way) == 0)
                continue;
            const bool front = way == base.facing || !m_battle.drill(base).hasFlanks;
            const double width = std::max(front ? 2.0 : 1.0, std::round((front ? 0.09 : 0.025) * m_camera.scale));
            const Square step = stepOf(way);
            QRectF edge = box.adjusted(step.x > 0 ? box.width() - width : 0, step.y > 0 ? box.height() - width : 0,
                                       step.x < 0 ? width - box.width() : 0, step.y < 0 ? width - box.height() : 0);
            // The line is broken where the ranks are.
            if (base.disordered()) {
                const QPointF gap(step.x == 0 ? 0.28 * box.width() : 0, step.y == 0 ? 0.28 * box.height() : 0);
                edge.adjust(gap.x(), gap.y(), -gap.x(), -gap.y());
            }
            m_painter.fillRect(edge, front ? m_colour : faded(m_colour, 150));
        }
        m_painter.setRenderHint(QPainter::Antialiasing);
    }

    void paintFormation(Facing facing) const
    {
        const QRectF ground = groundOf(m_bases);
        const QPointF forward = vectorOf(facing) / std::hypot(stepOf(facing).x, stepOf(facing).y);
        const QPointF right(-forward.y(), forward.x());
        const QPointF front = nearestTo(m_bases, ground.center() + 3 * forward).middle();
        const QPointF middle =
            ground.center() + forward * (QPointF::dotProduct(front - ground.center(), forward) + 0.42);
        const auto outwork = [&](std::initializer_list<QPointF> corners, const QColor &colour) {
            QPolygonF shape;
            for (const QPointF corner : corners)
                shape << m_camera.toScreen(middle + right * corner.x() + forward * corner.y());
            m_painter.setBrush(colour);
            m_painter.drawPolygon(shape);
        };
        m_painter.setPen(
            QPen(m_colour, std::max(1.0, 0.07 * m_camera.scale), Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
        const double half = std::abs(ground.width() * right.x() + ground.height() * right.y()) / 2 - 0.1;
        if (m_formation == Formation::Tercio) {
            m_painter.setBrush(groundTint(m_bases.front().base.side).darker(112));
            for (const QPointF corner : cornerSleevesOf(m_bases))
                m_painter.drawRect(m_camera.toScreen(squareAbout(corner, 0.66)));
        } else if (m_formation == Formation::Keil) {
            outwork({{-half, 0}, {0, 0.85}, {half, 0}}, groundTint(m_bases.front().base.side));
        } else if (m_formation == Formation::Brigade) {
            for (const double x : {-0.6 * half, 0.0, 0.6 * half})
                outwork({{x - 0.3, 0}, {x, 0.45}, {x + 0.3, 0}}, m_colour);
        } else if (m_formation != Formation::Stand && !isFighting(m_bases)) {
            outwork({{-0.16, 0}, {0, 0.2}, {0.16, 0}}, m_colour);
        }
    }

    QPainter &m_painter;
    const Battle &m_battle;
    const Camera &m_camera;
    BasesOfUnit m_bases;
    QColor m_colour;
    Formation m_formation;
};

/// Crossed swords between each two regiments that are fighting.
void paintMelees(QPainter &painter, const Tableau &tableau, const Camera &camera)
{
    std::map<std::pair<int, int>, QPolygonF> fronts;
    for (const PlacedBase &placed : tableau.bases) {
        const Base &base = placed.base;
        if (const Base *enemy = placed.doing == Doing::Fighting ? tableau.enemyAhead(base) : nullptr)
            fronts[std::minmax(base.unit, enemy->unit)] << middleOf(base.at) + vectorOf(base.facing) / 2;
    }
    const double size = std::clamp(0.72 * camera.scale, 11.0, 34.0);
    for (const auto &[units, points] : fronts)
        drawArt(painter, "field/swords", squareAbout(camera.toScreen(points.boundingRect().center()), size));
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
    for (const Unit &unit : battle.units)
        if (unit.bearing != Bearing::Formed && unit.baseCount > 0 && battle.contains(unit.crowd))
            scene |= squareAbout(middleOf(unit.crowd), 1 + 2 * room);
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

void paintTroops(QPainter &painter, const Battle &battle, const Tableau &tableau, const Camera &camera,
                 const QRectF &pixels, const TroopsStyle &look)
{
    painter.setRenderHint(QPainter::Antialiasing);
    Muster muster(battle, camera, tableau.beat, closenessOf(camera));
    for (const PlacedBase &placed : tableau.bases)
        if (placed.base.routed
            && (!placed.base.leftWithUnit || battle.units[placed.base.unit].bearing == Bearing::Fleeing))
            muster.addFallen(placed);
    muster.paint(painter, pixels);

    const Tableau parted = withMeleesParted(tableau);
    std::vector<BasesOfUnit> regiments = regimentsIn(parted);
    for (const Crowd &crowd : tableau.crowds)
        for (const BasesOfUnit bases : regiments)
            if (bases.front().base.unit == crowd.unit)
                muster.addCrowd(crowd, bases);
    std::erase_if(regiments, [](BasesOfUnit bases) { return groundOf(bases).isNull(); });
    for (const BasesOfUnit bases : regiments) {
        Plinth(painter, battle, camera, bases).paint();
        muster.addRegiment(bases);
    }
    for (const Cloud &cloud : tableau.smoke)
        muster.addSmoke(cloud);
    muster.paint(painter, pixels);

    for (const BasesOfUnit bases : regiments) {
        const PlacedBase &bearer = nearestTo(bases, groundOf(bases).center() + QPointF(0.1, -5));
        const TroopFactors &factors = battle.factors(bearer.base);
        // Colours would hide a melee.
        if (factors.troopClass != TroopClass::Train && !isFighting(bases))
            muster.addFlag(factors.movesAsHorse ? Model::Cornet : Model::Colour, bearer);
        for (const PlacedBase &placed : bases)
            if (!placed.base.routed && std::ranges::count(battle.corps, placed.base.id, &Corps::commander) > 0)
                muster.addFlag(Model::Standard, placed);
    }
    muster.paint(painter, pixels);

    paintMelees(painter, tableau, camera);
    for (const BasesOfUnit bases : regiments)
        if (bases.front().base.unit == look.opened || camera.scale >= look.opensFrom)
            Plinth(painter, battle, camera, bases).paintBases();
    paintLabels(painter, labelsOf(battle, tableau, camera, pixels, look));
}

std::vector<FieldLabel> labelsOf(const Battle &battle, const Tableau &tableau, const Camera &camera,
                                 const QRectF &pixels, const TroopsStyle &look)
{
    if (!look.names)
        return {};
    const double size = look.letterSize > 0 ? look.letterSize : std::clamp(0.5 * camera.scale, 11.0, 19.0);
    std::vector<FieldLabel> labels;
    QList<QRectF> troops;
    const Muster muster(battle, camera, 0, closenessOf(camera));
    const auto add = [&](int unit, const QString &name, const QRectF &ground, double headroom, bool below) {
        const Side side = battle.units[unit].side;
        const auto wordsIn = [unit](const std::map<int, QString> &words) {
            return words.contains(unit) ? words.at(unit) : QString();
        };
        labels.push_back({look.letters.empty() ? name : wordsIn(look.letters), wordsIn(look.captions),
                          periodFont(size, true, side == Side::Enemy), colourOf(side).darker(135),
                          camera.toScreen(ground), headroom * camera.scale, below,
                          battle.units[unit].bearing == Bearing::Fleeing});
    };
    for (const BasesOfUnit bases : regimentsIn(tableau)) {
        QRectF ground;
        for (const PlacedBase &placed : bases)
            if (!placed.base.routed)
                ground |= squareAbout(middleOf(placed.base.at), 1);
        if (ground.isNull())
            continue;
        const double headroom = muster.headroomOf(bases);
        ground.translate(stepBackOf(bases, tableau));
        ground.adjust(0, -headroom, 0, 0);
        troops << camera.toScreen(ground);
        const Base &first = bases.front().base;
        if (std::ranges::none_of(bases, &PlacedBase::isMoving))
            add(first.unit, nameOfUnit(battle, first.unit), ground, headroom, stepOf(first.facing).y <= 0);
    }
    for (const Crowd &crowd : tableau.crowds) {
        const bool fleeing = crowd.bearing == Bearing::Fleeing;
        const QRectF field(0, 0, battle.size.x, battle.size.y);
        const auto bases = std::ranges::count_if(battle.basesOf(crowd.unit), &Base::leftWithUnit);
        if (crowd.gone < 1 || (fleeing && !field.contains(crowd.at)) || bases == 0)
            continue;
        const QString name = nameOfUnit(battle, crowd.unit);
        const QPointF reach = 0.75 * reachOfCrowd(crowd.bearing, static_cast<double>(bases)) + QPointF(0.3, 0.3);
        const QPointF middle = keptWithin(field, crowd.at, {}) - QPointF(0, 0.2);
        const QRectF ground(middle - reach, middle + reach);
        troops << camera.toScreen(ground);
        add(crowd.unit,
            look.captions.contains(crowd.unit)
                ? name
                : (fleeing ? Text::tr("%1, in flight") : Text::tr("%1, in pursuit")).arg(name),
            ground, 0, battle.units[crowd.unit].side == Side::Own);
    }
    return placeLabels(std::move(labels), troops, look.lettered, pixels);
}

void paintTroopsKey(QPainter &painter, const Battle &battle, const QRectF &box, double size, int columns)
{
    std::set<TroopType> types;
    for (const Base &base : battle.bases)
        types.insert(base.troops.type);
    // The samples stand in a regiment of their own, whatever the formations of the real ones.
    Battle parade;
    parade.troopTables = battle.troopTables;
    parade.units.emplace_back();
    columns = columns > 0 ? columns : std::max(7, countOf(types) + 1);
    const int rows = (countOf(types) + columns) / columns;
    // In squares, with room for a pike.
    constexpr double rowHeight = 2;
    const QSizeF cell(box.width() / columns, std::min(rowHeight * size, box.height() / rows));
    const double side = cell.height() / rowHeight;
    int shown = 0;
    const auto explain = [&](TroopType type, int lost, const QString &text) {
        const int row = shown / columns;
        const QRectF place(box.topLeft() + QPointF(shown % columns * cell.width(), (row + 1) * cell.height() - side),
                           QSizeF(cell.width(), side));
        ++shown;
        Base sample;
        sample.id = BaseId(0);
        sample.troops.type = type;
        sample.lost = lost;
        const Camera camera{side, place.topLeft() + QPointF(0.15 * side, 0)};
        if (lost > 0)
            painter.fillRect(camera.toScreen(QRectF(0, 0, 1, 1)), groundTint(sample.side, true));
        Muster muster(parade, camera, 0, Closeness::Middling);
        muster.addBase({sample});
        muster.paint(painter, place);
        painter.setFont(fittedFont(periodFont(0.72 * side), text, cell.width() - 1.6 * side));
        painter.setPen(ink::dark);
        painter.drawText(place.adjusted(1.55 * side, 0, 0, 0), Qt::AlignVCenter | Qt::TextDontClip, text);
    };
    for (const TroopType type : types)
        explain(type, 0, term(type));
    explain(types.contains(TroopType::Pikes) || types.empty() ? TroopType::Pikes : *types.begin(), 2,
            Text::tr("disordered"));
}

void paintGauge(QPainter &painter, const QRectF &box, const Strain &strain, Side side)
{
    const double spent = std::min(1.0, 1.0 * strain.count / std::max(1, strain.limit));
    painter.fillRect(box, ink::cream);
    painter.fillRect(box.adjusted(0, 0, -spent * box.width(), 0), colourOf(side));
    painter.setPen(QPen(ink::dark, box.height() / 12));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(box);
}

} // namespace scoutmaster
