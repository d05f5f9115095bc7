#include "core/battle/shooting.h"

#include "core/battle/routs.h"

#include <algorithm>

namespace scoutmaster {
namespace {

constexpr int gunsIgnoreLightBeyond = 4;

/// To the nearest, a half going toward 0.
int alongLine(int distance, int step, int steps)
{
    return (2 * distance * step + (distance < 0 ? 1 - steps : steps - 1)) / (2 * steps);
}

bool mayHit(const Battle &battle, const Base &shooter, const Base &target)
{
    return inArc(battle, shooter, target.at) && !battle.inMelee(target) && inSight(battle, shooter.at, target.at);
}

const Base *gunsTarget(const Battle &battle, const Base &guns)
{
    const Base *best = nullptr;
    std::pair<bool, int> bestRank;
    for (const Base &target : battle.bases) {
        if (target.side == guns.side || target.routed)
            continue;
        // Gunners pass over distant light troops if there is anything better.
        const int distance = squared(target.at - guns.at);
        const std::pair rank(battle.profile(target).light && distance > gunsIgnoreLightBeyond * gunsIgnoreLightBeyond,
                             distance);
        if ((!best || rank < bestRank) && mayHit(battle, guns, target)) {
            best = &target;
            bestRank = rank;
        }
    }
    return best;
}

} // namespace

bool inArc(const Battle &battle, const Base &shooter, Square square)
{
    const Square offset = square - shooter.at;
    const int range = battle.profile(shooter).range;
    const int ahead = dot(offset, stepOf(shooter.facing));
    const int aside = std::abs(dot(offset, stepOf(turned(shooter.facing, 2))));
    return ahead > 0 && squared(offset) <= range * range
           && aside <= (shooter.troops.type == TroopType::Guns ? ahead : 1);
}

bool inSight(const Battle &battle, Square from, Square to)
{
    const Square offset = to - from;
    const int steps = std::max(std::abs(offset.x), std::abs(offset.y));
    const bool fromHill = battle.patch(from).hill;
    for (int step = 1; step < steps; ++step) {
        const Square between = from + Square{alongLine(offset.x, step, steps), alongLine(offset.y, step, steps)};
        const Patch &patch = battle.patch(between);
        if (battle.baseAt(between) || patch.screens || (patch.hill && !fromHill))
            return false;
    }
    return true;
}

const Base *targetOf(const Battle &battle, const Base &shooter)
{
    const int range = battle.profile(shooter).range;
    if (range == 0 || shooter.routed)
        return nullptr;
    if (shooter.troops.type == TroopType::Guns)
        return battle.inMelee(shooter) ? nullptr : gunsTarget(battle, shooter);
    for (int ahead = 1; ahead <= range; ++ahead)
        for (const int aside : {0, -1, 1})
            if (const Base *target = battle.enemyAt(shooter.at + stepOf(shooter.facing) * ahead
                                                        + stepOf(turned(shooter.facing, 2)) * aside,
                                                    shooter.side);
                target && mayHit(battle, shooter, *target))
                return battle.inMelee(shooter) ? nullptr : target;
    return nullptr;
}

std::vector<AimedVolley> volleysNow(const Battle &battle)
{
    return volleysOf(battle, [&](const Base &shooter) {
        return !isHeavyGuns(shooter.troops) || (shooter.side == battle.active() && !shooter.forfeitsShot);
    });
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
        if (volleys.empty() || volleys.back().target != targetId) {
            const Base &shooter = battle[shooterId];
            const Base &target = battle[targetId];
            volleys.push_back({{shooter.troops,
                                target.troops,
                                0,
                                shooter.disordered(),
                                battle.patch(target.at).cover,
                                {battle.regimentName(shooter), battle.regimentName(target)},
                                shooter.side},
                               targetId,
                               {}});
        }
        ++volleys.back().volley.shooters;
        volleys.back().shooters.push_back(shooterId);
    }
    return volleys;
}

void shoot(Battle &battle, Umpire &umpire, const std::vector<AimedVolley> &volleys)
{
    if (volleys.empty())
        return;
    PerSide<int> lost;
    for (const AimedVolley &aimed : volleys) {
        Base &target = battle[aimed.target];
        const int loss = std::min(rollVolley(*battle.profiles, umpire, aimed.volley), battle.cohesionLeft(target));
        target.lost += loss;
        lost[target.side] += loss;
        battle.lostToShooting[target.side] += loss;
        for (const BaseId shooter : aimed.shooters)
            battle.note({BattleEvent::Kind::Shot, battle[shooter], target, loss});
    }
    const PerSide<int> routed = removeRouted(battle);
    umpire.say(lost.own + lost.enemy == 0       ? "shooting_harmless"
               : routed.own + routed.enemy == 0 ? "shooting"
                                                : "shooting_routs",
               {{"own", lost.own}, {"enemy", lost.enemy}, {"own_routed", routed.own}, {"enemy_routed", routed.enemy}});
    testCommanders(battle, umpire);
}

} // namespace scoutmaster
