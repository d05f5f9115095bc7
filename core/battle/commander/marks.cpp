#include "core/battle/commander/marks.h"

#include <algorithm>
#include <limits>

namespace scoutmaster {
namespace {

constexpr int turnEffort = 20;
constexpr int whollyBlocked = 10;

int advantageOver(const Battle &battle, const Base &base, const Mark &mark)
{
    const Base &enemy = battle[mark.enemy];
    const TroopFactors &mine = battle.factors(base);
    const TroopFactors &his = battle.factors(enemy);
    int lead = mine.factor[static_cast<std::size_t>(his.troopClass)]
               + (mark.flank ? 1 : -his.factor[static_cast<std::size_t>(mine.troopClass)]);
    lead += enemy.disordered() ? 1 : 0;
    const Patch &ground = battle.patch(enemy.at);
    const Patch &stand = battle.patch(mark.stand);
    lead -= ground.works && !stand.works ? 2 : ground.height > stand.height || (ground.cover && !stand.cover) ? 1 : 0;
    if (mine.troopClass == TroopClass::Mounted) {
        lead -= 2 * static_cast<int>(std::max(ground.going, battle.patch(mark.stand).going));
        // Horse learn not to ride at the front of foot, whose pikes and shot cover each other.
        lead -= !mark.flank && (his.is(TroopTrait::Musketeers) || his.is(TroopTrait::CloseOrder)) ? 2 : 0;
    }
    // Those who can ride away are hardly worth chasing.
    return battle.is(enemy, TroopTrait::Evades) || enemy.captured ? std::min(lead, 0) - (mine.movesAsHorse ? 0 : 2)
                                                                  : lead;
}

/// How many of the regiment's bases have somebody else standing between them and the mark, in tenths. It stops
/// counting at `enough`.
int tenthsBlocked(const Battle &battle, std::span<const BaseId> regiment, const Footprint &footprint, const Mark &mark,
                  int enough)
{
    constexpr int lookAhead = 6;
    const Square nearest{std::clamp(mark.stand.x, footprint.low.x, footprint.high.x),
                         std::clamp(mark.stand.y, footprint.low.y, footprint.high.y)};
    const Square way = mark.stand - nearest;
    const int steps = std::max(std::abs(way.x), std::abs(way.y));
    std::array<Square, lookAhead> offsets;
    const std::span path = std::span(offsets).first(std::min(steps, lookAhead));
    for (int step = 1; step <= countOf(path); ++step)
        path[step - 1] = {way.x * step / steps, way.y * step / steps};
    int blocked = 0;
    int tenths = 0;
    for (const BaseId id : regiment) {
        const Base &base = battle[id];
        for (const Square offset : path) {
            const Base *other = battle.baseAt(base.at + offset);
            // Friends who are still marching will be out of the way.
            if (other && other->unit != base.unit
                && (other->side != base.side || steps <= lookAhead || battle.inMelee(*other))) {
                tenths = whollyBlocked / 2 + whollyBlocked / 2 * ++blocked / countOf(regiment);
                break;
            }
        }
        if (tenths >= enough)
            break;
    }
    return tenths;
}

} // namespace

std::vector<Mark> marksFor(const Battle &battle, Side side)
{
    std::vector<Mark> marks;
    marks.reserve(battle.bases.size());
    for (const Base &enemy : battle.bases) {
        if (enemy.side == side || enemy.routed)
            continue;
        for (const Facing way : fourWays)
            if (const Square stand = enemy.at + stepOf(way);
                battle.contains(stand) && !battle.baseAt(stand) && !battle.enemyAt(stand + stepOf(way), side))
                marks.push_back({stand, turned(way, 4), enemy.id,
                                 dot(stepOf(way), stepOf(enemy.facing)) <= 0 && battle.hasFlanks(enemy)});
    }
    return marks;
}

Footprint footprintAfter(const Footprint &from, const Move &move)
{
    if (move.facing == from.facing)
        return {from.low + move.offset, from.high + move.offset, move.facing};
    const Square one = squareAfter(from, from.low, move);
    const Square other = squareAfter(from, from.high, move);
    return {{std::min(one.x, other.x), std::min(one.y, other.y)},
            {std::max(one.x, other.x), std::max(one.y, other.y)},
            move.facing};
}

int effortTo(const Footprint &from, const Mark &mark)
{
    const Square forward = stepOf(mark.facing);
    const Square right = stepOf(turned(mark.facing, 2));
    const int ahead = dot(mark.stand, forward) - std::max(dot(from.low, forward), dot(from.high, forward));
    const auto [leftmost, rightmost] = std::minmax({dot(from.low, right), dot(from.high, right)});
    const int aside = dot(mark.stand, right) - std::clamp(dot(mark.stand, right), leftmost, rightmost);
    const int across = std::abs(aside);

    // Squarely opposite is a little better than just touching.
    const int offCentre = std::abs(2 * dot(mark.stand, right) - leftmost - rightmost) / 2;
    if (from.facing == mark.facing && across <= ahead)
        return 10 * ahead + 2 * across + offCentre;
    // Otherwise it must march across to the mark's file, getting round to the right side of it, and turn there.
    const bool facesAcross = across > 0 && from.facing == turned(mark.facing, aside > 0 ? 2 : -2);
    const bool facesAway = ahead < 0 && from.facing == turned(mark.facing, 4);
    const int turns = across == 0 && ahead >= 0 ? 1 : facesAcross || facesAway ? 1 : 2;
    return 10 * across + (ahead < 0 ? -15 * ahead + turnEffort : 10 * ahead) + turns * turnEffort;
}

std::optional<ChosenMark> aimFor(const Battle &battle, std::span<const BaseId> regiment, const std::vector<Mark> &marks,
                                 int flankBonus)
{
    const Footprint footprint = Footprint::of(battle, regiment);
    const Base &base = battle[regiment.front()];
    // Slow troops cannot afford to go far out of their way.
    const int perFactor = battle.factors(base).movesAsHorse ? 14 : 5;
    const int greatestAdvantage = 5 + flankBonus;
    const auto advantageAt = [&](const Mark &mark) {
        return std::min(greatestAdvantage, advantageOver(battle, base, mark) + (mark.flank ? flankBonus : 0));
    };
    const Mark *best = nullptr;
    int least = std::numeric_limits<int>::max() / 2;
    // Each figure costs more than the last, and is only worked out if the mark may yet be the best.
    const auto weigh = [&](const Mark &mark, int squares) {
        if (10 * squares - perFactor * greatestAdvantage >= least)
            return;
        int drawback = effortTo(footprint, mark);
        if (drawback - perFactor * greatestAdvantage >= least)
            return;
        drawback -= perFactor * advantageAt(mark);
        if (drawback < least)
            drawback += 10 * tenthsBlocked(battle, regiment, footprint, mark, (least - drawback + 9) / 10);
        if (drawback < least) {
            least = drawback;
            best = &mark;
        }
    };
    const auto squaresTo = [&](const Mark &mark) {
        return std::max({footprint.low.x - mark.stand.x, mark.stand.x - footprint.high.x,
                         footprint.low.y - mark.stand.y, mark.stand.y - footprint.high.y});
    };
    if (marks.empty())
        return std::nullopt;
    // One that is near and straight ahead rules out most of the rest.
    const Square middle = footprint.middle();
    const Mark *likely = &marks.front();
    int nearest = least;
    for (const Mark &mark : marks) {
        if (const int distance = squared(mark.stand - middle); distance < nearest && mark.facing == footprint.facing) {
            nearest = distance;
            likely = &mark;
        }
    }
    weigh(*likely, 0);
    for (const Mark &mark : marks)
        if (&mark != likely)
            weigh(mark, squaresTo(mark));
    return ChosenMark{*best, effortTo(footprint, *best), advantageAt(*best)};
}

} // namespace scoutmaster
