#include "core/battle/commander/commander.h"
#include "core/battle/commander/ideas.h"
#include "core/battle/commander/plans.h"
#include "core/battle/deployment.h"
#include "core/battle/orders.h"
#include "core/battle/setpiece/setpiece.h"

namespace scoutmaster {

namespace {

/// An earlier order may have used its pips, its bases or its ground.
bool stillHolds(const Battle &battle, const Idea &idea)
{
    const int unit = battle[idea.bases.front()].unit;
    if (idea.worth <= 0)
        return false;
    if (!idea.move)
        return idea.array ? mayReform(battle, unit, *idea.array) : mayRally(battle, unit);
    if (std::ranges::any_of(idea.bases, [&](BaseId id) { return battle[id].routed; })
        || !std::ranges::all_of(unitsIn(battle, idea.bases), [&](int each) { return isFree(battle, each); }))
        return false;
    const std::optional<MoveCost> cost = costOf(battle, idea.bases, *idea.move);
    return cost && cost->charge == idea.cost.charge && cost->passes == idea.cost.passes
           && battle.corps[battle.units[unit].corps].affords(cost->pips);
}

void postCommander(Battle &battle, int corps)
{
    const BaseId middle = middleOfCorps(battle, corps, [&](const Base &base) { return battle.cohesionLeft(base) > 1; });
    if (middle && mayJoin(battle, battle[middle]))
        joinCommander(battle, middle);
}

void carryOut(Battle &battle, Umpire &umpire, const Idea &idea)
{
    const int unit = battle[idea.bases.front()].unit;
    if (idea.move) {
        moveOnPips(battle, umpire, idea.bases, *idea.move);
    } else if (idea.array) {
        reformOnPips(battle, unit, *idea.array);
    } else {
        payForRally(battle, unit);
        rallyAndTell(battle, umpire, unit);
    }
}

} // namespace

std::optional<GroupMove> bestMoveFor(Battle &battle, int unit, bool standsFast)
{
    const Unit &body = battle.units[unit];
    for (const Idea &idea : ideasFor(battle, body.corps, marksFor(battle, body.side), {.standsFast = standsFast}, unit))
        if (idea.move && stillHolds(battle, idea))
            return GroupMove{idea.bases, *idea.move};
    return std::nullopt;
}

void command(Battle &battle, Umpire &umpire, Side side, bool delegatedOnly, Generalship generalship)
{
    std::vector<Mark> marks;
    for (int corps = 0; corps < countOf(battle.corps); ++corps) {
        const Corps &state = battle.corps[corps];
        if (state.side != side || state.pips == 0 || (delegatedOnly && !state.delegated))
            continue;
        postCommander(battle, corps);
        if (marks.empty())
            marks = marksFor(battle, side);
        Handling handling =
            Handling::of(generalship == Generalship::Cunning ? state.script : scriptByPlan(battle, state));
        handling.counterattacks =
            generalship == Generalship::Plain
            && std::ranges::any_of(battle.bases, [](const Base &base) { return base.foughtIn > 0; });
        // Two passes, since one regiment's move may clear the way for another's.
        for (int pass = 0, moves = 1; pass < 2 && moves > 0 && state.pips > 0; ++pass) {
            moves = 0;
            for (const Idea &idea : ideasFor(battle, corps, marks, handling)) {
                if (state.pips > 0 && stillHolds(battle, idea)) {
                    carryOut(battle, umpire, idea);
                    moves += idea.move ? 1 : 0;
                }
            }
        }
    }
}

} // namespace scoutmaster
