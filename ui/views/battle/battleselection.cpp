#include "ui/views/battle/battleselection.h"
#include "core/base/umpire/options.h"

namespace scoutmaster {

BattleSelection BattleSelection::of(const Battle &battle, const Prompt *prompt, BaseId grip, GroupKind kind,
                                    BaseId upTo)
{
    if (!grip || grip.index() >= battle.bases.size() || battle[grip].routed || battle[grip].side != Side::Own
        || !prompt)
        return {};
    BattleSelection selection{grip, battle[grip].facing, battle.standing(battle[grip].unit), {}};
    const auto collect = [&](OptionKind<int> verb, int item) {
        std::ranges::copy_if(prompt->options, std::back_inserter(selection.moves),
                             [&](const Option &option) { return option.verb == verb.verb && verb.of(option) == item; });
    };
    if (prompt->kind == PromptKind::Deploy)
        collect(option::deploy, battle[grip].unit);
    if (prompt->kind != PromptKind::BattleOrders)
        return selection;

    const std::vector<Group> groups = groupsOf(battle, Side::Own);
    const auto drawback = [&](const Group &group) {
        const bool widest = kind == GroupKind::Line && !upTo;
        return std::pair(upTo && !std::ranges::binary_search(group.bases, upTo),
                         widest ? -countOf(group.bases) : countOf(group.bases));
    };
    for (int i = 0; i < countOf(groups); ++i)
        if (std::ranges::binary_search(groups[i].bases, grip)
            && (selection.group < 0 || drawback(groups[i]) < drawback(groups[selection.group])))
            selection.group = i;
    if (selection.group >= 0) {
        selection.bases = groups[selection.group].bases;
        collect(option::advance, selection.group);
    }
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
        > reachOf(battle, battle[grip]) + battle.rules().value(TableId::Bodies, "passage"))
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
