#include "core/battle/movement.h"
#include <variant>

namespace scoutmaster {

namespace {

using Judgment = std::variant<MoveCost, Obstacle>;

bool pinnedAt(const Battle &battle, Side side, Square at, Square forward)
{
    return !battle.baseAt(at + forward) && battle.enemyAt(at + forward * 2, side);
}

/// Guns turn where they stand, and others wheel. A body of both does as its first base does, or they would collide.
bool pivots(const Battle &battle, std::span<const BaseId> group)
{
    return battle.is(battle[group.front()], TroopTrait::Artillery);
}

/// An encounter gives two actions in its place.
int marchBonusOf(const Battle &battle, const Base &base)
{
    const bool marches = battle.drill(base).marches && !battle.factors(base).movesAsHorse && !battle.isEncounter();
    return marches ? battle.paces().marchBonus : 0;
}

/// One way of making a move: its sidesteps come first or last.
struct Path {
    Square forward;
    Square aside;
    int steps = 0;
    int sidesteps = 0;
    bool sidestepsFirst = true;
    bool throughFriends = false;

    bool sidestepsAt(int step) const { return sidestepsFirst ? step < sidesteps : step >= steps - sidesteps; }
};

/// A group, and a move that it is asked to make.
class Attempt
{
public:
    Attempt(const Battle &battle, std::span<const BaseId> group, const Move &move)
        : m_battle(battle),
          m_group(group),
          m_move(move),
          m_first(battle[group.front()]),
          m_turns(move.facing != m_first.facing),
          m_guns(pivots(battle, group)),
          m_from(m_turns ? Footprint::of(battle, group) : Footprint())
    {
    }

    Judgment judge() const
    {
        const bool stays = m_move.offset == Square{};
        const Square right = stepOf(turned(m_move.facing, 2));
        const int ahead = dot(m_move.offset, stepOf(m_move.facing));
        const int aside = dot(m_move.offset, right);
        if ((stays && !m_turns) || (isDiagonal(m_move.facing) && (!stays || !m_guns))
            || (ahead < 0 ? aside != 0 || m_turns : std::abs(aside) > ahead))
            return Obstacle::Sideways;
        if (m_turns && m_first.unit != m_battle[m_group.back()].unit)
            return Obstacle::LineCannotTurn;

        Path path{stepOf(m_move.facing) * (ahead < 0 ? -1 : 1), right * (aside < 0 ? -1 : 1), std::abs(ahead),
                  std::abs(aside)};
        Judgment verdict = along(path);
        if (const Obstacle *obstacle = std::get_if<Obstacle>(&verdict)) {
            path.sidestepsFirst = false;
            path.throughFriends = aside == 0 && !m_turns && *obstacle == Obstacle::Friends;
            if (path.throughFriends || (path.sidesteps > 0 && path.sidesteps < path.steps))
                verdict = along(path);
        }
        if (MoveCost *cost = std::get_if<MoveCost>(&verdict)) {
            const bool aims =
                stays && (m_move.facing == turned(m_first.facing, 1) || m_move.facing == turned(m_first.facing, -1));
            cost->hauls = m_battle.factors(m_first).heavyGuns && !aims;
            cost->pips = pipsToReach(m_battle, m_group) + (cost->hauls ? 1 : 0) + (cost->passes ? 1 : 0);
        }
        return verdict;
    }

private:
    bool isOther(const Base *base) const
    {
        // Most groups are a run of ids with no gap.
        return base
               && (base->id < m_group.front() || m_group.back() < base->id
                   || (m_group.back().value - m_group.front().value >= countOf(m_group)
                       && !std::ranges::binary_search(m_group, base->id)));
    }

    /// What the base pays to walk the path from there, or what stops it.
    std::variant<int, Obstacle> walk(const Base &base, Square at, const Path &path) const
    {
        int cost = 0;
        // A wheel may brush past friends, if the regiment then marches clear of them.
        for (int step = m_turns ? -1 : 0; step < path.steps; ++step) {
            if (step >= 0) {
                const bool sidestep = path.sidestepsAt(step);
                if (sidestep
                    && (m_battle.enemyAt(at + path.forward, base.side)
                        || pinnedAt(m_battle, base.side, at, path.forward)))
                    return Obstacle::Pinned;
                at = at + path.forward + (sidestep ? path.aside : Square{});
            }
            if (!m_battle.contains(at))
                return Obstacle::Edge;
            if (const Base *other = m_battle.baseAt(at); isOther(other)) {
                if (other->side != base.side)
                    return Obstacle::Enemy;
                const bool opensRanks =
                    path.throughFriends && m_battle.drill(*other).mobile && !m_battle.isEngaged(other->unit);
                if (step + 1 == path.steps || (step >= 0 && !opensRanks && !m_battle.is(base, TroopTrait::Light)))
                    return Obstacle::Friends;
            }
            cost += step >= 0 ? squareCost(m_battle, base, at) : 0;
        }
        return cost;
    }

    bool isAheadOf(const Base &enemy) const
    {
        return std::ranges::any_of(
            m_group, [&](BaseId id) { return dot(m_battle[id].at - enemy.at, stepOf(enemy.facing)) > 0; });
    }

    /// A passage ends as soon as the regiment is clear.
    bool wouldBeClearSooner(const Path &path) const
    {
        return std::ranges::none_of(m_group, [&](BaseId id) {
            return isOther(m_battle.baseAt(m_battle[id].at + m_move.offset - path.forward));
        });
    }

    bool marchesUnopposed() const
    {
        const Footprint from = Footprint::of(m_battle, m_group);
        const int distance = m_battle.paces().marchDistance;
        return !isEnemyWithin(m_battle, m_first.side, from, distance)
               && !isEnemyWithin(m_battle, m_first.side, {from.low + m_move.offset, from.high + m_move.offset},
                                 distance);
    }

    Judgment along(const Path &path) const
    {
        const bool retiring = dot(m_move.offset, stepOf(m_move.facing)) < 0;
        const bool wheels = m_turns && !m_guns && m_move.facing != turned(m_first.facing, 4);
        const int wheel = wheels ? m_from.files() / m_battle.paces().filesAUd : 0;
        const int passage = path.throughFriends ? m_battle.paces().passage : 0;
        MoveCost cost{.passes = path.throughFriends};
        bool overLong = false;
        bool couldBeFast = true;
        bool couldBeMarch = true;
        for (const BaseId id : m_group) {
            const Base &base = m_battle[id];
            const TroopFactors &factors = m_battle.factors(base);
            if (!m_battle.drill(base).mobile)
                return Obstacle::Rooted;
            if (m_turns && isPinned(m_battle, base))
                return Obstacle::Pinned;
            const Square start = m_turns ? squareAfter(m_from, base.at, {m_move.facing, {}}, m_guns) : base.at;
            const std::variant<int, Obstacle> walked = walk(base, start, path);
            if (const Obstacle *obstacle = std::get_if<Obstacle>(&walked))
                return *obstacle;
            const int distance = std::get<int>(walked) + (m_turns || retiring ? factors.turn : 0) + wheel;
            cost.distance = std::max(cost.distance, distance);

            // However bad the going, there is always time for one turn or one square.
            const int allowance = factors.move + m_battle.drill(base).extraMove + base.extraMove + passage;
            if (distance > allowance && path.steps > (m_turns ? 0 : 1)) {
                const bool fast = base.troops.grade == Grade::Fast && distance == allowance + 1;
                const bool marches = distance <= allowance + marchBonusOf(m_battle, base);
                if (!fast && !marches)
                    return Obstacle::TooFar;
                couldBeFast = couldBeFast && fast;
                couldBeMarch = couldBeMarch && marches;
                overLong = true;
            }
            if (const Base *enemy = isDiagonal(m_move.facing)
                                        ? nullptr
                                        : m_battle.enemyAt(start + m_move.offset + stepOf(m_move.facing), base.side)) {
                if (factors.is(TroopTrait::Artillery) || factors.is(TroopTrait::Baggage) || path.throughFriends)
                    return Obstacle::NeverCharges;
                if (m_turns && enemy->facing != turned(m_move.facing, 4) && isAheadOf(*enemy))
                    return Obstacle::NotOnTheFlank;
                cost.charge = true;
            }
        }
        if ((overLong && !(cost.charge ? couldBeFast : couldBeMarch && marchesUnopposed()))
            || (path.throughFriends && wouldBeClearSooner(path)))
            return Obstacle::TooFar;
        return cost;
    }

    const Battle &m_battle;
    std::span<const BaseId> m_group;
    const Move &m_move;
    const Base &m_first;
    bool m_turns;
    bool m_guns;
    Footprint m_from;
};

} // namespace

Square squareAfter(const Footprint &from, Square at, const Move &move, bool guns)
{
    const bool right = move.facing == turned(from.facing, 2);
    if (guns || (!right && move.facing != turned(from.facing, -2)))
        return at + move.offset;
    // In half squares, since the middle may lie between two.
    const Square middle = from.low + from.high;
    const Square arm = at * 2 - middle;
    const Square swung = middle + (right ? Square{-arm.y, arm.x} : Square{arm.y, -arm.x});
    return Square{swung.x >> 1, swung.y >> 1} + move.offset;
}

Square squareAfter(const Battle &battle, std::span<const BaseId> group, BaseId base, const Move &move)
{
    return squareAfter(Footprint::of(battle, group), battle[base].at, move, pivots(battle, group));
}

void carry(Battle &battle, std::span<const BaseId> group, const Move &move)
{
    const Footprint from = Footprint::of(battle, group);
    std::vector<Square> squares(group.size());
    const bool guns = pivots(battle, group);
    std::ranges::transform(group, squares.begin(),
                           [&](BaseId id) { return squareAfter(from, battle[id].at, move, guns); });
    battle.place(group, squares, move.facing);
}

std::optional<MoveCost> costOf(const Battle &battle, std::span<const BaseId> group, const Move &move)
{
    const Judgment verdict = Attempt(battle, group, move).judge();
    return std::holds_alternative<MoveCost>(verdict) ? std::optional(std::get<MoveCost>(verdict)) : std::nullopt;
}

std::optional<Obstacle> obstacleTo(const Battle &battle, std::span<const BaseId> group, const Move &move)
{
    const Judgment verdict = Attempt(battle, group, move).judge();
    if (const Obstacle *obstacle = std::get_if<Obstacle>(&verdict))
        return *obstacle;
    return battle.corps[battle.corpsOf(battle[group.front()])].affords(std::get<MoveCost>(verdict).pips)
               ? std::nullopt
               : std::optional(Obstacle::Pips);
}

std::vector<Move> movesToTry(const Battle &battle, std::span<const BaseId> group)
{
    const Base &first = battle[group.front()];
    std::vector<Move> moves;
    if (!battle.corps[battle.corpsOf(first)].affords(pipsToReach(battle, group)))
        return moves;
    const int reach = reachOf(battle, group);
    const int furthest = reach + battle.paces().passage;
    moves.reserve(fourWays.size() * (furthest + 1) * (reach + 1));
    for (const Facing facing : allOf<Facing>()) {
        const bool straight = facing == first.facing;
        for (int ahead = straight ? -furthest : 0; ahead <= (isDiagonal(facing) ? 0
                                                             : straight         ? furthest
                                                                                : reach);
             ++ahead) {
            const int across = ahead > reach ? 0 : std::max(0, ahead);
            for (int aside = -across; aside <= across; ++aside)
                moves.push_back({facing, stepOf(facing) * ahead + stepOf(turned(facing, 2)) * aside});
        }
    }
    return moves;
}

std::vector<Move> legalMoves(const Battle &battle, std::span<const BaseId> group)
{
    std::vector<Move> moves = movesToTry(battle, group);
    std::erase_if(moves, [&](const Move &move) { return obstacleTo(battle, group, move).has_value(); });
    return moves;
}

std::optional<Move> chargeOn(const Battle &battle, std::span<const BaseId> group, int foe)
{
    std::optional<Move> best;
    std::ptrdiff_t most = 0;
    for (const Move &move : legalMoves(battle, group)) {
        const auto strikes = [&](BaseId id) {
            const Base *struck =
                battle.enemyAt(squareAfter(battle, group, id, move) + stepOf(move.facing), battle[id].side);
            return struck && (foe < 0 || struck->unit == foe) && !isDiagonal(move.facing);
        };
        if (const auto contacts = std::ranges::count_if(group, strikes); contacts > most) {
            most = contacts;
            best = move;
        }
    }
    return best;
}

int reachOf(const Battle &battle, std::span<const BaseId> group)
{
    int marching = std::numeric_limits<int>::max();
    int opposed = marching;
    for (const BaseId id : group) {
        const Base &base = battle[id];
        const int allowance = battle.factors(base).move + battle.drill(base).extraMove + base.extraMove;
        const int toCharge = base.troops.grade == Grade::Fast ? 1 : 0;
        marching = std::min(marching, allowance + std::max(toCharge, marchBonusOf(battle, base)));
        opposed = std::min(opposed, allowance + toCharge);
    }
    const bool marches = marching > opposed
                         && !isEnemyWithin(battle, battle[group.front()].side, Footprint::of(battle, group),
                                           battle.paces().marchDistance);
    return std::max(1, marches ? marching : opposed);
}

int squareCost(const Battle &battle, const Base &base, Square square)
{
    const Going going = battle.patch(square).going;
    if (going == Going::Open)
        return 1;
    const TroopFactors &factors = battle.factors(base);
    const bool onFoot = factors.troopClass == TroopClass::Foot && !factors.movesAsHorse;
    if (going == Going::Rough)
        return onFoot && !factors.is(TroopTrait::CloseOrder) ? 1 : 2;
    return battle.is(base, TroopTrait::OpenOrder) ? 1 : onFoot ? 2 : 3;
}

int pipsToReach(const Battle &battle, std::span<const BaseId> group)
{
    const BaseId commander = battle.corps[battle.corpsOf(battle[group.front()])].commander;
    const int reach = battle.paces().commandReach;
    const auto near = [&](BaseId id) { return squared(battle[id].at - battle[commander].at) <= reach * reach; };
    return commander && !battle[commander].routed && std::ranges::any_of(group, near) ? 1 : 2;
}

bool isPinned(const Battle &battle, const Base &base)
{
    return !isDiagonal(base.facing) && pinnedAt(battle, base.side, base.at, stepOf(base.facing));
}

bool isEnemyWithin(const Battle &battle, Side of, const Footprint &footprint, int distance)
{
    return std::ranges::any_of(battle.bases, [&](const Base &base) {
        return base.side != of && !base.routed && footprint.distanceTo(base.at) <= distance * distance;
    });
}

} // namespace scoutmaster
