#include "ui/views/battle/battleselection.h"
#include "core/base/umpire/options.h"
#include "core/battle/commander/goals.h"

namespace scoutmaster {
namespace {

/// The position of the narrowest group that holds both bases, or of the widest that holds the grip. -1 for none.
int groupHolding(const std::vector<Group> &groups, BaseId grip, BaseId upTo, bool widest)
{
    const auto drawback = [&](const Group &group) {
        return std::pair(upTo && !std::ranges::binary_search(group.bases, upTo),
                         widest ? -countOf(group.bases) : countOf(group.bases));
    };
    int best = -1;
    for (int i = 0; i < countOf(groups); ++i)
        if (std::ranges::binary_search(groups[i].bases, grip)
            && (best < 0 || drawback(groups[i]) < drawback(groups[best])))
            best = i;
    return best;
}

} // namespace

BattleSelection BattleSelection::of(const Battle &battle, const Prompt *prompt, BaseId grip, Grasp grasp, BaseId upTo)
{
    if (!grip || grip.index() >= battle.bases.size() || battle[grip].routed || battle[grip].side != Side::Own
        || !prompt)
        return {};
    const int unit = battle[grip].unit;
    BattleSelection selection{grip, battle[grip].facing, battle.standing(unit), {}};
    const auto collect = [&](OptionKind<int> verb, int item) {
        std::ranges::copy_if(prompt->options, std::back_inserter(selection.moves),
                             [&](const Option &option) { return option.verb == verb.verb && verb.of(option) == item; });
    };
    if (prompt->kind == PromptKind::Deploy)
        collect(option::deploy, unit);
    if (prompt->kind != PromptKind::BattleOrders)
        return selection;

    const std::vector<int> wide =
        grasp < Grasp::Wing ? std::vector<int>() : bodyOf(battle, grasp == Grasp::Wing ? battle.units[unit].corps : -1);
    const std::vector<Group> groups = groupsOf(battle, Side::Own);
    if (wide.size() > 1 && std::ranges::count(wide, unit) > 0) {
        selection.bases.clear();
        for (const int each : wide)
            std::ranges::copy(battle.standing(each), std::back_inserter(selection.bases));
    } else if (const int group = groupHolding(groups, grip, upTo, grasp == Grasp::Line && !upTo); group >= 0) {
        selection.bases = groups[group].bases;
        collect(option::advance, group);
    }
    const std::vector<std::vector<int>> bodies = bodiesOf(battle);
    if (const auto body = std::ranges::find(bodies, unitsIn(battle, selection.bases)); body != bodies.end())
        selection.body = static_cast<int>(body - bodies.begin());
    return selection;
}

Square BattleSelection::gripAfter(const Battle &battle, const Option &move) const
{
    return move.verb == Verb::Deploy ? battle[grip].at + move.square
                                     : squareAfter(battle, bases, grip, {move.facing, move.square});
}

std::optional<Option> BattleSelection::moveTo(const Battle &battle, Square square) const
{
    const Base *target = battle.enemyAt(square, Side::Own);
    const auto suits = [&](const Option &move) {
        if (!target)
            return move.square != Square{} && gripAfter(battle, move) == square;
        return move.verb == Verb::Advance && std::ranges::any_of(bases, [&](BaseId id) {
                   const Base *met =
                       battle.baseAt(squareAfter(battle, bases, id, {move.facing, move.square}) + stepOf(move.facing));
                   return met && met->unit == target->unit && !isDiagonal(move.facing);
               });
    };
    const auto drawback = [&](const Option &move) {
        return std::pair(move.facing != facing, squared(gripAfter(battle, move) - square));
    };
    std::optional<Option> best;
    for (const Option &move : moves)
        if (square != battle[grip].at && suits(move) && (!best || drawback(move) < drawback(*best)))
            best = move;
    return best;
}

std::optional<Option> BattleSelection::orderFor(const Battle &battle, Square square) const
{
    if (const std::optional<Option> move = moveTo(battle, square))
        return move;
    if (body < 0 || square == battle[grip].at
        || std::ranges::all_of(unitsIn(battle, bases), [&](int unit) { return battle.isEngaged(unit); }))
        return std::nullopt;
    const Base *foe = battle.enemyAt(square, Side::Own);
    return option::goal(body, foe ? foe->unit : -1, square - battle[grip].at);
}

std::optional<Option> BattleSelection::halt(const Battle &battle) const
{
    const auto hasGoal = [&](BaseId id) { return battle.units[battle[id].unit].goal.has_value(); };
    return body >= 0 && std::ranges::any_of(bases, hasGoal) ? std::optional(option::goal(body, -1)) : std::nullopt;
}

Obstacle BattleSelection::obstacleBefore(const Battle &battle, Square square) const
{
    const Square way = square - battle[grip].at;
    const bool charges = battle.enemyAt(square, Side::Own) != nullptr;
    // The way that he is pulling them.
    const Facing heading = dot(way, stepOf(facing)) >= std::abs(dot(way, stepOf(turned(facing, 2))))
                                   || dot(way, stepOf(turned(facing, 2))) == 0
                               ? facing
                               : std::ranges::max(fourWays, {}, [&](Facing each) { return dot(way, stepOf(each)); });
    Move move{heading, square - squareAfter(battle, bases, grip, {heading, {}})};
    const auto overlaps = [&](BaseId id) { return battle.enemyAt(squareAfter(battle, bases, id, move), Side::Own); };
    while (charges && dot(move.offset, stepOf(heading)) > 0 && std::ranges::any_of(bases, overlaps))
        move.offset = move.offset - stepOf(heading);
    if (std::max(std::abs(move.offset.x), std::abs(move.offset.y))
        > reachOf(battle, {&grip, 1}) + battle.paces().passage)
        return Obstacle::TooFar;
    return obstacleTo(battle, bases, move).value_or(Obstacle::Sideways);
}

std::optional<Option> BattleSelection::turnTo(Facing wanted) const
{
    const auto found = std::ranges::find_if(moves, [wanted](const Option &option) {
        return option.verb == Verb::Advance && option.square == Square{} && option.facing == wanted;
    });
    return found == moves.end() ? std::nullopt : std::optional(*found);
}

} // namespace scoutmaster
