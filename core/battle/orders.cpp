#include "core/battle/orders.h"

#include "core/base/arithmetic.h"
#include "core/battle/melee.h"
#include "core/battle/routs.h"

#include <algorithm>

namespace scoutmaster {
namespace {

bool choosesToEvade(const Battle &battle, Umpire &umpire, const Base &charger, const Base &target)
{
    if (target.side == Side::Own && !battle.leftToOfficers && !battle.corps[battle.corpsOf(target)].delegated)
        return umpire
                   .choose({.kind = PromptKind::Evade,
                            .question = Message("evade", {regimentArgument(battle, target)}),
                            .options = {{Verb::Evade}, {Verb::Stand}},
                            .item = charger.id.value})
                   .verb
               == Verb::Evade;
    int balance = 0;
    for (const MeleeResult &result : meleeOutcomes(*battle.profiles, meleeBetween(battle, charger, target)))
        balance += result.loss[1] - result.loss[0];
    return balance > 0;
}

void evade(Battle &battle, Umpire &umpire, std::vector<BaseId> evaders, Facing away)
{
    const Base &first = battle[evaders.front()];
    const Table &table = battle.rules()[TableId::Evade];
    const Roll roll = umpire.roll("evade", rollerFor(first.side), *table.dice);
    const int allowance = battle.profile(first).move + umpire.lookUp(roll, table).cells.front();
    umpire.say("evades", {regimentArgument(battle, first)});
    // The rearmost go first, to make room.
    std::ranges::stable_sort(evaders, std::greater{}, [&](BaseId id) { return dot(battle[id].at, stepOf(away)); });
    for (const BaseId id : evaders) {
        const Base &base = battle[id];
        Square reached = base.at;
        int spent = 0;
        for (Square at = base.at + stepOf(away); battle.contains(at); at = at + stepOf(away)) {
            const Base *other = battle.baseAt(at);
            spent += squareCost(battle, base, at);
            if (spent > allowance || (other && (other->side != base.side || !battle.profile(base).light)))
                break;
            reached = other ? reached : at;
        }
        battle.shift({&id, 1}, reached - base.at, base.facing);
        battle.note({BattleEvent::Kind::Move, base});
    }
}

void offerEvasion(Battle &battle, Umpire &umpire, std::span<const BaseId> group, const std::vector<BaseId> &mayGo)
{
    std::vector<int> asked;
    for (const BaseId id : group) {
        const Base *target = battle.enemyAhead(battle[id]);
        if (!target || std::ranges::count(mayGo, target->id) == 0 || std::ranges::count(asked, target->unit) > 0)
            continue;
        asked.push_back(target->unit);
        std::vector<BaseId> evaders;
        std::ranges::copy_if(mayGo, std::back_inserter(evaders),
                             [&](BaseId other) { return battle[other].unit == target->unit; });
        if (choosesToEvade(battle, umpire, battle[id], *target))
            evade(battle, umpire, evaders, battle[id].facing);
    }
}

} // namespace

void rollPips(Battle &battle, Umpire &umpire, Side side)
{
    const Table &table = battle.rules()[TableId::Commanders];
    const TableRow &row = table.band(battle.generals[side].ability);
    int all = 0;
    for (int i = 0; i < countOf(battle.corps); ++i) {
        Corps &corps = battle.corps[i];
        corps.pips = 0;
        corps.commanderMoved = false;
        if (corps.side != side || std::ranges::none_of(battle.bases, [&](const Base &base) {
                return !base.routed && battle.corpsOf(base) == i;
            }))
            continue;
        Roll roll = umpire.roll("pips", rollerFor(side), {}, {}, battle.generals[side].name);
        roll.modifiers.add("commander", corps.commander ? row.cells.front() : 0);
        corps.pips = roundedUp(roll.total(), 2) + 1;
        all += corps.pips;
        umpire.explain(roll, "pips", {corpsArgument(corps), {"pips", corps.pips}}, &table, row.name);
    }
    umpire.say(side == Side::Own ? "own_bound" : "enemy_bound", {{"move", battle.move()}, {"pips", all}});
}

void makeMove(Battle &battle, Umpire &umpire, std::span<const BaseId> group, const Move &move)
{
    const MoveCost cost = *costOf(battle, group, move);
    const Side side = battle[group.front()].side;
    battle.corps[battle.corpsOf(battle[group.front()])].pips -= cost.pips;
    std::vector<BaseId> mayGo;
    if (cost.charge)
        for (const Base &base : battle.bases)
            if (base.side != side && !base.routed && mayEvade(base.troops.type) && !battle.inMelee(base))
                mayGo.push_back(base.id);

    battle.shift(group, move.offset, move.facing);
    const Base *charger = nullptr;
    for (const BaseId id : group) {
        Base &base = battle[id];
        base.ordered = true;
        base.forfeitsShot = cost.hauls;
        base.charging = battle.enemyAhead(base) != nullptr;
        charger = base.charging ? &base : charger;
        battle.note({BattleEvent::Kind::Move, base});
    }
    if (!charger)
        return;
    umpire.say("charge",
               {regimentArgument(battle, *charger), regimentArgument(battle, *battle.enemyAhead(*charger), "other")});
    offerEvasion(battle, umpire, group, mayGo);
}

std::vector<Clash> clashesAfter(Battle &battle, std::span<const BaseId> group, const Move &move)
{
    const Facing facing = battle[group.front()].facing;
    battle.shift(group, move.offset, move.facing);
    std::vector<Clash> clashes;
    for (const BaseId id : group) {
        if (const Base *enemy = battle.enemyAhead(battle[id])) {
            clashes.push_back({id, enemy->id, meleeBetween(battle, battle[id], *enemy)});
            clashes.back().melee[0].charging = battle[id].opponent != enemy->id;
        }
    }
    battle.shift(group, move.offset * -1, facing);
    return clashes;
}

bool mayRally(const Battle &battle, const Base &base)
{
    return !base.routed && base.disordered() && !base.rallied
           && battle.corps[battle.corpsOf(base)].pips >= pipsToReach(battle, {&base.id, 1});
}

int rallyTarget(const Battle &battle, const Base &base)
{
    const Rules &rules = battle.rules();
    if (battle.inMelee(base))
        return rules.value(TableId::Command, "rally_in_melee");
    const int distance = rules.value(TableId::Command, "rally_distance");
    for (int y = -distance; y <= distance; ++y)
        for (int x = -distance; x <= distance; ++x)
            if (squared({x, y}) <= distance * distance && battle.enemyAt(base.at + Square{x, y}, base.side))
                return rules.value(TableId::Command, "rally_near");
    return rules.value(TableId::Command, "rally_far");
}

void rally(Battle &battle, Umpire &umpire, BaseId id)
{
    Base &base = battle[id];
    battle.corps[battle.corpsOf(base)].pips -= pipsToReach(battle, {&id, 1});
    base.rallied = true;
    const Roll roll = umpire.roll("rally", rollerFor(base.side), {}, {}, battle.regimentName(base));
    const int target = rallyTarget(battle, base);
    const bool rallies = roll.total() >= target;
    base.lost -= rallies ? 1 : 0;
    umpire.explain(roll, rallies ? "rallies" : "does_not_rally", {regimentArgument(battle, base), {"target", target}},
                   &battle.rules()[TableId::Command]);
}

void rallyAndTell(Battle &battle, Umpire &umpire, BaseId id)
{
    const int lost = battle[id].lost;
    rally(battle, umpire, id);
    umpire.say(battle[id].lost < lost ? "rallied" : "not_rallied", {regimentArgument(battle, battle[id])});
}

bool mayJoin(const Battle &battle, const Base &base)
{
    const Corps &corps = battle.corps[battle.corpsOf(base)];
    return !base.routed && corps.commander && !corps.commanderMoved && corps.commander != base.id;
}

void joinCommander(Battle &battle, BaseId id)
{
    Corps &corps = battle.corps[battle.corpsOf(battle[id])];
    corps.commander = id;
    corps.commanderMoved = true;
}

} // namespace scoutmaster
