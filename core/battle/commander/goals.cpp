#include "core/battle/commander/goals.h"

#include "core/battle/commander/commander.h"
#include "core/battle/commander/marks.h"
#include "core/battle/routs.h"
#include "core/battle/saidlist.h"
#include "core/battle/setpiece/setpiece.h"

#include <map>

namespace scoutmaster {
namespace {

/// In tenths of a square, as all efforts are.
constexpr int effortOfFacing = 12;

bool isOnField(const Battle &battle, int unit)
{
    return unit >= 0 && unit < countOf(battle.units) && !std::ranges::all_of(battle.basesOf(unit), &Base::routed);
}

bool isInPlayersHand(const Battle &battle, int unit)
{
    // In an encounter his general may take any regiment in hand.
    return battle.units[unit].side == Side::Own && isOnField(battle, unit)
           && (!battle.corps[battle.units[unit].corps].delegated || battle.units[unit].actions > 0);
}

Footprint footprintOf(const Battle &battle, int unit)
{
    return Footprint::of(battle, battle.standing(unit));
}

Facing headingFor(Square way)
{
    return std::ranges::max(fourWays, {}, [way](Facing each) { return dot(way, stepOf(each)); });
}

/// To the front, unless the nearest enemy is plainly some other way.
Facing facingAt(const Battle &battle, Square place)
{
    std::optional<Square> nearest;
    for (const Base &base : battle.bases)
        if (base.side == Side::Enemy && !base.routed && (!nearest || squared(base.at - place) < squared(*nearest)))
            nearest = base.at - place;
    const Square front = stepOf(towardFoe(Side::Own));
    const int reach = battle.paces().commandReach;
    return !nearest || (squared(*nearest) > reach * reach && dot(*nearest, front) > -reach)
               ? towardFoe(Side::Own)
               : headingFor(*nearest + front * 2);
}

/// How a regiment measures its way to its goal.
class Course
{
public:
    Course(const Battle &battle, int unit) : m_place(destinationOf(battle, unit)), m_facing(facingAt(battle, m_place))
    {
        const FieldGoal &goal = *battle.units[unit].goal;
        if (goal.foe >= 0)
            m_facing.reset();
        if (!isSpearhead(goal))
            return;
        std::vector<Mark> marks = marksFor(battle, Side::Own);
        std::erase_if(marks, [&](const Mark &mark) { return battle[mark.enemy].unit != goal.foe; });
        m_aim = aimFor(battle, battle.standing(unit), marks);
    }

    bool endsAt(const Footprint &at) const { return isThere(at) && m_facing == at.facing; }

    int effortFrom(const Footprint &from) const
    {
        if (m_aim)
            return effortTo(from, m_aim->mark);
        const Square way = m_place - from.middle();
        const auto [shorter, longer] = std::minmax({std::abs(way.x), std::abs(way.y)});
        const bool facesIt = isThere(from) || dot(way, stepOf(from.facing)) == longer;
        const Facing heading = facesIt ? from.facing : headingFor(way);
        return 10 * longer + 3 * shorter + (facesIt ? 0 : effortOfFacing + 4 * longer)
               + (heading == m_facing.value_or(heading) ? 0 : effortOfFacing);
    }

private:
    /// A square to the side is not worth two wheels.
    bool isThere(const Footprint &at) const
    {
        const Square way = m_place - at.middle();
        return squared(way) <= 2 && dot(way, stepOf(at.facing)) <= 0;
    }

    Square m_place;
    std::optional<Facing> m_facing; ///< When it gets there.
    std::optional<ChosenMark> m_aim;
};

std::optional<GroupMove> chargeForGoal(Battle &battle, const Group &regiment)
{
    const int unit = battle[regiment.bases.front()].unit;
    const FieldGoal goal = *battle.units[unit].goal;
    if (goal.foe < 0)
        return std::nullopt;
    if (const auto charge = isSpearhead(goal) ? chargeOn(battle, regiment.bases, goal.foe) : std::nullopt)
        return GroupMove{regiment.bases, *charge};
    const std::optional<GroupMove> advised = bestMoveFor(battle, unit, false);
    return advised && costOf(battle, advised->bases, advised->move)->charge ? advised : std::nullopt;
}

/// Friends are passed through only when nobody can get on without it.
using Progress = std::pair<bool, int>;

void considerMarches(const Battle &battle, const Group &group, const std::map<int, Course> &courses, Progress &greatest,
                     std::optional<GroupMove> &best)
{
    std::vector<std::pair<int, Footprint>> parts;
    for (const int unit : unitsIn(battle, group.bases))
        parts.emplace_back(unit, group.kind == GroupKind::Line ? footprintOf(battle, unit)
                                                               : Footprint::of(battle, group.bases));
    const bool pivots = battle.is(battle[group.bases.front()], TroopTrait::Artillery);
    for (const Move &move : legalMoves(battle, group.bases)) {
        const MoveCost cost = *costOf(battle, group.bases, move);
        int gain = 0;
        for (const auto &[unit, from] : parts) {
            const Footprint to = pivots ? Footprint{from.low + move.offset, from.high + move.offset, move.facing}
                                        : footprintAfter(from, move);
            gain +=
                (courses.at(unit).effortFrom(from) - courses.at(unit).effortFrom(to)) * battle.units[unit].baseCount;
        }
        if (const Progress progress(!cost.passes, 12 * gain / cost.pips);
            gain > 0 && !cost.charge && !isDiagonal(move.facing) && progress > greatest) {
            greatest = progress;
            best = {group.bases, move};
        }
    }
}

/// Guns that are sent at an enemy need go no nearer than to bear on him.
bool bearsOn(const Battle &battle, int unit, int foe)
{
    return std::ranges::any_of(battle.basesOf(unit), [&](Base guns) {
        guns.forfeitsShot = false;
        const Base *target = battle.is(guns, TroopTrait::Artillery) ? targetOf(battle, guns) : nullptr;
        return target && target->unit == foe;
    });
}

} // namespace

std::vector<int> bodyOf(const Battle &battle, int corps)
{
    std::vector<int> units;
    for (int unit = 0; unit < countOf(battle.units); ++unit) {
        if (!isInPlayersHand(battle, unit) || (corps >= 0 && battle.units[unit].corps != corps))
            continue;
        if (const TroopFactors &factors = battle.factors(battle.basesOf(unit).front());
            !factors.heavyGuns && !factors.is(TroopTrait::Baggage))
            units.push_back(unit);
    }
    return units;
}

std::vector<std::vector<int>> bodiesOf(const Battle &battle)
{
    std::vector<std::vector<int>> bodies;
    for (int corps = -1; corps < countOf(battle.corps); ++corps)
        bodies.push_back(bodyOf(battle, corps));
    for (int unit = 0; unit < countOf(battle.units); ++unit)
        if (isInPlayersHand(battle, unit))
            bodies.push_back({unit});
    for (const Group &group : groupsOf(battle, Side::Own))
        if (isInPlayersHand(battle, battle[group.bases.front()].unit))
            bodies.push_back(unitsIn(battle, group.bases));
    std::erase(bodies, std::vector<int>());
    std::ranges::sort(bodies);
    bodies.erase(std::ranges::unique(bodies).begin(), bodies.end());
    return bodies;
}

void giveGoal(Battle &battle, std::span<const int> units, Square offset, int foe)
{
    const bool attacks = isOnField(battle, foe) && battle.units[foe].side == Side::Enemy;
    const Square from = attacks ? footprintOf(battle, foe).middle() : Square{};
    offset = {std::clamp(offset.x, -battle.size.x, battle.size.x), std::clamp(offset.y, -battle.size.y, battle.size.y)};
    for (const int unit : units)
        battle.units[unit].goal =
            attacks || offset != Square{}
                ? std::optional(FieldGoal{footprintOf(battle, unit).middle() + offset - from, attacks ? foe : -1})
                : std::nullopt;
    if (attacks)
        battle.units[std::ranges::min(units, {}, [&](int unit) { return squared(battle.units[unit].goal->at); })]
            .goal->at = {};
}

Square destinationOf(const Battle &battle, int unit)
{
    const FieldGoal &goal = *battle.units[unit].goal;
    const Footprint own = footprintOf(battle, unit);
    const Square place =
        goal.foe < 0 ? goal.at : goal.at + footprintOf(battle, isOnField(battle, goal.foe) ? goal.foe : unit).middle();
    // All of it must fit on the field.
    const Square low = own.middle() - own.low;
    const Square high = battle.size - Square{1, 1} - (own.high - own.middle());
    return {std::clamp(place.x, low.x, high.x), std::clamp(place.y, low.y, high.y)};
}

std::optional<GroupMove> nextMoveToGoal(Battle &battle, std::span<const int> units)
{
    std::map<int, Course> courses;
    for (const int unit : units)
        if (const auto &goal = battle.units[unit].goal;
            goal && isOnField(battle, unit) && isFree(battle, unit) && (goal->foe < 0 || isOnField(battle, goal->foe)))
            courses.emplace(unit, Course(battle, unit));
    if (courses.empty())
        return std::nullopt;
    Progress greatest;
    std::optional<GroupMove> best;
    for (const Group &group : groupsOf(battle, Side::Own)) {
        if (!std::ranges::all_of(group.bases, [&](BaseId id) { return courses.contains(battle[id].unit); }))
            continue;
        if (auto charge = group.kind == GroupKind::Regiment ? chargeForGoal(battle, group) : std::nullopt)
            return charge;
        considerMarches(battle, group, courses, greatest, best);
    }
    return best;
}

std::vector<int> rehearseGoals(Battle &battle, std::span<const int> units)
{
    std::vector<int> chargers;
    while (const std::optional<GroupMove> next = nextMoveToGoal(battle, units)) {
        const MoveCost cost = *costOf(battle, next->bases, next->move);
        if (cost.charge)
            chargers.push_back(battle[next->bases.front()].unit);
        payForOrder(battle, next->bases, cost.pips);
        carry(battle, next->bases, next->move);
    }
    return chargers;
}

void settleGoals(Battle &battle, Umpire &umpire)
{
    for (int unit = 0; unit < countOf(battle.units); ++unit) {
        std::optional<FieldGoal> &goal = battle.units[unit].goal;
        if (!goal)
            continue;
        if (!isOnField(battle, unit) || battle.isEngaged(unit) || (goal->foe >= 0 && !isOnField(battle, goal->foe))) {
            goal.reset();
        } else if (goal->foe >= 0 ? bearsOn(battle, unit, goal->foe)
                                  : Course(battle, unit).endsAt(footprintOf(battle, unit))) {
            goal.reset();
            // The player is told when the last of a corps is there.
            if (std::ranges::none_of(battle.units, [&](const Unit &other) {
                    return other.goal && other.corps == battle.units[unit].corps;
                })) {
                umpire.say(said::goalReached, {.regiment = unitLabel(battle, unit)});
                battle.waiting.reset();
            }
        }
    }
}

bool isStillQuiet(Battle &battle, Umpire &umpire)
{
    constexpr int boundsInAMove = 2;
    if (!battle.waiting)
        return false;
    for (int unit = 0; unit < countOf(battle.units); ++unit) {
        const std::optional<FieldGoal> &goal = battle.units[unit].goal;
        if (isInPlayersHand(battle, unit) && isFree(battle, unit) && (!goal || goal->foe < 0)
            && chargeOn(battle, battle.standing(unit), -1)) {
            umpire.say(said::mayCharge, {.regiment = unitLabel(battle, unit)});
            battle.waiting.reset();
        }
    }
    if (battle.waiting && battle.bound - *battle.waiting > boundsInAMove) {
        umpire.say(said::nobodyStirs);
        battle.waiting.reset();
    }
    return battle.waiting.has_value();
}

} // namespace scoutmaster
