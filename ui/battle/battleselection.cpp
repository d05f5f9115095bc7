#include "ui/battle/battleselection.h"

#include "core/battle/deployment.h"

namespace scoutmaster {

BattleSelection BattleSelection::of(const Battle &battle, const Prompt *prompt, BaseId grip, GroupKind kind)
{
    if (!grip || grip.index() >= battle.bases.size() || battle[grip].routed || battle[grip].side != Side::Own
        || !prompt)
        return {};
    BattleSelection selection{grip, battle[grip].facing, {grip}, {}};
    const auto collect = [&](Verb verb, int item) {
        std::ranges::copy_if(prompt->options, std::back_inserter(selection.moves),
                             [&](const Option &option) { return option.verb == verb && option.item == item; });
    };
    if (prompt->kind == PromptKind::Deploy) {
        selection.bases = basesOfUnit(battle, battle[grip].unit);
        collect(Verb::Deploy, battle[grip].unit);
    } else if (prompt->kind == PromptKind::BattleOrders) {
        // Larger groups come first.
        const std::vector<Group> groups = groupsOf(battle, Side::Own);
        const auto group = std::ranges::find_if(groups, [&](const Group &each) {
            return each.kind >= kind && std::ranges::binary_search(each.bases, grip);
        });
        if (group != groups.end()) {
            selection.bases = group->bases;
            collect(Verb::Advance, static_cast<int>(group - groups.begin()));
        }
    }
    return selection;
}

std::optional<Option> BattleSelection::moveBy(Square offset, int slack) const
{
    std::optional<Option> best;
    const auto rank = [&](const Option &option) {
        return std::pair(squared(option.square - offset), option.facing != facing);
    };
    for (const Option &option : moves)
        if (option.square != Square{} && offset != Square{} && rank(option).first <= slack * slack
            && (!best || rank(option) < rank(*best)))
            best = option;
    return best;
}

std::optional<Option> BattleSelection::turnTo(Facing wanted) const
{
    const auto found = std::ranges::find_if(
        moves, [wanted](const Option &option) { return option.square == Square{} && option.facing == wanted; });
    return found == moves.end() ? std::nullopt : std::optional(*found);
}

} // namespace scoutmaster
