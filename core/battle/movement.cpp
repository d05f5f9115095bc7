#include "core/battle/movement.h"

#include <algorithm>

namespace scoutmaster {
namespace {

bool pinnedAt(const Battle &battle, Side side, Square at, Square forward)
{
    return !battle.baseAt(at + forward) && battle.enemyAt(at + forward * 2, side);
}

bool backsAMelee(const Battle &battle, const Base &base)
{
    const Base *ahead = battle.baseAt(base.at + stepOf(base.facing));
    return ahead && ahead->unit == base.unit && battle.inMelee(*ahead);
}

/// One way of making a move: its sidesteps come first or last.
struct Path {
    Square forward;
    Square aside;
    int steps = 0;
    int sidesteps = 0;
    bool sidestepsFirst = true;

    bool sidestepsAt(int step) const { return sidestepsFirst ? step < sidesteps : step >= steps - sidesteps; }
};

/// What the base pays to walk the path, or none if it is blocked.
std::optional<int> walk(const Battle &battle, std::span<const BaseId> group, const Base &base, const Path &path)
{
    Square at = base.at;
    int cost = 0;
    for (int step = 0; step < path.steps; ++step) {
        const bool sidestep = path.sidestepsAt(step);
        if (sidestep && (battle.enemyAt(at + path.forward, base.side) || pinnedAt(battle, base.side, at, path.forward)))
            return std::nullopt;
        at = at + path.forward + (sidestep ? path.aside : Square{});
        if (!battle.contains(at))
            return std::nullopt;
        const Base *other = battle.baseAt(at);
        if (other && !std::ranges::binary_search(group, other->id)
            && (other->side != base.side || !battle.profile(base).light || step + 1 == path.steps))
            return std::nullopt;
        cost += squareCost(battle, base, at);
    }
    return cost;
}

std::optional<MoveCost> costAlong(const Battle &battle, std::span<const BaseId> group, const Move &move,
                                  const Path &path, bool retiring)
{
    MoveCost cost;
    bool needsFastSquare = false;
    for (const BaseId id : group) {
        const Base &base = battle[id];
        const Profile &profile = battle.profile(base);
        const bool turns = move.facing != base.facing;
        const std::optional<int> walked = walk(battle, group, base, path);
        if (!walked || (turns && isPinned(battle, base)))
            return std::nullopt;
        const int distance = *walked + (turns || retiring ? profile.turn : 0);
        cost.distance = std::max(cost.distance, distance);
        // However bad the going, there is always time for one turn or one square.
        const int allowance = profile.move + base.extraMove;
        if (distance > allowance && path.steps > (turns ? 0 : 1)) {
            if (distance > allowance + 1 || base.troops.grade != Grade::Fast)
                return std::nullopt;
            needsFastSquare = true;
        }
        if (!isDiagonal(move.facing) && battle.enemyAt(base.at + move.offset + stepOf(move.facing), base.side)) {
            if (base.troops.type == TroopType::Guns || base.troops.type == TroopType::Baggage)
                return std::nullopt;
            cost.charge = true;
        }
    }
    return needsFastSquare && !cost.charge ? std::nullopt : std::optional(cost);
}

/// Joins regiments that stand shoulder to shoulder.
std::vector<Group> linesOf(const Battle &battle, const std::vector<Group> &regiments)
{
    std::vector<int> regimentOf(battle.bases.size(), -1);
    for (int i = 0; i < countOf(regiments); ++i)
        for (const BaseId id : regiments[i].bases)
            regimentOf[id.index()] = battle[id].troops.type == TroopType::Guns ? -1 : i;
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

} // namespace

bool isFree(const Battle &battle, const Base &base)
{
    return !base.routed && !base.ordered && !battle.inMelee(base);
}

std::vector<Group> formationsOf(const Battle &battle, int corps)
{
    std::vector<Group> regiments;
    for (const Base &base : battle.bases) {
        if (battle.corpsOf(base) != corps || !isFree(battle, base) || backsAMelee(battle, base))
            continue;
        // A unit's bases have consecutive ids, so its groups are the last few.
        auto group = regiments.rbegin();
        while (group != regiments.rend() && battle[group->bases.front()].unit == base.unit
               && battle[group->bases.front()].facing != base.facing)
            ++group;
        if (group != regiments.rend() && battle[group->bases.front()].unit == base.unit)
            group->bases.push_back(base.id);
        else
            regiments.push_back({GroupKind::Regiment, {base.id}});
    }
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
    for (const Base &base : battle.bases)
        if (base.side == side && isFree(battle, base))
            groups.push_back({GroupKind::Base, {base.id}});
    return groups;
}

std::optional<MoveCost> costOf(const Battle &battle, std::span<const BaseId> group, const Move &move)
{
    const Base &first = battle[group.front()];
    const bool stays = move.offset == Square{};
    if ((stays && move.facing == first.facing)
        || (isDiagonal(move.facing) && (!stays || first.troops.type != TroopType::Guns)))
        return std::nullopt;
    const Square right = stepOf(turned(move.facing, 2));
    const int ahead = dot(move.offset, stepOf(move.facing));
    const int aside = dot(move.offset, right);
    const bool retiring = ahead < 0;
    if (retiring ? aside != 0 || move.facing != first.facing : std::abs(aside) > ahead)
        return std::nullopt;

    Path path{stepOf(move.facing) * (retiring ? -1 : 1), right * (aside < 0 ? -1 : 1), std::abs(ahead),
              std::abs(aside)};
    std::optional<MoveCost> cost = costAlong(battle, group, move, path, retiring);
    if (!cost && path.sidesteps > 0 && path.sidesteps < path.steps) {
        path.sidestepsFirst = false;
        cost = costAlong(battle, group, move, path, retiring);
    }
    if (cost) {
        const bool aims = stays && (move.facing == turned(first.facing, 1) || move.facing == turned(first.facing, -1));
        cost->hauls = isHeavyGuns(first.troops) && !aims;
        cost->pips = pipsToReach(battle, group) + (cost->hauls ? 1 : 0);
    }
    return cost;
}

std::vector<Move> legalMoves(const Battle &battle, std::span<const BaseId> group)
{
    const Base &first = battle[group.front()];
    const int pips = battle.corps[battle.corpsOf(first)].pips;
    std::vector<Move> moves;
    if (pips < pipsToReach(battle, group))
        return moves;
    const int reach = battle.profile(first).move + first.extraMove + 1;
    for (const Facing facing : allOf<Facing>()) {
        for (int ahead = facing == first.facing ? -reach : 0; ahead <= (isDiagonal(facing) ? 0 : reach); ++ahead) {
            for (int aside = -std::max(0, ahead); aside <= std::max(0, ahead); ++aside) {
                const Move move{facing, stepOf(facing) * ahead + stepOf(turned(facing, 2)) * aside};
                if (const auto cost = costOf(battle, group, move); cost && cost->pips <= pips)
                    moves.push_back(move);
            }
        }
    }
    return moves;
}

int squareCost(const Battle &battle, const Base &base, Square square)
{
    const Going going = battle.patch(square).going;
    if (going == Going::Open)
        return 1;
    const Profile &profile = battle.profile(base);
    const bool onFoot = profile.troopClass == TroopClass::Foot && !profile.movesAsHorse;
    if (going == Going::Rough)
        return onFoot && base.troops.type != TroopType::Pikes ? 1 : 2;
    return base.troops.type == TroopType::Skirmishers ? 1 : onFoot ? 2 : 3;
}

int pipsToReach(const Battle &battle, std::span<const BaseId> group)
{
    const BaseId commander = battle.corps[battle.corpsOf(battle[group.front()])].commander;
    const int reach = battle.rules().value(TableId::Command, "command_reach");
    const auto near = [&](BaseId id) { return squared(battle[id].at - battle[commander].at) <= reach * reach; };
    return commander && std::ranges::any_of(group, near) ? 1 : 2;
}

bool isPinned(const Battle &battle, const Base &base)
{
    return !isDiagonal(base.facing) && pinnedAt(battle, base.side, base.at, stepOf(base.facing));
}

} // namespace scoutmaster
