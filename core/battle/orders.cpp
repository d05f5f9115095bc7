#include "core/battle/orders.h"

#include "core/base/arithmetic.h"
#include "core/battle/melee.h"
#include "core/battle/routs.h"
#include "core/battle/saidlist.h"

#include <algorithm>
#include <map>

namespace scoutmaster {
namespace {

bool choosesToEvade(const Battle &battle, Umpire &umpire, const Base &charger, const Base &target)
{
    if (target.side == Side::Own && !battle.leftToOfficers && !battle.corps[battle.corpsOf(target)].delegated)
        return umpire
                   .choose({.kind = PromptKind::Evade,
                            .question = Message("evade", {{"regiment", regimentLabel(battle, target)},
                                                          {"other", regimentLabel(battle, charger)}}),
                            .options = {{Verb::Evade}, {Verb::Stand}},
                            .base = charger.id})
                   .verb
               == Verb::Evade;
    int balance = 0;
    for (const MeleeResult &result : meleeOutcomes(*battle.troopTables, meleeBetween(battle, charger, target)))
        balance += result.loss[1] - result.loss[0];
    return balance > 0;
}

void evade(Battle &battle, Umpire &umpire, std::vector<BaseId> evaders, Facing away)
{
    const Base &first = battle[evaders.front()];
    const Table &table = battle.rules()[TableId::Evade];
    const Roll roll = umpire.roll("evade", rollerFor(first.side), *table.dice);
    const int allowance = battle.factors(first).move + umpire.lookUp(roll, table).cells.front();
    umpire.say(said::evades, {.regiment = regimentLabel(battle, first)});
    battle.units[first.unit].befall(Fortune::Evades);
    // The rearmost go first, to make room.
    std::ranges::stable_sort(evaders, std::greater{}, [&](BaseId id) { return dot(battle[id].at, stepOf(away)); });
    for (const BaseId id : evaders) {
        const Base &base = battle[id];
        Square reached = base.at;
        int spent = 0;
        for (Square at = base.at + stepOf(away); battle.contains(at); at = at + stepOf(away)) {
            const Base *other = battle.baseAt(at);
            spent += squareCost(battle, base, at);
            if (spent > allowance
                || (other && (other->side != base.side || !battle.factors(base).is(TroopTrait::Light))))
                break;
            reached = other ? reached : at;
        }
        battle.shift({&id, 1}, reached - base.at, base.facing);
        battle[id].forfeitsShot = true;
        battle.units[base.unit].ragged = true;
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

bool makeMove(Battle &battle, Umpire &umpire, std::span<const BaseId> group, const Move &move,
              const std::function<bool(int)> &usesLoad)
{
    const MoveCost cost = *costOf(battle, group, move);
    const Side side = battle[group.front()].side;
    std::vector<BaseId> mayGo;
    for (int unit = 0; cost.charge && unit < countOf(battle.units); ++unit)
        if (battle.units[unit].side != side && mayEvade(battle, unit))
            std::ranges::copy(battle.standing(unit), std::back_inserter(mayGo));

    const bool turnsAbout = move.facing == turned(battle[group.front()].facing, 4);
    carry(battle, group, move);
    const Base *charger = nullptr;
    for (const BaseId id : group) {
        Base &base = battle[id];
        base.forfeitsShot = base.forfeitsShot || cost.hauls;
        battle.units[base.unit].ragged = battle.units[base.unit].ragged || turnsAbout;
        base.charging = battle.enemyAhead(base) != nullptr;
        charger = base.charging ? &base : charger;
        battle.note({BattleEvent::Kind::Move, base});
    }
    if (!charger)
        return false;
    umpire.say(said::charge, {.regiment = regimentLabel(battle, *charger),
                              .other = regimentLabel(battle, *battle.enemyAhead(*charger))});
    offerEvasion(battle, umpire, group, mayGo);

    std::vector<AimedVolley> volleys = closingFireAt(battle, group);
    std::map<int, bool> fires;
    std::erase_if(volleys, [&](const AimedVolley &aimed) {
        const int unit = battle[aimed.shooters.front()].unit;
        if (!fires.contains(unit))
            fires[unit] = !usesLoad || usesLoad(unit);
        return !fires[unit];
    });
    if (!volleys.empty())
        umpire.say(said::closingFire, {.regiment = regimentLabel(battle, battle[volleys.front().shooters.front()])});
    shoot(battle, umpire, volleys);
    return true;
}

bool mayEvade(const Battle &battle, int unit)
{
    return battle.units[unit].baseCount > 0 && battle.is(battle.basesOf(unit).front(), TroopTrait::Evades)
           && !battle.isEngaged(unit);
}

std::vector<Clash> clashesAfter(Battle &battle, std::span<const BaseId> group, const Move &move)
{
    const Facing facing = battle[group.front()].facing;
    std::vector<Square> before(group.size());
    std::ranges::transform(group, before.begin(), [&](BaseId id) { return battle[id].at; });
    carry(battle, group, move);
    std::vector<Clash> clashes;
    for (const BaseId id : group) {
        if (const Base *enemy = battle.enemyAhead(battle[id])) {
            const bool charging = std::exchange(battle[id].charging, true);
            clashes.push_back({id, enemy->id, meleeBetween(battle, battle[id], *enemy)});
            battle[id].charging = charging;
        }
    }
    battle.place(group, before, facing);
    return clashes;
}

bool mayRally(const Battle &battle, int unit)
{
    const auto mayMend = [](const Base &base) {
        return !base.routed && base.disordered() && !base.rallied && !base.ordered;
    };
    return std::ranges::any_of(battle.basesOf(unit), mayMend)
           && battle.corps[battle.units[unit].corps].affords(pipsToReach(battle, battle.standing(unit)));
}

int rallyTarget(const Battle &battle, int unit)
{
    const auto figure = [&](std::string_view name) { return battle.rules().value(TableId::Command, name); };
    if (battle.isEngaged(unit))
        return figure("rally_in_melee");
    const bool near = isEnemyWithin(battle, battle.units[unit].side, Footprint::of(battle, battle.standing(unit)),
                                    figure("rally_distance"));
    return figure(near ? "rally_near" : "rally_far");
}

bool rally(Battle &battle, Umpire &umpire, int unit)
{
    const Base &first = battle.basesOf(unit).front();
    const Roll roll = umpire.roll("rally", rollerFor(first.side), {}, {}, battle.regimentName(first));
    const int target = rallyTarget(battle, unit);
    const bool rallies = roll.total() >= target;
    for (Base &base : battle.basesOf(unit)) {
        base.rallied = true;
        base.lost -= rallies && !base.routed && base.disordered() ? 1 : 0;
    }
    if (rallies)
        battle.units[unit].befall(Fortune::Rallied);
    umpire.explain(roll, rallies ? "rallies" : "does_not_rally",
                   {{"regiment", regimentLabel(battle, first)}, {"target", target}}, &battle.rules()[TableId::Command]);
    return rallies;
}

void rallyAndTell(Battle &battle, Umpire &umpire, int unit)
{
    const bool rallied = rally(battle, umpire, unit);
    umpire.say(rallied ? said::regimentRallies : said::regimentWillNotRally,
               {.regiment = regimentLabel(battle, battle.basesOf(unit).front())});
}

} // namespace scoutmaster
