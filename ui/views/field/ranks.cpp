#include "ui/views/field/ranks.h"

#include "ui/common/art/art.h"
#include "ui/views/field/relief.h"

#include <QPainter>
#include <QtMath>

namespace scoutmaster {
namespace {

/// In pixels to the square.
constexpr double rearPikesShowFrom = 16;
constexpr double ranksShowFrom = 23;
constexpr double rearRanksShowFrom = 38;
constexpr double facesShowFrom = 58;

bool isRider(Model model)
{
    return model >= Model::Lancer && model <= Model::LedHorse;
}

bool isTrain(Model model)
{
    return model >= Model::Gun && model <= Model::Elephant;
}

int lookOf(int one, int other)
{
    return qRound(50 * (1 + jitter(one, other))) % 3;
}

} // namespace

Closeness closenessOf(const Camera &camera)
{
    return camera.scale < ranksShowFrom   ? Closeness::Far
           : camera.scale < facesShowFrom ? Closeness::Middling
                                          : Closeness::Near;
}

std::array<QPointF, 4> cornerSleevesOf(std::span<const PlacedBase> bases)
{
    const QRectF ground = groundOf(bases);
    std::array corners{ground.topLeft(), ground.topRight(), ground.bottomLeft(), ground.bottomRight()};
    for (QPointF &corner : corners)
        corner = keptWithin(squareAbout(nearestTo(bases, corner).middle(), 1), corner, {});
    return corners;
}

QPointF reachOfCrowd(Bearing bearing, double bases)
{
    const double aside = std::sqrt(bases) * (bearing == Bearing::Fleeing ? 0.85 : 0.55);
    return {aside, std::min(0.7 * aside, 2.0)};
}

Muster::Muster(const Battle &battle, const Camera &camera, int beat, Closeness closeness)
    : m_battle(battle),
      m_camera(camera),
      m_beat(beat),
      m_closeness(static_cast<int>(closeness))
{
    for (const TroopType type : allOf<TroopType>())
        m_symbols[static_cast<std::size_t>(type)] =
            type == TroopType::Foot ? nameOf(type) : symbolOf(battle.rules(), type);
    const auto has = [&](std::string_view symbol) { return std::ranges::count(m_symbols, symbol) > 0; };
    m_headgear = has("engines") ? Headgear::Helmet : has("line") ? Headgear::Tricorne : Headgear::BroadHat;
}

/// A symbol is named after the class that it was drawn for, or is an engine, or the line of a later age.
Model Muster::modelOf(const Base &base) const
{
    const std::string_view symbol = m_symbols[static_cast<std::size_t>(base.troops.type)];
    if (symbol == "engines")
        return Model::Engine;
    switch (named<TroopType>(symbol).value_or(TroopType::Shot)) {
        using enum TroopType;
    case Lancers: return Model::Lancer;
    case Pistols: return Model::Pistolier;
    case Horse: return Model::Trooper;
    case LightHorse: return Model::LightRider;
    case Camelry: return Model::CamelRider;
    case Dragoons: return Model::LedHorse;
    case Pikes: return Model::Pikeman;
    case Swordsmen: return Model::Swordsman;
    case Bows: return Model::Archer;
    case Horde: return Model::Peasant;
    case Guns: return Model::Gun;
    case WarWagons: return Model::WarWagon;
    case Elephants: return Model::Elephant;
    case Baggage: return Model::Wagon;
    default: return m_headgear == Headgear::Helmet ? Model::Archer : Model::Musketeer;
    }
}

double Muster::heightOf(Model model) const
{
    return isTrain(model)   ? 0.62
           : isRider(model) ? std::array{0.68, 0.62, 0.4}[m_closeness]
                            : std::array{0.82, 0.68, 0.42}[m_closeness];
}

double Muster::headroomOf(std::span<const PlacedBase> bases) const
{
    const bool hasPikes = std::ranges::any_of(
        bases, [&](const PlacedBase &placed) { return !placed.base.routed && modelOf(placed.base) == Model::Pikeman; });
    // In men's heights. Colours are not shown in a melee.
    return (hasPikes ? 1.45 : isFighting(bases) ? 0.4 : 0.9) * heightOf(Model::Pikeman);
}

Soldier Muster::soldierOf(const PlacedBase &placed, Model model) const
{
    const bool steps = (m_beat + placed.base.id.value) % 2 == 0;
    Pose pose = placed.doing == Doing::Nothing ? Pose::Standing : Pose::Fighting;
    if (placed.doing == Doing::Marching)
        pose = steps ? Pose::Striding : Pose::Standing;
    return {
        .model = model, .side = placed.base.side, .facing = placed.base.facing, .pose = pose, .headgear = m_headgear};
}

/// `feet` is the middle of the first man's rank, and each rank after stands `behind` the last.
void Muster::addRanks(const PlacedBase &placed, Model model, int files, int ranks, QPointF feet, QPointF behind)
{
    const Base &base = placed.base;
    const int disorder = std::min(base.lost, 3);
    const bool loose = model == Model::Peasant || m_battle.is(base, TroopTrait::Light);
    const double fray = disorder > 0 ? 0.1 + 0.04 * disorder : loose ? 0.1 : 0;
    const bool hedgehog = m_battle.units[base.unit].formation == Formation::Stand;
    const bool bobs = m_beat > 0 && placed.doing != Doing::Nothing && placed.doing != Doing::Shooting;
    const int count = files * ranks;
    for (int i = 0; i < count; ++i) {
        // A fifth of them are gone for each point of cohesion.
        if ((5 * i + base.id.value) % count < count * disorder / 5)
            continue;
        const int rank = i / files;
        const int man = i + qRound(50 * feet.y());
        const QPointF within = feet + behind * rank + QPointF(((i % files + 0.5) / files - 0.5) * 0.84, 0)
                               + QPointF(jitter(base.id.value, man + 20), jitter(man + 40, base.id.value)) * fray;
        Soldier soldier = soldierOf(placed, model);
        // A squadron's horses are bay, with a grey behind to set them off.
        soldier.look = isRider(model) ? (rank % 2 == 1 || loose ? 1
                                         : m_closeness == 2     ? lookOf(base.id.value, man) / 2 * 2
                                                                : 0)
                                      : lookOf(base.id.value, man);
        soldier.lean = disorder > 0 ? lookOf(man, base.id.value + 7) - 1 : 0;
        if (hedgehog) {
            soldier.pose = Pose::Fighting;
            soldier.facing = within.x() < 0 ? (rank == 0 ? Facing::West : Facing::NorthWest)
                             : rank == 0    ? Facing::East
                                            : Facing::NorthEast;
        } else if (model == Model::Pikeman && soldier.pose == Pose::Fighting && i % 2 == 1) {
            soldier.pose = Pose::Standing;
        }
        m_figures.push_back({soldier, placed.middle() + within - QPointF(0, bobs && (m_beat + i) % 2 == 0 ? 0.04 : 0),
                             heightOf(model), placed.opacity});
    }
}

void Muster::addTrain(const PlacedBase &placed, Model model)
{
    const auto add = [&](Model part, QPointF within, double height, Facing facing) {
        Soldier soldier = soldierOf(placed, part);
        soldier.facing = facing;
        soldier.lean = placed.base.disordered() && part == model ? -1 : 0;
        m_figures.push_back({soldier, placed.middle() + within, height, placed.opacity});
    };
    const Facing facing = placed.base.facing;
    if (m_battle.units[placed.base.unit].formation == Formation::Limbered) {
        // Trail first, behind its team.
        add(model, {-0.22, 0.42}, 0.48, Facing::West);
        add(Model::LedHorse, {0.2, -0.02}, 0.5, Facing::East);
        add(Model::LedHorse, {0.36, 0.2}, 0.5, Facing::East);
        return;
    }
    // One that has no neighbour to crowd is drawn larger, or it would be overlooked.
    add(model, {0, 0.4}, heightOf(model) * (m_battle.units[placed.base.unit].baseCount == 1 ? 1.3 : 1), facing);
    const double behind = looksLeft(facing) ? 1 : -1;
    for (int man = placed.base.lost; man < m_closeness && m_battle.is(placed.base, TroopTrait::Artillery); ++man)
        add(Model::Gunner, {behind * (0.36 - 0.16 * man), man == 0 ? 0.05 : 0.5}, heightOf(Model::Gunner), facing);
}

void Muster::addBase(const PlacedBase &placed)
{
    const Model model = modelOf(placed.base);
    const bool light = m_battle.is(placed.base, TroopTrait::Light);
    if (isTrain(model)) {
        addTrain(placed, model);
        return;
    }
    // Close ranks overlap, and the gaps between the lines let each be seen. Near to, a base has two lines.
    const int ranks = m_camera.scale < rearRanksShowFrom || light ? 1 : 2;
    const double ahead = looksLeft(placed.base.facing) ? -1 : 1;
    for (int line = 0; line < (m_closeness == 2 ? 2 : 1); ++line) {
        const double feet = 0.39 - (m_closeness == 2 ? 0.47 * line - 0.03 : 0);
        if (model == Model::LedHorse) {
            // Dragoons have dismounted to shoot.
            if (m_closeness < 2 || line == 1)
                addRanks(placed, model, 1, 1, {-0.05 * ahead, 0.1 * m_closeness - 0.1 - 0.15 * line}, {});
            if (line == 0)
                addRanks(placed, Model::Musketeer, 1 + m_closeness + m_closeness / 2, 1, {0, 0.44}, {});
        } else if (isRider(model)) {
            const double step = ranks == 1 ? 0 : m_closeness == 2 ? 0.3 : 0.13;
            addRanks(placed, model, 1, ranks, {-ahead * step / 2, feet + 0.03},
                     {ahead * step, m_closeness == 2 ? -0.07 : -0.13});
        } else if (model == Model::Pikeman) {
            addRanks(placed, model, 3 + m_closeness, m_camera.scale < rearPikesShowFrom ? 1 : 2, {-0.04, feet},
                     {0.1, -0.05 * (5 - 1.5 * m_closeness)});
        } else {
            addRanks(placed, model, light ? 1 + (m_closeness + 1) / 2 : 2 + m_closeness,
                     model == Model::Peasant && m_closeness > 0 ? 2 : 1, {0, feet}, {0.1, -0.15});
        }
    }
}

void Muster::addRegiment(std::span<const PlacedBase> bases)
{
    const QRectF ground = groundOf(bases);
    const Model model = modelOf(bases.front().base);
    if (m_battle.units[bases.front().base.unit].formation == Formation::Tercio) {
        for (const QPointF corner : cornerSleevesOf(bases)) {
            const PlacedBase &nearest = nearestTo(bases, corner);
            for (const double aside : {-0.12, 0.12})
                m_figures.push_back({soldierOf(nearest, modelOf(nearest.base)), corner + QPointF(aside, 0.24),
                                     0.85 * heightOf(Model::Musketeer), nearest.opacity});
        }
    }
    if (m_closeness > 0 || model < Model::Lancer || model == Model::LedHorse) {
        for (PlacedBase placed : bases) {
            // They close on their centre, so that two regiments side by side do not look like one.
            placed.adrift.rx() -= 0.3 * (placed.middle().x() - ground.center().x()) / ground.width();
            if (!placed.base.routed)
                addBase(placed);
        }
        return;
    }
    // From afar a horse or a gun to each base would be a smudge, so a few large ones stand for them all.
    const int files = std::max(1, qFloor(ground.width() / 1.5 + 0.01));
    const int ranks = std::max(1, qRound(ground.height() / 1.7));
    for (int i = 0; i < files * ranks; ++i) {
        const int rank = i / files;
        const QPointF feet =
            ground.topLeft()
            + QPointF((i % files + 0.5) * ground.width() / files, (rank + 1) * ground.height() / ranks - 0.2);
        const PlacedBase &nearest = nearestTo(bases, feet);
        Soldier soldier = soldierOf(nearest, model);
        soldier.look = m_battle.is(nearest.base, TroopTrait::Light) ? 1 : 0;
        soldier.lean = nearest.base.disordered() ? 1 - i % 2 * 2 : 0;
        m_figures.push_back({soldier, keptWithin(squareAbout(nearest.middle(), 1.2), feet, {}),
                             isTrain(model) ? 0.9 : 1.04, nearest.opacity});
        if (m_battle.units[nearest.base.unit].formation == Formation::Limbered)
            m_figures.push_back({soldierOf(nearest, Model::LedHorse), feet + QPointF(0.4, -0.5), 0.8, nearest.opacity});
    }
}

void Muster::addFallen(const PlacedBase &placed)
{
    const Base &base = placed.base;
    const Model model = modelOf(base);
    // Those who ran with their regiment left few behind.
    const int count = base.leftWithUnit ? base.id.value % 2 : 2 + m_closeness;
    for (int man = 0; man < count; ++man) {
        const Model body = isRider(model) && man == 0 ? Model::LedHorse : Model::Peasant;
        m_figures.push_back(
            {{body, base.side, jitter(man, base.id.value) > 0 ? Facing::East : Facing::West, Pose::Fallen, 0,
              lookOf(man, base.id.value + 3) - 1},
             middleOf(base.at) + QPointF(jitter(base.id.value, man), jitter(man + 9, base.id.value) + 0.3) * 0.36,
             0.9 * heightOf(body),
             0.75 * placed.opacity});
    }
}

void Muster::addCrowd(const Crowd &crowd, std::span<const PlacedBase> bases)
{
    const bool fleeing = crowd.bearing == Bearing::Fleeing;
    const QPointF heading = vectorOf(towardFoe(fleeing ? opposite(bases.front().base.side) : bases.front().base.side));
    const auto left = std::ranges::count_if(bases, &Base::leftWithUnit, &PlacedBase::base);
    const QPointF reach = reachOfCrowd(crowd.bearing, static_cast<double>(left));
    for (const PlacedBase &placed : bases) {
        const Base &base = placed.base;
        Model model = modelOf(base);
        model = isTrain(model) ? Model::Gunner : model == Model::LedHorse ? Model::Trooper : model;
        for (int man = 0; base.leftWithUnit && man < (isRider(model) ? 1 : 2) + m_closeness; ++man) {
            const double along = jitter(man + 31, base.id.value);
            const QPointF aside(jitter(base.id.value, man + 60) * reach.x() * (1 + along / 3), 0);
            const QPointF from = middleOf(base.at) + QPointF(jitter(man, base.id.value), along) * 0.35;
            const QPointF at = QLineF(from, crowd.at + heading * along * reach.y() + aside).pointAt(crowd.gone);
            const Facing facing = fleeing ? (aside.x() < 0 ? Facing::West : Facing::East) : towardFoe(base.side);
            // They pass out of sight a little beyond the field.
            const double beyond = std::max(-at.y(), at.y() - m_battle.size.y);
            if (beyond < 4 && (crowd.gone < 1 || !m_battle.baseAt({qFloor(at.x()), qFloor(at.y())})))
                m_figures.push_back({{model, base.side, facing, fleeing ? Pose::Fleeing : Pose::Fighting,
                                      lookOf(base.id.value, man), 0, m_headgear},
                                     at + QPointF(0, (m_beat + man) % 2 == 0 ? 0.2 : 0.15),
                                     heightOf(model),
                                     std::min(1.0, 1 - beyond / 5)});
        }
    }
}

void Muster::addFlag(Model flag, const PlacedBase &bearer)
{
    Soldier soldier{flag, bearer.base.side};
    soldier.pose = m_beat / 2 % 2 == 1 ? Pose::Striding : Pose::Standing;
    soldier.look = flag == Model::Standard ? 0 : bearer.base.unit % 3;
    soldier.lean = bearer.base.disordered() ? 1 : 0;
    m_figures.push_back(
        {soldier, bearer.middle() + QPointF(flag == Model::Standard ? -0.4 : 0.42, flag == Model::Standard ? 0.2 : 0.1),
         std::array{0.68, 0.58, 0.48}[m_closeness], bearer.opacity});
}

void Muster::addSmoke(const Cloud &cloud)
{
    const int seed = cloud.dust ? m_beat : qRound(31 * cloud.source.x() + 57 * cloud.source.y());
    const double grown = std::sqrt(cloud.age);
    for (const int puff : {0, 1}) {
        // The wind is from the west.
        const QPointF at = cloud.source
                           + vectorOf(cloud.facing) * grown * (0.3 + 0.45 * puff + 0.12 * jitter(seed, puff))
                           + QPointF(0.45 * puff * cloud.age + 0.1 * jitter(puff, seed), 0);
        // In a few sizes, each of which is drawn once.
        m_figures.push_back({{.model = cloud.dust ? Model::Dust : Model::Smoke, .look = lookOf(seed, puff)},
                             at,
                             0.18 * std::ceil(grown * (4 - puff)),
                             1 - cloud.age * (0.12 + 0.3 * puff)});
    }
}

void Muster::paint(QPainter &painter, const QRectF &pixels)
{
    const QRectF seen = m_camera.toMap(pixels).adjusted(-1.5, -0.5, 1.5, 2.5);
    std::erase_if(m_figures, [&](const Standing &figure) { return !seen.contains(figure.foot); });
    std::ranges::stable_sort(m_figures, {}, [](const Standing &figure) { return figure.foot.y(); });
    for (const Standing &figure : m_figures) {
        if (painter.opacity() != figure.opacity)
            painter.setOpacity(figure.opacity);
        drawSoldier(painter, figure.soldier, m_camera.toScreen(figure.foot), figure.height * m_camera.scale);
    }
    painter.setOpacity(1);
    m_figures.clear();
}

} // namespace scoutmaster
