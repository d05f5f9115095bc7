#include "core/battle/forming.h"

namespace scoutmaster {

namespace {

constexpr int deepest = 4;
/// How far a regiment shuffles to find room for its new shape.
constexpr int shuffle = 2;

} // namespace

Post postOf(const Battle &battle, int unit)
{
    const std::vector<BaseId> bases = battle.standing(unit);
    const auto facingThatWay = [&](Facing way) {
        return std::ranges::count(bases, way, [&](BaseId id) { return battle[id].facing; });
    };
    Facing facing = battle[bases.front()].facing;
    for (const Facing way : fourWays)
        facing = facingThatWay(way) > facingThatWay(facing) ? way : facing;
    if (isDiagonal(facing))
        facing = towardFoe(battle.units[unit].side);
    const Footprint box = Footprint::of(battle, bases);
    const Square forward = stepOf(facing);
    const Square right = stepOf(turned(facing, 2));
    const auto [left, rightmost] = std::minmax({dot(box.low, right), dot(box.high, right)});
    return {forward * std::max(dot(box.low, forward), dot(box.high, forward))
                + right * (left + (rightmost - left + 1) / 2),
            facing};
}

Layout layoutOf(const Battle &battle, std::span<const BaseId> bases, const Array &array)
{
    std::vector<TroopType> types(bases.size());
    std::ranges::transform(bases, types.begin(), [&](BaseId id) { return battle[id].troops.type; });
    return layOut(types, (*battle.troopTables)[array.formation], array.ranks);
}

bool mayTake(const Battle &battle, int unit, Formation formation)
{
    const Unit &body = battle.units[unit];
    return body.regiment >= 0
           && std::ranges::count(formationsFor(battle.rules(), battle.regiments[body.side][body.regiment].troops.type),
                                 formation)
                  > 0;
}

std::vector<Array> arraysOpenTo(const Battle &battle, int unit)
{
    const Unit &body = battle.units[unit];
    const std::vector<BaseId> bases = battle.standing(unit);
    std::vector<Array> arrays;
    if (body.regiment < 0 || bases.empty())
        return arrays;
    const Regiment &regiment = battle.regiments[body.side][body.regiment];
    for (const Formation formation : formationsFor(battle.rules(), regiment.troops.type)) {
        if (battle.bound > 0 && !(*battle.troopTables)[formation].inBattle && formation != regiment.formation
            && formation != body.formation)
            continue;
        arrays.push_back({formation});
        // The plain formations may take any frontage.
        std::vector<int> widths{layoutOf(battle, bases, {formation}).width};
        for (int deep = formation == Formation::Deep ? ranks : 1;
             deep <= deepest && (formation == Formation::Battalion || formation == Formation::Deep); ++deep) {
            if (const int width = layoutOf(battle, bases, {formation, deep}).width;
                std::ranges::count(widths, width) == 0) {
                widths.push_back(width);
                arrays.push_back({formation, deep});
            }
        }
    }
    std::erase(arrays, Array{body.formation, body.ranks});
    return arrays;
}

std::vector<Square> squaresFor(const Battle &battle, int unit, const Array &array, std::optional<Facing> facing)
{
    Post post = postOf(battle, unit);
    post.facing = facing.value_or(post.facing);
    return roomNear(battle, battle.units[unit].side, layoutOf(battle, battle.standing(unit), array), post, shuffle, 1,
                    unit);
}

void reform(Battle &battle, int unit, const Array &array, std::optional<Facing> facing)
{
    const std::vector<BaseId> bases = battle.standing(unit);
    battle.place(bases, squaresFor(battle, unit, array, facing), facing.value_or(postOf(battle, unit).facing));
    Unit &body = battle.units[unit];
    body.formation = array.formation;
    body.ranks = array.ranks;
    body.ragged = false;
    for (const BaseId id : bases)
        battle.note({BattleEvent::Kind::Move, battle[id]});
}

void dressRanks(Battle &battle, Side side)
{
    for (int unit = 0; unit < countOf(battle.units); ++unit) {
        Unit &body = battle.units[unit];
        if (body.side != side || !body.ragged || body.bearing != Bearing::Formed || battle.isEngaged(unit))
            continue;
        const std::vector<BaseId> bases = battle.standing(unit);
        // Guns stay where they are laid.
        if (bases.empty() || battle.is(battle[bases.front()], TroopTrait::Artillery))
            body.ragged = false;
        else if (const Array array{body.formation, body.ranks}; !squaresFor(battle, unit, array).empty())
            reform(battle, unit, array);
    }
}

void fillRanks(Battle &battle)
{
    for (int unit = 0; unit < countOf(battle.units); ++unit) {
        if (!battle.units[unit].ragged)
            continue;
        for (Base &base : battle.basesOf(unit)) {
            if (base.routed || isDiagonal(base.facing) || battle.inMelee(base))
                continue;
            const Square forward = stepOf(base.facing);
            const auto fightsFurtherOn = [&](const Base &other) {
                return !other.routed && dot(other.at - base.at, forward) > 0 && other.facing == base.facing
                       && battle.enemyAhead(other);
            };
            if (battle.contains(base.at + forward) && !battle.baseAt(base.at + forward)
                && std::ranges::any_of(battle.basesOf(unit), fightsFurtherOn)) {
                battle.shift({&base.id, 1}, forward, base.facing);
                battle.note({BattleEvent::Kind::Move, base});
            }
        }
    }
}

} // namespace scoutmaster
