// Which regiments can go together.
#include "core/battle/movement.h"

namespace scoutmaster {

namespace {

/// Joins regiments that stand shoulder to shoulder.
std::vector<Group> linesOf(const Battle &battle, const std::vector<Group> &regiments)
{
    std::vector<int> regimentOf(battle.bases.size(), -1);
    for (int i = 0; i < countOf(regiments); ++i)
        for (const BaseId id : regiments[i].bases)
            regimentOf[id.index()] = battle.is(battle[id], TroopTrait::Artillery) ? -1 : i;
    std::vector<bool> joined(regiments.size());
    std::vector<Group> lines;
    for (int first = 0; first < countOf(regiments); ++first) {
        if (joined[first] || regimentOf[regiments[first].bases.front().index()] < 0)
            continue;
        joined[first] = true;
        Group line{GroupKind::Line, regiments[first].bases};
        for (std::size_t next = 0; next < line.bases.size(); ++next) {
            const Base &base = battle[line.bases[next]];
            for (const int hand : {-2, 2}) {
                const Base *beside = battle.baseAt(base.at + stepOf(turned(base.facing, hand)));
                const int regiment = beside && beside->facing == base.facing ? regimentOf[beside->id.index()] : -1;
                if (regiment >= 0 && !joined[regiment]) {
                    joined[regiment] = true;
                    std::ranges::copy(regiments[regiment].bases, std::back_inserter(line.bases));
                }
            }
        }
        if (line.bases.size() > regiments[first].bases.size()) {
            std::ranges::sort(line.bases);
            lines.push_back(std::move(line));
        }
    }
    return lines;
}

/// Every run of two or more neighbours, short of the whole. A very long line has only the short runs, and those from
/// its ends.
void addPartsOf(const Battle &battle, const Group &line, std::vector<Group> &groups)
{
    constexpr int longestInnerPart = 6;
    constexpr int mostRegiments = 30;
    std::vector<int> units = unitsIn(battle, line.bases);
    const Square right = stepOf(turned(battle[line.bases.front()].facing, 2));
    std::ranges::stable_sort(
        units, {}, [&](int unit) { return dot(Footprint::of(battle, battle.standing(unit)).middle(), right); });
    const int count = countOf(units);
    for (int length = 2; length < count && count <= mostRegiments; ++length) {
        for (int first = 0; first + length <= count; ++first) {
            if (length > longestInnerPart && first > 0 && first + length < count)
                continue;
            Group &part = groups.emplace_back(Group{GroupKind::Line, {}});
            std::ranges::copy_if(line.bases, std::back_inserter(part.bases), [&](BaseId id) {
                return std::ranges::count(std::span(units).subspan(first, length), battle[id].unit) > 0;
            });
        }
    }
}

void addPartsOf(const Battle &battle, int unit, std::vector<Group> &groups)
{
    if (!isFree(battle, unit))
        return;
    const std::ptrdiff_t first = std::ssize(groups);
    for (const Base &base : battle.basesOf(unit)) {
        if (base.routed)
            continue;
        auto group = std::find_if(groups.begin() + first, groups.end(),
                                  [&](const Group &each) { return battle[each.bases.front()].facing == base.facing; });
        if (group == groups.end()) {
            group = groups.insert(group, Group());
            group->bases.reserve(battle.units[unit].baseCount);
        }
        group->bases.push_back(base.id);
    }
}

} // namespace

bool isFree(const Battle &battle, int unit)
{
    return battle.units[unit].bearing == Bearing::Formed && battle.units[unit].actions != 0
           && std::ranges::none_of(battle.basesOf(unit), [&](const Base &base) {
                  return !base.routed && (base.ordered || battle.inMelee(base));
              });
}

std::vector<Group> partsOfRegiment(const Battle &battle, int unit)
{
    std::vector<Group> parts;
    addPartsOf(battle, unit, parts);
    return parts;
}

std::vector<Group> formationsOf(const Battle &battle, int corps)
{
    std::vector<Group> regiments;
    regiments.reserve(battle.units.size() / 2);
    for (int unit = 0; unit < countOf(battle.units); ++unit)
        if (battle.units[unit].corps == corps)
            addPartsOf(battle, unit, regiments);
    if (regiments.size() < 2)
        return regiments;
    std::vector<Group> formations = linesOf(battle, regiments);
    std::ranges::move(regiments, std::back_inserter(formations));
    return formations;
}

std::vector<Group> groupsOf(const Battle &battle, Side side)
{
    std::vector<Group> groups;
    for (int corps = 0; corps < countOf(battle.corps); ++corps)
        if (battle.corps[corps].side == side)
            std::ranges::move(formationsOf(battle, corps), std::back_inserter(groups));
    std::vector<Group> parts;
    for (const Group &group : groups)
        if (group.kind == GroupKind::Line)
            addPartsOf(battle, group, parts);
    std::ranges::move(parts, std::back_inserter(groups));
    return groups;
}

std::vector<int> unitsIn(const Battle &battle, std::span<const BaseId> bases)
{
    std::vector<int> units;
    for (const BaseId id : bases)
        if (units.empty() || units.back() != battle[id].unit)
            units.push_back(battle[id].unit);
    return units;
}

} // namespace scoutmaster
