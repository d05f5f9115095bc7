#include "core/battle/setpiece/setpiece.h"

#include "core/base/arithmetic.h"
#include "core/battle/blocks.h"
#include "core/battle/routs.h"

#include "core/battle/morale.h"
#include "core/battle/saidlist.h"
#include <algorithm>

namespace scoutmaster {

void payForOrder(Battle &battle, std::span<const BaseId> group, int pips)
{
    if (std::optional<int> &left = battle.corps[battle.corpsOf(battle[group.front()])].pips)
        *left -= pips;
    for (const BaseId id : group)
        battle[id].ordered = true;
}

void openBound(Battle &battle, Umpire &umpire)
{
    ++battle.bound;
    for (Base &base : battle.bases) {
        base.ordered = false;
        base.rallied = false;
        battle.spendCharge(base);
        base.forfeitsShot = false;
    }
    moveCrowds(battle, umpire, battle.active());
    dressRanks(battle, battle.active());
}

void rollPips(Battle &battle, Umpire &umpire, Side side)
{
    const Table &table = battle.rules()[TableId::Commanders];

    int all = 0;
    for (int i = 0; i < countOf(battle.corps); ++i) {
        Corps &corps = battle.corps[i];
        corps.pips = 0;
        corps.commanderMoved = false;
        if (corps.side != side || std::ranges::none_of(battle.bases, [&](const Base &base) {
                return !base.routed && battle.corpsOf(base) == i;
            }))
            continue;
        const TableRow &row = table.band(corps.ability > 0 ? corps.ability : battle.generals[side].ability);
        Roll roll = umpire.roll("pips", rollerFor(side), {}, {}, battle.generals[side].name);
        roll.modifiers.add("commander", corps.commander && !battle[corps.commander].routed ? row.cells.front() : 0);
        corps.pips = roundedUp(roll.total(), 2) + 1;
        all += *corps.pips;
        umpire.explain(roll, "pips", {{"corps", corpsLabel(corps)}, {"pips", *corps.pips}}, &table, row.name);
    }
    umpire.say(side == Side::Own ? said::ownBound : said::enemyBound, {.move = battle.move(), .pips = all});
}

void moveOnPips(Battle &battle, Umpire &umpire, std::span<const BaseId> group, const Move &move)
{
    payForOrder(battle, group, costOf(battle, group, move)->pips);
    makeMove(battle, umpire, group, move);
}

void payForRally(Battle &battle, int unit)
{
    const std::vector<BaseId> bases = battle.standing(unit);
    payForOrder(battle, bases, pipsToReach(battle, bases));
}

int pipsToReform(const Battle &battle, int unit)
{
    return pipsToReach(battle, battle.standing(unit));
}

bool mayReform(const Battle &battle, int unit, const Array &array)
{
    const std::vector<BaseId> bases = battle.standing(unit);
    return !bases.empty() && isFree(battle, unit)
           && battle.corps[battle.units[unit].corps].affords(pipsToReform(battle, unit))
           && std::ranges::none_of(bases, [&](BaseId id) { return isPinned(battle, battle[id]); })
           && mayTake(battle, unit, array.formation) && !squaresFor(battle, unit, array).empty();
}

void reformOnPips(Battle &battle, int unit, const Array &array)
{
    payForOrder(battle, battle.standing(unit), pipsToReform(battle, unit));
    reform(battle, unit, array);
    for (Base &base : battle.basesOf(unit))
        base.forfeitsShot = base.forfeitsShot || battle.factors(base).heavyGuns;
}

bool mayJoin(const Battle &battle, const Base &base)
{
    const Corps &corps = battle.corps[battle.corpsOf(base)];
    return !base.routed && corps.commander && !battle[corps.commander].routed && !corps.commanderMoved
           && corps.commander != base.id;
}

void joinCommander(Battle &battle, BaseId id)
{
    Corps &corps = battle.corps[battle.corpsOf(battle[id])];
    corps.commander = id;
    corps.commanderMoved = true;
}

std::vector<AimedVolley> volleysNow(const Battle &battle)
{
    return volleysOf(battle, [&](const Base &shooter) {
        return !battle.factors(shooter).heavyGuns || shooter.side == battle.active();
    });
}

void fightMelees(Battle &battle, Umpire &umpire)
{
    fightMelees(battle, umpire, [&](const Base &base) { return battle.bound - base.foughtIn >= 2; });
}

void addFlankers(Battle &battle, int men, bool onLeft)
{
    const Regiment flankers = battle.regiments.enemy.emplace_back(flankingHorse(men));
    battle.corps.push_back({.side = Side::Enemy, .wing = Wing::Flank, .name = {}, .commander = {}, .pips = 0});
    // They come on along that edge, from the middle of the player's half outward.
    const Post post{{onLeft ? 1 : battle.size.x - 2, battle.size.y * 3 / 5}, onLeft ? Facing::East : Facing::West};
    for (Block &block : blocksOf(battle.rules(), {flankers}, battle.scale)) {
        block.regiment = countOf(battle.regiments.enemy) - 1;
        const std::vector<Square> squares =
            roomNear(battle, Side::Enemy, block.layout, post, battle.size.x + battle.size.y, 0);
        if (squares.empty()) {
            // Those who find no room never reach the field.
            battle.regiments.enemy.back().men -= block.men;
            continue;
        }
        addUnit(battle, Side::Enemy, countOf(battle.corps) - 1, block, squares, post.facing);
        if (BaseId &commander = battle.corps.back().commander; !commander)
            commander = battle.standing(countOf(battle.units) - 1).front();
    }
    battle.flankersCame = true;
    battle.waiting.reset();
}

} // namespace scoutmaster
