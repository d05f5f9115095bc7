#include "core/battle/shooting.h"

#include "core/battle/routs.h"
#include "core/battle/saidlist.h"

#include <algorithm>

namespace scoutmaster {
namespace {

constexpr int gunsIgnoreLightBeyond = 4;

/// To the nearest, a half going toward 0.
int alongLine(int distance, int step, int steps)
{
    return (2 * distance * step + (distance < 0 ? 1 - steps : steps - 1)) / (2 * steps);
}

bool mayIgnore(const Battle &battle, const Base &shooter, const Base &other)
{
    return battle.is(shooter, TroopTrait::Artillery) && other.side != shooter.side
           && battle.factors(other).is(TroopTrait::Light)
           && squared(other.at - shooter.at) > gunsIgnoreLightBeyond * gunsIgnoreLightBeyond;
}

/// A hedge hides a man, but does not stop a ball at close range as earth, walls and trees do.
bool isSheltered(const Battle &battle, const Base &target, const Base &shooter)
{
    const Patch &patch = battle.patch(target.at);
    const int close = battle.rules().value(TableId::Bodies, "point_blank");
    return battle.hasCover(target) && (patch.works || patch.screens || squared(target.at - shooter.at) > close * close);
}

/// With no shooters counted yet.
Volley volleyAt(const Battle &battle, const Base &shooter, const Base &target)
{
    const bool guns = battle.is(shooter, TroopTrait::Artillery);
    const int range = battle.factors(shooter).range;
    return {.shooter = shooter.troops,
            .target = target.troops,
            .shooters = 0,
            .disordered = shooter.disordered(),
            .cover = isSheltered(battle, target, shooter),
            .names = {battle.regimentName(shooter), battle.regimentName(target)},
            .side = shooter.side,
            .longRange = guns && 4 * squared(target.at - shooter.at) > range * range,
            .looseOrder = battle.is(shooter, TroopTrait::Evades),
            .fromSaddle = battle.factors(shooter).isMounted() && !battle.is(shooter, TroopTrait::Evades),
            .underStrength = battle.isUnderStrength(shooter),
            .unserved = battle.isUnserved(shooter),
            .formation = battle.drill(shooter).salvo,
            .mark = guns ? battle.drill(target).markForGuns : 0};
}

bool mayHit(const Battle &battle, const Base &shooter, const Base &target)
{
    return inArc(battle, shooter, target.at) && !battle.inMelee(target)
           && inSight(battle, shooter.at, target.at, &shooter);
}

const Base *gunsTarget(const Battle &battle, const Base &guns)
{
    const Base *best = nullptr;
    std::pair<bool, int> bestRank;
    for (const Base &target : battle.bases) {
        if (target.side == guns.side || target.routed
            || (best && !bestRank.first && squared(target.at - guns.at) >= bestRank.second))
            continue;
        // Gunners pass over distant light troops if there is anything better.
        const std::pair rank(mayIgnore(battle, guns, target), squared(target.at - guns.at));
        if ((!best || rank < bestRank) && mayHit(battle, guns, target)) {
            best = &target;
            bestRank = rank;
        }
    }
    return best;
}

void suffer(Battle &battle, const AimedVolley &aimed, int loss)
{
    Base &target = battle[aimed.target];
    target.lost += loss;
    battle.lostToShooting[target.side] += loss;
    if (loss > 0)
        battle.units[target.unit].befall(Fortune::Galled);
    // Guns are too far off to pick up what their target drops.
    if (const Base &leader = battle[aimed.shooters.front()];
        loss > 0 && !battle.is(leader, TroopTrait::Artillery) && !battle.isEngaged(target.unit))
        battle.units[target.unit].foe = leader.unit;
    for (const BaseId shooter : aimed.shooters) {
        battle.units[battle[shooter].unit].firedIn = battle.bound;
        battle.note({BattleEvent::Kind::Shot, battle[shooter], target, loss});
    }
}

} // namespace

bool inArc(const Battle &battle, const Base &shooter, Square square)
{
    const Square offset = square - shooter.at;
    const int range = battle.factors(shooter).range;
    const int ahead = dot(offset, stepOf(shooter.facing));
    const int aside = std::abs(dot(offset, stepOf(turned(shooter.facing, 2))));
    return ahead > 0 && squared(offset) <= range * range
           && aside <= (battle.is(shooter, TroopTrait::Artillery) ? ahead : 1);
}

bool inSight(const Battle &battle, Square from, Square to, const Base *shooter)
{
    const Square offset = to - from;
    const int steps = std::max(std::abs(offset.x), std::abs(offset.y));
    const int eyeLevel = std::max<int>({0, battle.patch(from).height, battle.patch(to).height});
    for (int step = 1; step < steps; ++step) {
        const Square between = from + Square{alongLine(offset.x, step, steps), alongLine(offset.y, step, steps)};
        const Patch &patch = battle.patch(between);
        const Base *other = battle.baseAt(between);
        if ((other && !(shooter && mayIgnore(battle, *shooter, *other))) || patch.screens || patch.height > eyeLevel)
            return false;
    }
    return true;
}

const Base *targetOf(const Battle &battle, const Base &shooter)
{
    const int range = battle.factors(shooter).range;
    if (range == 0 || shooter.routed || shooter.forfeitsShot || !battle.drill(shooter).shoots)
        return nullptr;
    if (battle.is(shooter, TroopTrait::Artillery))
        return battle.inMelee(shooter) ? nullptr : gunsTarget(battle, shooter);
    const Square forward = stepOf(shooter.facing);
    const Square right = stepOf(turned(shooter.facing, 2));
    // Somebody straight ahead hides all that is not beside him.
    const int furthest = battle.baseAt(shooter.at + forward) ? 1 : range;
    for (int ahead = 1; ahead <= furthest; ++ahead)
        for (const Square aside : {Square{}, right * -1, right})
            if (const Base *target = battle.enemyAt(shooter.at + forward * ahead + aside, shooter.side);
                target && mayHit(battle, shooter, *target))
                return battle.inMelee(shooter) ? nullptr : target;
    return nullptr;
}

std::vector<AimedVolley> volleysOf(const Battle &battle, const std::function<bool(const Base &)> &fires)
{
    std::vector<std::tuple<BaseId, int, BaseId>> aims;
    for (const Base &shooter : battle.bases) {
        if (!fires(shooter))
            continue;
        if (const Base *target = targetOf(battle, shooter))
            aims.emplace_back(target->id, squared(target->at - shooter.at), shooter.id);
    }
    std::ranges::sort(aims);
    std::vector<AimedVolley> volleys;
    for (const auto &[targetId, distance, shooterId] : aims) {
        if (volleys.empty() || volleys.back().target != targetId)
            volleys.push_back({volleyAt(battle, battle[shooterId], battle[targetId]), targetId, {}});
        ++volleys.back().volley.shooters;
        volleys.back().shooters.push_back(shooterId);
    }
    return volleys;
}

void shoot(Battle &battle, Umpire &umpire, const std::vector<AimedVolley> &volleys)
{
    if (volleys.empty())
        return;
    // Those at one regiment are told together, under the name of whoever hurt it most.
    for (auto aimed = volleys.begin(); aimed != volleys.end();) {
        const Base &first = battle[aimed->target];
        BaseId deadliest;
        int worst = -1;
        int destroyed = 0;
        for (; aimed != volleys.end() && battle[aimed->target].unit == first.unit; ++aimed) {
            const int left = battle.cohesionLeft(battle[aimed->target]);
            const int loss = std::min(rollVolley(*battle.troopTables, umpire, aimed->volley), left);
            suffer(battle, *aimed, loss);
            destroyed += loss == left ? 1 : 0;
            deadliest = loss > worst ? aimed->shooters.front() : deadliest;
            worst = std::max(worst, loss);
        }
        if (umpire.records())
            umpire.say(destroyed > 0 ? said::fireCutsDown
                       : worst > 0   ? said::fireGalls
                                     : said::fireWasted,
                       {.regiment = regimentLabel(battle, battle[deadliest]),
                        .other = regimentLabel(battle, first),
                        .bases = destroyed});
    }
    removeRouted(battle);
    testCommanders(battle, umpire);
}

std::vector<AimedVolley> closingFireAt(const Battle &battle, std::span<const BaseId> chargers)
{
    std::vector<AimedVolley> volleys;
    for (const BaseId id : chargers) {
        const Base *shooter = battle.enemyAhead(battle[id]);
        if (!shooter || battle.enemyAhead(*shooter) != &battle[id] || shooter->disordered() || shooter->forfeitsShot
            || battle.factors(*shooter).range == 0 || !battle.drill(*shooter).shoots
            || !(battle.is(*shooter, TroopTrait::Musketeers) || battle.is(*shooter, TroopTrait::Artillery)))
            continue;
        const auto isBusyWith = [&](Facing way) {
            return way != shooter->facing && battle.attackerFrom(*shooter, way);
        };
        if (std::ranges::none_of(fourWays, isBusyWith))
            volleys.emplace_back(AimedVolley{volleyAt(battle, *shooter, battle[id]), id, {shooter->id}})
                .volley.shooters = 1;
    }
    return volleys;
}

} // namespace scoutmaster
