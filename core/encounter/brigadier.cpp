#include "core/encounter/brigadier.h"

#include "core/battle/orders.h"
#include "core/commander/commander.h"
#include "core/encounter/actions.h"

namespace scoutmaster {
namespace {

constexpr int nearEnough = 3;
constexpr int coverWithin = 6;

/// Why an entry of the table is struck out, if it is.
std::string_view objectionTo(Action action, const Situation &situation)
{
    if (!situation.enemyInSight && action < Action::FollowOrder)
        return "no_enemy";
    if (action == Action::FallBack && situation.backToTheEdge)
        return "at_the_edge";
    if (action == Action::Advance && situation.enemyInSight && situation.battery)
        return "guns_do_not_charge";
    return {};
}

bool enemyNear(const Engaged &engaged, const Base &lead, const Base &other)
{
    const int sight = engaged.value("in_sight");
    return other.side != lead.side && !other.routed && squared(other.at - lead.at) <= sight * sight;
}

Situation situationOf(const Engaged &engaged, const std::vector<int> &units)
{
    const Battle &battle = engaged.battle;
    const Base &lead = *leadOf(battle, units.front());
    const int sight = engaged.value("in_sight");
    int bases = 0;
    int hurt = 0;
    PerSide<int> inSight;
    for (const Base &base : battle.bases) {
        inSight[base.side] += !base.routed && squared(base.at - lead.at) <= sight * sight ? 1 : 0;
        if (std::ranges::count(units, base.unit) > 0) {
            ++bases;
            hurt += base.routed || base.disordered() ? 1 : 0;
        }
    }
    const int enemies = inSight[opposite(lead.side)];
    return {lead.side,
            battle.regimentName(lead),
            enemies == 0 ? 0 : std::clamp(inSight[lead.side] - enemies, -1, 1),
            2 * hurt >= bases,
            enemies > 0,
            !battle.contains(lead.at - stepOf(towardFoe(lead.side)) * nearEnough),
            lead.troops.type == TroopType::Guns};
}

std::vector<Group> groupsOfUnit(const Battle &battle, int unit)
{
    std::vector<Group> groups = formationsOf(battle, battle.units[unit].corps);
    std::erase_if(groups, [&](const Group &group) {
        return group.kind == GroupKind::Line || battle[group.bases.front()].unit != unit;
    });
    return groups;
}

/// The move that most lessens `drawback`, which is given a square and a facing. It is never a charge.
template <class Drawback>
bool makeBestMove(const Engaged &engaged, int unit, Drawback drawback)
{
    const Battle &battle = engaged.battle;
    const std::vector<Group> groups = groupsOfUnit(battle, unit);
    const Group *bestGroup = nullptr;
    Move best;
    int greatestGain = 0;
    for (const Group &group : groups) {
        const Base &middle = battle[group.bases[group.bases.size() / 4 * 2]];
        for (const Move &move : legalMoves(battle, group.bases)) {
            const int gain = (drawback(middle.at, middle.facing) - drawback(middle.at + move.offset, move.facing))
                             * countOf(group.bases);
            if (gain > greatestGain && !isDiagonal(move.facing) && !costOf(battle, group.bases, move)->charge) {
                greatestGain = gain;
                bestGroup = &group;
                best = move;
            }
        }
    }
    if (bestGroup)
        actMove(engaged, bestGroup->bases, best);
    return bestGroup != nullptr;
}

std::optional<Square> coverNear(const Battle &battle, const Base &lead)
{
    std::optional<Square> nearest;
    for (int y = -coverWithin; y <= coverWithin; ++y)
        for (int x = -coverWithin; x <= coverWithin; ++x)
            if (const Square at = lead.at + Square{x, y};
                battle.contains(at) && battle.patch(at).cover
                && (!nearest || squared({x, y}) < squared(*nearest - lead.at)))
                nearest = at;
    return nearest;
}

/// With no enemy near, the player's troops explore; formed ones in the valley, and the enemy, keep to their order's
/// place.
Square goalOf(const Engaged &engaged, const Base &lead, const Order &order)
{
    const std::vector<int> &unexplored = engaged.encounter.unexplored;
    const Battle &battle = engaged.battle;
    const bool explores = order.action == Action::Advance && order.place.y == 0
                          && (!engaged.encounter.inValley() || battle.profile(lead).light);
    if (lead.side == Side::Enemy || unexplored.empty() || !explores)
        return order.place;
    const auto drawback = [&](int area) {
        const Square way = middleOfArea(battle, area) - lead.at;
        return squared({2 * way.x, way.y > 0 ? 3 * way.y : way.y});
    };
    return middleOfArea(battle, std::ranges::min(unexplored, {}, drawback));
}

/// The best attack for one action. False if there is none worth making.
bool attackWith(const Engaged &engaged, int unit, bool holds)
{
    const auto best = bestMoveFor(engaged.battle, unit, holds);
    if (best)
        actMove(engaged, best->first, best->second);
    return best.has_value();
}

bool rallyWorst(const Engaged &engaged, int unit)
{
    const Base *worst = nullptr;
    for (const Base &base : std::ranges::equal_range(engaged.battle.bases, unit, {}, &Base::unit))
        if (mayRally(engaged.battle, base) && (!worst || base.lost > worst->lost))
            worst = &base;
    if (worst)
        actRally(engaged, worst->id);
    return worst != nullptr;
}

bool manoeuvre(const Engaged &engaged, int unit, Action action, const Order &order)
{
    const Battle &battle = engaged.battle;
    const Base lead = *leadOf(battle, unit);
    const bool near =
        std::ranges::any_of(battle.bases, [&](const Base &other) { return enemyNear(engaged, lead, other); });
    if (action == Action::FollowOrder) {
        const bool arrived = squared(order.place - lead.at) <= nearEnough * nearEnough;
        if (!arrived && order.action != Action::Advance
            && (order.action == Action::FallBack || !hasTarget(battle, unit)))
            return marchToward(engaged, unit, order.place);
        action = order.action == Action::FallBack ? Action::Hold : order.action;
    }
    if (action == Action::FallBack)
        return makeBestMove(engaged, unit, [&](Square at, Facing facing) {
            return dot(at, stepOf(towardFoe(lead.side))) + (facing == lead.facing ? 0 : 9);
        });
    if (action == Action::Advance) {
        // In a campaign the enemy's army is the only prize, so troops march toward it wherever it is.
        const bool seeksBattle =
            near || (!engaged.encounter.inValley() && (lead.side == Side::Enemy || order.place.y == 0));
        return (seeksBattle && attackWith(engaged, unit, false))
               || (!hasTarget(battle, unit) && marchToward(engaged, unit, goalOf(engaged, lead, order)));
    }
    if (action == Action::TakeCover && !battle.patch(lead.at).cover && !hasTarget(battle, unit))
        if (const std::optional<Square> cover = coverNear(battle, lead); cover && marchToward(engaged, unit, *cover))
            return true;
    return attackWith(engaged, unit, true);
}

/// Says whether it found anything to do.
bool takeOneAction(const Engaged &engaged, int unit, Action action, const Order &order)
{
    const Drill drill = engaged.encounter.drills[unit];
    if (mayFire(engaged, unit)) {
        actFire(engaged, unit);
        return true;
    }
    const bool reloadsFirst =
        !drill.loaded && action != Action::FallBack
        && (hasTarget(engaged.battle, unit) ? !drill.fired || action != Action::Advance : drill.actions > 1);
    if (!reloadsFirst && manoeuvre(engaged, unit, action, order))
        return true;
    if (!drill.loaded) {
        actReload(engaged, unit);
        return true;
    }
    return rallyWorst(engaged, unit);
}

} // namespace

Action rollActionTable(const Engaged &engaged, const Situation &situation)
{
    Umpire &umpire = engaged.umpire;
    std::vector<Action> open;
    std::string_view told;
    for (const Action action : allOf<Action>()) {
        const std::string_view objection = objectionTo(action, situation);
        if (objection.empty())
            open.push_back(action);
        else if (std::exchange(told, objection) != objection)
            umpire.say("struck_out", {{"regiment", situation.name}, {"why", Term{"objection", objection}}});
    }
    const Table &table = engaged.rules()[TableId::Actions];
    Roll roll = umpire.roll("brigadier", rollerFor(situation.side), *table.dice);
    roll.modifiers.add(situation.strength > 0 ? "stronger" : "weaker", situation.strength);
    if (situation.side == Side::Enemy && engaged.encounter.enemyDeployed)
        engaged.rules().modify(roll.modifiers, TableId::Encounter, "deployed");
    roll.modifiers.add("shaken", situation.shaken ? -1 : 0);
    roll.modifiers.add("temper", situation.side == Side::Enemy ? boldness(engaged.enemy.temper) : 0);
    const Action rolled = *table.word<Action>(umpire.lookUp(roll, table), "action");
    const Action action = std::ranges::min(
        open, {}, [rolled](Action each) { return std::abs(static_cast<int>(each) - static_cast<int>(rolled)); });
    umpire.say("brigadier_decides", {{"regiment", situation.name}, {"action", action}});
    if (situation.side == Side::Enemy && situation.enemyInSight)
        engaged.enemy.judge(engaged.rules(), umpire, engaged.battle.generals.enemy.name,
                            action == Action::Advance    ? 1
                            : action == Action::FallBack ? -1
                                                         : 0);
    return action;
}

void leadRegiments(const Engaged &engaged, const std::vector<int> &units)
{
    const Battle &battle = engaged.battle;
    const auto brigadeOf = [&](int unit) { return engaged.encounter.brigades[battle.units[unit].corps]; };
    std::vector<int> unordered;
    std::ranges::copy_if(units, std::back_inserter(unordered),
                         [&](int unit) { return leadOf(battle, unit) && !brigadeOf(unit).steered; });
    const Action rolled =
        unordered.empty() ? Action::FollowOrder : rollActionTable(engaged, situationOf(engaged, unordered));
    for (const int unit : units) {
        const Brigade brigade = brigadeOf(unit);
        // The first shot ends the move.
        while (engaged.encounter.drills[unit].actions > 0 && leadOf(battle, unit)
               && engaged.encounter.byTokens == engaged.encounter.shotFired)
            if (!takeOneAction(engaged, unit, brigade.steered ? Action::FollowOrder : rolled, brigade.order))
                break;
    }
}

bool marchToward(const Engaged &engaged, int unit, Square place)
{
    const Facing front = towardFoe(engaged.battle.units[unit].side);
    return makeBestMove(engaged, unit, [&](Square at, Facing facing) {
        const Square way = place - at;
        const int distance = 7 * std::max(std::abs(way.x), std::abs(way.y)) + 3 * (std::abs(way.x) + std::abs(way.y));
        // On the way they should face where they are going; once there, the enemy.
        const bool faces = squared(way) <= nearEnough * nearEnough
                               ? facing == front
                               : dot(way, stepOf(facing)) >= std::abs(dot(way, stepOf(turned(facing, 2))));
        return distance + (faces ? 0 : 12);
    });
}

} // namespace scoutmaster
