#include "core/battle/encounter/brigadier.h"

#include "core/battle/commander/commander.h"
#include "core/battle/encounter/actions.h"
#include "core/battle/orders.h"
#include "core/battle/saidlist.h"
#include "core/battle/setpiece/setpiece.h"

namespace scoutmaster {
namespace {

constexpr int nearEnough = 3;
constexpr int coverWithin = 6;

/// Why an entry of the table is struck out, if it is.
std::string_view objectionTo(Action action, const Situation &situation)
{
    if (!situation.enemyInSight && action != Action::FollowOrder && action != Action::Advance)
        return "no_enemy";
    if (action == Action::FallBack && situation.backToTheEdge)
        return "at_the_edge";
    if (action == Action::Advance && situation.enemyInSight && situation.battery)
        return "guns_do_not_charge";
    return {};
}

Situation situationOf(const EncounterPlay &play, const std::vector<int> &units)
{
    const Battle &battle = play.battle;
    const Base &lead = *leadOf(battle, units.front());
    const int sight = play.value("in_sight");
    int bases = 0;
    int hurt = 0;
    PerSide<int> inSight;
    for (const Base &base : battle.bases)
        inSight[base.side] += !base.routed && squared(base.at - lead.at) <= sight * sight ? 1 : 0;
    for (const int unit : units) {
        for (const Base &base : battle.basesOf(unit)) {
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
            battle.is(lead, TroopTrait::Artillery)};
}

/// The move that most lessens `drawback`, which is given a square and a facing. It is never a charge.
template <class Drawback>
bool makeBestMove(const EncounterPlay &play, int unit, Drawback drawback)
{
    const Battle &battle = play.battle;
    const std::vector<Group> groups = partsOfRegiment(battle, unit);
    struct Choice {
        int gain;
        const Group *group;
        Move move;
    };
    std::vector<Choice> choices;
    for (const Group &group : groups) {
        const Base &middle = battle[group.bases[group.bases.size() / 4 * 2]];
        const Footprint from = Footprint::of(battle, group.bases);
        const bool guns = battle.is(battle[group.bases.front()], TroopTrait::Artillery);
        const int now = drawback(middle.at, middle.facing);
        const std::vector<Move> moves = movesToTry(battle, group.bases);
        choices.reserve(moves.size());
        for (const Move &move : moves)
            if (const int gain = now - drawback(squareAfter(from, middle.at, move, guns), move.facing);
                gain > 0 && !isDiagonal(move.facing))
                choices.push_back({gain * countOf(group.bases), &group, move});
    }
    // Checking a move costs far more than weighing it, so the best are checked first.
    for (auto best = choices.begin(); !choices.empty(); choices.erase(best)) {
        best = std::ranges::max_element(choices, {}, &Choice::gain);
        if (const auto cost = costOf(battle, best->group->bases, best->move); cost && !cost->charge) {
            actMove(play, best->group->bases, best->move);
            return true;
        }
    }
    return false;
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

/// With no enemy near, the player's troops explore; formed ones who are after a road, and the enemy, keep to their
/// order's place.
Square goalOf(const EncounterPlay &play, const Base &lead, const Order &order)
{
    const std::vector<int> &unexplored = play.encounter.unexplored;
    const Battle &battle = play.battle;
    const bool explores = order.action == Action::Advance && order.place.y == 0
                          && (!play.encounter.forTheRoad || battle.factors(lead).is(TroopTrait::Light));
    if (lead.side == Side::Enemy || unexplored.empty() || !explores)
        return order.place;
    const auto drawback = [&](int area) {
        const Square way = middleOfArea(battle, area) - lead.at;
        return squared({2 * way.x, way.y > 0 ? 3 * way.y : way.y});
    };
    return middleOfArea(battle, std::ranges::min(unexplored, {}, drawback));
}

/// The best attack for one action. False if there is none worth making.
bool attackWith(const EncounterPlay &play, int unit, bool standsFast)
{
    const auto best = bestMoveFor(play.battle, unit, standsFast);
    if (best)
        actMove(play, best->bases, best->move);
    return best.has_value();
}

/// An encounter's leaders keep to the formation that marches and shoots. Says whether it changed to that.
bool takeUsualFormation(const EncounterPlay &play, int unit)
{
    const Base &lead = *leadOf(play.battle, unit);
    const Drill &drill = play.battle.drill(lead);
    const Array usual{play.battle.is(lead, TroopTrait::Artillery) ? Formation::Battery : Formation::Battalion};
    const bool changes = (!drill.mobile || !drill.shoots) && usual.formation != play.battle.units[unit].formation
                         && mayReform(play.battle, unit, usual);
    if (changes)
        actReform(play, unit, usual);
    return changes;
}

/// Whether enough friends are at the nearest enemy already, so that one more would only be in their way.
bool isCrowdedOut(const Battle &battle, const Base &lead)
{
    constexpr int enough = 2;
    constexpr int atHim = 4;
    const Base *enemy = nullptr;
    for (const Base &base : battle.bases)
        if (base.side != lead.side && !base.routed
            && (!enemy || squared(base.at - lead.at) < squared(enemy->at - lead.at)))
            enemy = &base;
    if (!enemy || isWithin(battle, lead.unit, enemy->at, atHim))
        return false;
    return std::ranges::count_if(unitsOf(battle, lead.side),
                                 [&](int unit) { return isWithin(battle, unit, enemy->at, atHim); })
           >= enough;
}

bool manoeuvre(const EncounterPlay &play, int unit, Action action, const Order &order)
{
    const Battle &battle = play.battle;
    const Base lead = *leadOf(battle, unit);
    const bool near = isEnemyWithin(battle, lead.side, {lead.at, lead.at}, play.value("in_sight"));
    if (action == Action::FollowOrder) {
        const bool arrived = squared(order.place - lead.at) <= nearEnough * nearEnough;
        if (!arrived && order.action != Action::Advance
            && (order.action == Action::FallBack || !hasTarget(battle, unit)))
            return marchToward(play, unit, order.place);
        action = order.action == Action::FallBack ? Action::Hold : order.action;
    }
    if (action == Action::FallBack)
        return makeBestMove(play, unit, [&](Square at, Facing facing) {
            return dot(at, stepOf(towardFoe(lead.side))) + (facing == lead.facing ? 0 : 9);
        });
    if (action == Action::Advance) {
        if (near && isCrowdedOut(battle, lead))
            return attackWith(play, unit, true);
        // In a campaign the enemy's army is the only prize, so troops march toward it wherever it is.
        const bool seeksBattle =
            near || (!play.encounter.forTheRoad && (lead.side == Side::Enemy || order.place.y == 0));
        return (seeksBattle && attackWith(play, unit, false))
               || (!hasTarget(battle, unit) && marchToward(play, unit, goalOf(play, lead, order)));
    }
    if (action == Action::TakeCover && !battle.patch(lead.at).cover && !hasTarget(battle, unit))
        if (const std::optional<Square> cover = coverNear(battle, lead); cover && marchToward(play, unit, *cover))
            return true;
    return attackWith(play, unit, true);
}

/// Says whether it found anything to do.
bool takeOneAction(const EncounterPlay &play, int unit, Action action, const Order &order)
{
    const Readiness ready = play.encounter.readiness[unit];
    if (takeUsualFormation(play, unit))
        return true;
    if (mayFire(play, unit)) {
        actFire(play, unit);
        return true;
    }
    const bool reloadsFirst = !ready.loaded && action != Action::FallBack
                              && (hasTarget(play.battle, unit) ? !ready.fired || action != Action::Advance
                                                               : play.battle.units[unit].actions > 1);
    if (!reloadsFirst && manoeuvre(play, unit, action, order))
        return true;
    if (!ready.loaded) {
        actReload(play, unit);
        return true;
    }
    if (!mayRally(play.battle, unit))
        return false;
    actRally(play, unit);
    return true;
}

} // namespace

Action rollActionTable(const EncounterPlay &play, const Situation &situation)
{
    Umpire &umpire = play.umpire;
    std::vector<Action> open;
    std::string_view told;
    for (const Action action : allOf<Action>()) {
        const std::string_view objection = objectionTo(action, situation);
        if (objection.empty())
            open.push_back(action);
        else if (std::exchange(told, objection) != objection)
            umpire.say(said::struckOut, {.regiment = situation.name, .why = Term{"objection", objection}});
    }
    const Table &table = play.rules()[TableId::Actions];
    Roll roll = umpire.roll("brigadier", rollerFor(situation.side), *table.dice);
    roll.modifiers.add(situation.strength > 0 ? "stronger" : "weaker", situation.strength);
    if (situation.side == Side::Enemy && play.encounter.enemyDeployed)
        play.rules().modify(roll.modifiers, TableId::Encounter, "deployed");
    roll.modifiers.add("shaken", situation.shaken ? -1 : 0);
    roll.modifiers.add("temper", situation.side == Side::Enemy ? boldness(play.enemy.temper) : 0);
    const Action rolled = *table.word<Action>(umpire.lookUp(roll, table), "action");
    const Action action = std::ranges::min(
        open, {}, [rolled](Action each) { return std::abs(static_cast<int>(each) - static_cast<int>(rolled)); });
    umpire.say(said::brigadierDecides, {.regiment = situation.name, .action = action});
    if (situation.side == Side::Enemy && situation.enemyInSight)
        play.enemy.judge(play.rules(), umpire, play.battle.generals.enemy,
                         action == Action::Advance    ? 1
                         : action == Action::FallBack ? -1
                                                      : 0);
    return action;
}

void leadRegiments(const EncounterPlay &play, const std::vector<int> &units)
{
    const Battle &battle = play.battle;
    std::vector<int> unordered;
    std::ranges::copy_if(units, std::back_inserter(unordered),
                         [&](int unit) { return leadOf(battle, unit) && !isSteered(battle, unit); });
    const Action rolled = unordered.empty() ? Action::FollowOrder : rollActionTable(play, situationOf(play, unordered));
    for (const int unit : units) {
        const Order order = play.encounter.brigades[battle.units[unit].corps].order;
        // The first shot ends the move.
        while (play.battle.units[unit].actions > 0 && leadOf(battle, unit)
               && play.encounter.byTokens == play.encounter.shotFired)
            if (!takeOneAction(play, unit, isSteered(battle, unit) ? Action::FollowOrder : rolled, order))
                break;
    }
}

bool marchToward(const EncounterPlay &play, int unit, Square place)
{
    const Facing front = towardFoe(play.battle.units[unit].side);
    return makeBestMove(play, unit, [&](Square at, Facing facing) {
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
