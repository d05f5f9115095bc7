// Each possible order is given a worth, in hundredths of a point of cohesion, and the best for its pips go first.
#include "core/commander/commander.h"

#include "core/battle/deployment.h"
#include "core/battle/orders.h"
#include "core/battle/shooting.h"
#include "core/commander/marks.h"
#include "core/commander/plans.h"

#include <algorithm>

namespace scoutmaster {
namespace {

constexpr int worthOfRout = 120;
constexpr int worthOfDisorder = 40;
constexpr int worthOfShot = 25;
constexpr int worthOfAiming = 70;
/// Of an effort, within which a corps that holds will still turn to face the enemy or go at him.
constexpr int closeAtHand = 60;

struct Idea {
    std::vector<BaseId> bases;
    std::optional<Move> move; ///< None for a rally.
    MoveCost cost;
    int worth = 0;
};

/// A regiment, and what it is going for.
struct Part {
    const Group *group;
    Footprint footprint;
    Aim aim;
    bool advances = false;
};

class CorpsCommander
{
public:
    CorpsCommander(Battle &battle, int corps, const std::vector<Mark> &marks, bool holds)
        : m_battle(battle),
          m_corps(corps),
          m_marks(marks),
          m_holds(holds)
    {
    }

    std::vector<Idea> ideas()
    {
        const std::vector<Group> formations = formationsOf(m_battle, m_corps);
        std::vector<Part> parts;
        for (const Group &group : formations) {
            if (group.kind == GroupKind::Line)
                continue;
            if (m_battle[group.bases.front()].troops.type == TroopType::Guns)
                considerAiming(group);
            else if (const auto aim = aimFor(m_battle, group.bases, m_marks);
                     aim && m_battle[group.bases.front()].troops.type != TroopType::Baggage)
                parts.push_back({&group, Footprint::of(m_battle, group.bases), *aim, wantsToAdvance(group, *aim)});
        }
        for (const Part &part : parts)
            considerMoves(*part.group, {&part, 1});
        for (const Group &line : formations) {
            std::vector<Part> members;
            if (line.kind == GroupKind::Line)
                std::ranges::copy_if(parts, std::back_inserter(members), [&](const Part &part) {
                    return std::ranges::binary_search(line.bases, part.group->bases.front());
                });
            if (!members.empty())
                considerMoves(line, members);
        }
        for (const Base &base : m_battle.bases) {
            if (base.routed || m_battle.corpsOf(base) != m_corps)
                continue;
            considerRally(base);
            considerLoneCharges(base);
        }
        std::ranges::stable_sort(m_ideas, std::greater{}, [](const Idea &idea) { return idea.worth / idea.cost.pips; });
        return std::move(m_ideas);
    }

private:
    bool wantsToAdvance(const Group &group, const Aim &aim) const
    {
        const Base &base = m_battle[group.bases.front()];
        if (m_holds && aim.effort > closeAtHand)
            return false;
        // Those who have a target, and either good ground or no stomach for a melee, stand and shoot.
        const Patch &ground = m_battle.patch(base.at);
        const bool staysIfShooting =
            mayEvade(base.troops.type) || ground.works || (m_holds && (ground.cover || ground.hill));
        if (staysIfShooting
            && std::ranges::any_of(group.bases, [&](BaseId id) { return targetOf(m_battle, m_battle[id]); }))
            return false;
        return !(m_holds && ground.works)
               && (aim.advantage >= -1 || aim.effort > closeAtHand || m_battle.profile(base).range > 0);
    }

    int worthOfLoss(const Base &base, int loss) const
    {
        return 100 * loss + (loss >= m_battle.cohesionLeft(base) ? worthOfRout : 0)
               + (loss > 0 && !base.disordered() ? worthOfDisorder : 0);
    }

    int worthOfCharge(std::span<const BaseId> group, const Move &move)
    {
        // The longer the day goes undecided, the worse the odds that he will take.
        const int eagerness = m_holds ? 0 : 10 + 4 * m_battle.move();
        int worth = 0;
        for (const Clash &clash : clashesAfter(m_battle, group, move)) {
            const Base &attacker = m_battle[clash.attacker];
            const Base &defender = m_battle[clash.defender];
            int sum = 0;
            for (const MeleeResult &result : meleeOutcomes(*m_battle.profiles, clash.melee))
                sum += worthOfLoss(defender, result.loss[1]) - worthOfLoss(attacker, result.loss[0]);
            const bool slipsAway = mayEvade(defender.troops.type) && !m_battle.inMelee(defender) && sum > 0;
            // Contact silences both, which is a gain only against one who shoots.
            const int fire = (m_battle.profile(defender).range > 0 ? worthOfShot : 0)
                             - (m_battle.profile(attacker).range > 0 ? worthOfShot : 0);
            worth += slipsAway ? worthOfShot : sum / 36 + fire + eagerness;
        }
        return worth;
    }

    int worthOfMarch(const Part &part, const Move &move) const
    {
        const int count = countOf(part.group->bases);
        const int gain = part.aim.effort - effortTo(part.footprint.after(move), part.aim.mark);
        if (!part.advances)
            return -20 * count;
        int worth = gain * count;
        for (const BaseId id : part.group->bases) {
            const Base &base = m_battle[id];
            const Square at = base.at + move.offset;
            worth -= 4 * std::max(0, squareCost(m_battle, base, at) - squareCost(m_battle, base, base.at));
            // A second line keeps its distance, so that a rout does not carry it away.
            for (const int gap : {1, 2}) {
                const Base *ahead = m_battle.baseAt(at + stepOf(move.facing) * gap);
                worth -= ahead && ahead->side == base.side && ahead->unit != base.unit
                                 && (ahead->ordered || m_battle.inMelee(*ahead))
                             ? 12
                             : 0;
            }
        }
        return worth;
    }

    void considerMoves(const Group &group, std::span<const Part> parts)
    {
        const Base &first = m_battle[group.bases.front()];
        const int nearest = std::ranges::min(parts, {}, [](const Part &part) { return part.aim.effort; }).aim.effort;
        const int reach = m_battle.profile(first).move + (first.troops.grade == Grade::Fast ? 1 : 0);
        const bool mayCharge = nearest <= 10 * reach + 50;
        if (!mayCharge && std::ranges::none_of(parts, &Part::advances))
            return;
        Idea best{group.bases, {}, {}, 0};
        for (const int eighths : {0, 2, -2, 4}) {
            // A line does not turn, nor does anyone whose mark lies fair ahead.
            if (eighths != 0
                && (group.kind == GroupKind::Line
                    || (parts.front().aim.mark.facing == first.facing && nearest > 0
                        && effortTo(parts.front().footprint.after({first.facing, stepOf(first.facing)}),
                                    parts.front().aim.mark)
                               < nearest)))
                break;
            const Facing facing = turned(first.facing, eighths);
            for (int ahead = 0; ahead <= reach - (eighths == 0 ? 0 : m_battle.profile(first).turn) || ahead == 0;
                 ++ahead)
                for (int aside = -ahead; aside <= ahead; ++aside)
                    considerMove(best, parts, {facing, stepOf(facing) * ahead + stepOf(turned(facing, 2)) * aside},
                                 mayCharge);
        }
        if (best.move)
            m_ideas.push_back(std::move(best));
    }

    bool touchesEnemy(std::span<const BaseId> group, const Move &move) const
    {
        return std::ranges::any_of(group, [&](BaseId id) {
            return m_battle.enemyAt(m_battle[id].at + move.offset + stepOf(move.facing), m_battle[id].side);
        });
    }

    void considerMove(Idea &best, std::span<const Part> parts, const Move &move, bool mayCharge)
    {
        // Checking a move costs more than bounding its worth, so the bound comes first.
        if (!mayCharge || !touchesEnemy(best.bases, move)) {
            int most = 0;
            for (const Part &part : parts)
                most += part.advances ? (part.aim.effort - effortTo(part.footprint.after(move), part.aim.mark))
                                            * countOf(part.group->bases)
                                      : 0;
            if (most <= best.worth)
                return;
        }
        const std::optional<MoveCost> cost = costOf(m_battle, best.bases, move);
        if (!cost)
            return;
        int worth = 0;
        if (cost->charge) {
            // A charge worth making comes before any march.
            worth = worthOfCharge(best.bases, move);
            worth += worth > 0 ? 30 * countOf(best.bases) : 0;
        } else {
            for (const Part &part : parts)
                worth += worthOfMarch(part, move);
        }
        if (worth > best.worth) {
            best.move = move;
            best.cost = *cost;
            best.worth = worth;
        }
    }

    /// A single base is worth a pip only to fall on a flank.
    void considerLoneCharges(const Base &base)
    {
        const Profile &profile = m_battle.profile(base);
        for (const Facing way : fourWays) {
            const int reach = way == base.facing ? profile.move : std::max(0, profile.move - profile.turn);
            int gap = 0;
            while (gap < reach && !m_battle.baseAt(base.at + stepOf(way) * (gap + 1)))
                ++gap;
            const Base *enemy = m_battle.enemyAt(base.at + stepOf(way) * (gap + 1), base.side);
            if (!enemy || dot(stepOf(way), stepOf(enemy->facing)) < 0 || !isFree(m_battle, base))
                continue;
            const Move move{way, stepOf(way) * gap};
            if (const auto cost = costOf(m_battle, {&base.id, 1}, move))
                m_ideas.push_back({{base.id}, move, *cost, worthOfCharge({&base.id, 1}, move)});
        }
    }

    void considerRally(const Base &base)
    {
        if (!mayRally(m_battle, base))
            return;
        const int worth =
            100 + (base.lost == 1 ? worthOfDisorder : 0) + (m_battle.cohesionLeft(base) == 1 ? worthOfRout / 2 : 0);
        m_ideas.push_back({{base.id},
                           {},
                           {.pips = pipsToReach(m_battle, {&base.id, 1})},
                           worth * (7 - rallyTarget(m_battle, base)) / 6});
    }

    void considerAiming(const Group &guns)
    {
        if (std::ranges::any_of(guns.bases, [&](BaseId id) { return targetOf(m_battle, m_battle[id]); }))
            return;
        for (const int eighths : {1, -1}) {
            Base aimed = m_battle[guns.bases.front()];
            aimed.facing = turned(aimed.facing, eighths);
            if (const auto cost = costOf(m_battle, guns.bases, {aimed.facing, {}}); cost && targetOf(m_battle, aimed)) {
                m_ideas.push_back({guns.bases, Move{aimed.facing, {}}, *cost, worthOfAiming});
                return;
            }
        }
    }

    Battle &m_battle;
    int m_corps;
    const std::vector<Mark> &m_marks;
    bool m_holds;
    std::vector<Idea> m_ideas;
};

/// An earlier order may have used its pips, its bases or its ground.
bool stillHolds(const Battle &battle, const Idea &idea)
{
    if (idea.worth <= 0)
        return false;
    if (!idea.move)
        return mayRally(battle, battle[idea.bases.front()]);
    if (!std::ranges::all_of(idea.bases, [&](BaseId id) { return isFree(battle, battle[id]); }))
        return false;
    const std::optional<MoveCost> cost = costOf(battle, idea.bases, *idea.move);
    return cost && cost->charge == idea.cost.charge
           && cost->pips <= battle.corps[battle.corpsOf(battle[idea.bases.front()])].pips;
}

void postCommander(Battle &battle, int corps)
{
    const BaseId middle = middleOfCorps(battle, corps, [&](const Base &base) { return battle.cohesionLeft(base) > 1; });
    if (middle && mayJoin(battle, battle[middle]))
        joinCommander(battle, middle);
}

} // namespace

std::optional<std::pair<std::vector<BaseId>, Move>> bestMoveFor(Battle &battle, int unit, bool holds)
{
    const std::vector<Mark> marks = marksFor(battle, battle.units[unit].side);
    for (const Idea &idea : CorpsCommander(battle, battle.units[unit].corps, marks, holds).ideas())
        if (idea.move && battle[idea.bases.front()].unit == unit && battle[idea.bases.back()].unit == unit
            && stillHolds(battle, idea))
            return std::pair(idea.bases, *idea.move);
    return std::nullopt;
}

void command(Battle &battle, Umpire &umpire, Side side, bool delegatedOnly)
{
    int rallies = 0;
    const auto tellRallies = [&] {
        if (rallies > 0)
            umpire.say("officers_rally",
                       {{"general", battle.generals[side].name}, {"bases", std::exchange(rallies, 0)}});
    };
    std::vector<Mark> marks;
    for (int corps = 0; corps < countOf(battle.corps); ++corps) {
        const Corps &state = battle.corps[corps];
        if (state.side != side || state.pips == 0 || (delegatedOnly && !state.delegated))
            continue;
        postCommander(battle, corps);
        if (marks.empty())
            marks = marksFor(battle, side);
        // Two passes, since one regiment's move may clear the way for another's. Poor rallies wait for the second.
        for (int pass = 0, moves = 1; pass < 2 && moves > 0 && state.pips > 0; ++pass) {
            moves = 0;
            for (const Idea &idea : CorpsCommander(battle, corps, marks, holdsBack(battle, state)).ideas()) {
                if (state.pips == 0 || !stillHolds(battle, idea)
                    || (!idea.move && pass == 0 && moves > 0 && idea.worth < 60))
                    continue;
                if (idea.move) {
                    // Or the charge's own line would carry off their dice.
                    if (idea.cost.charge)
                        tellRallies();
                    makeMove(battle, umpire, idea.bases, *idea.move);
                    ++moves;
                } else {
                    rally(battle, umpire, idea.bases.front());
                    ++rallies;
                }
            }
        }
    }
    tellRallies();
}

} // namespace scoutmaster
