#include "core/battle/commander/ideas.h"
#include "core/battle/blocks.h"
#include "core/battle/deployment.h"
#include "core/battle/orders.h"
#include "core/battle/setpiece/setpiece.h"

namespace scoutmaster {

namespace {

constexpr int worthOfRout = 120;
constexpr int worthOfDisorder = 40;
constexpr int worthOfShot = 25;
constexpr int worthOfClosingFire = 35;
constexpr int worthOfAiming = 70;
constexpr int worthOfShock = 150;
constexpr int worthOfGoodGround = 70;
constexpr int cautionAtHedges = 45;
/// In bases.
constexpr int weightOfMerit = 4;
/// Of an effort, within which a corps that holds will still turn to face the enemy or go at him.
constexpr int closeAtHand = 60;
/// In UD, within which horse are a danger.
constexpr int horseNear = 5;

/// A regiment, and what it is going for.
struct Part {
    const Group *group;
    Footprint footprint;
    ChosenMark aim;
    int weight = 0; ///< Of its progress. The best troops come first for pips, however few they are.
    bool advances = false;
    bool keepsGround = false;
};

class CorpsCommander
{
public:
    CorpsCommander(Battle &battle, int corps, const std::vector<Mark> &marks, const Handling &handling)
        : m_battle(battle),
          m_corps(corps),
          m_marks(marks),
          m_handling(handling)
    {
    }

    std::vector<Idea> ideas(int onlyUnit)
    {
        const std::vector<Group> formations =
            onlyUnit < 0 ? formationsOf(m_battle, m_corps) : partsOfRegiment(m_battle, onlyUnit);
        std::vector<Part> parts;
        parts.reserve(formations.size());
        m_ideas.reserve(formations.size());
        m_front.reserve(sectorSize.x);
        for (const Group &group : formations) {
            if (group.kind == GroupKind::Line || m_battle.is(firstOf(group), TroopTrait::Baggage))
                continue;
            if (m_battle.is(firstOf(group), TroopTrait::Artillery))
                considerGuns(group);
            else if (const auto aim = aimFor(m_battle, group.bases, m_marks, m_handling.flankBonus);
                     !considerStand(group) && aim)
                parts.push_back(partOf(group, *aim));
        }
        for (const Part &part : parts) {
            considerMoves(*part.group, {&part, 1});
            considerRetiring(part);
        }
        for (const Group &line : formations) {
            std::vector<Part> members;
            if (line.kind == GroupKind::Line)
                std::ranges::copy_if(parts, std::back_inserter(members), [&](const Part &part) {
                    return std::ranges::binary_search(line.bases, part.group->bases.front());
                });
            if (!members.empty())
                considerMoves(line, members);
        }
        for (int unit = 0; unit < countOf(m_battle.units) && onlyUnit < 0; ++unit)
            if (m_battle.units[unit].corps == m_corps)
                considerRally(unit);
        if (m_ideas.size() > 1)
            std::ranges::stable_sort(m_ideas, std::greater{},
                                     [](const Idea &idea) { return idea.worth / idea.cost.pips; });
        return std::move(m_ideas);
    }

private:
    const Base &firstOf(const Group &group) const { return m_battle[group.bases.front()]; }

    bool hasTargets(const Group &group) const
    {
        return std::ranges::any_of(group.bases, [&](BaseId id) { return targetOf(m_battle, m_battle[id]); });
    }

    /// By its front rank, after this move. One that has works counts nothing less.
    bool isOnGoodGround(const Part &part, const Move &move) const
    {
        const Square forward = stepOf(part.footprint.facing);
        int front = 0;
        int inWorks = 0;
        int staysInWorks = 0;
        int wellPlaced = 0;
        for (const BaseId id : part.group->bases) {
            const Base &base = m_battle[id];
            if (const Base *ahead = m_battle.baseAt(base.at + forward); ahead && ahead->unit == base.unit)
                continue;
            const Patch &then = m_battle.patch(squareAfter(part.footprint, base.at, move));
            ++front;
            inWorks += m_battle.patch(base.at).works ? 1 : 0;
            staysInWorks += then.works ? 1 : 0;
            wellPlaced += then.isGoodGround() ? 1 : 0;
        }
        return 3 * (3 * inWorks >= front ? staysInWorks : wellPlaced) >= front;
    }

    /// Whether the enemy that it would go for has got level with it, or behind.
    bool isTurned(const Part &part) const
    {
        const Base &first = firstOf(*part.group);
        const Square forward = stepOf(first.facing);
        const int front = std::max(dot(part.footprint.low, forward), dot(part.footprint.high, forward));
        return dot(m_battle[part.aim.mark.enemy].at, forward) <= front;
    }

    Part partOf(const Group &group, const ChosenMark &aim) const
    {
        const Base &base = firstOf(group);
        Part part{&group, Footprint::of(m_battle, group.bases), aim,
                  countOf(group.bases) + weightOfMerit * std::max(0, meritOf(base.troops))};
        // Ground is held by foot. Horse are of use only when they move.
        part.keepsGround = m_handling.holds && !m_battle.factors(base).isMounted()
                           && isOnGoodGround(part, {base.facing, {}}) && !isTurned(part);
        // Those who have a target, and no stomach for a melee, stand and shoot.
        const bool standsAndShoots = (m_handling.shoots || m_battle.is(base, TroopTrait::Evades)) && hasTargets(group);
        part.advances = !part.keepsGround && !standsAndShoots
                        && (!m_handling.holds || m_handling.counterattacks || aim.effort <= closeAtHand)
                        && (aim.advantage >= -1 || aim.effort > closeAtHand || m_battle.factors(base).range > 0);
        return part;
    }

    int worthOfLoss(const Base &base, int loss) const
    {
        return 100 * loss + (loss >= m_battle.cohesionLeft(base) ? worthOfRout : 0)
               + (loss > 0 && !base.disordered() ? worthOfDisorder : 0);
    }

    int worthOfCharge(std::span<const BaseId> group, const Move &move)
    {
        const Side side = m_battle[group.front()].side;
        const int outshot = std::max(0, m_battle.lostToShooting[side] - m_battle.lostToShooting[opposite(side)]);
        // The longer the day goes undecided, and the more he is outshot, the worse the odds that he will take.
        const int impatience = 3 * m_battle.move() + 200 * outshot / std::max(1, m_battle.otherBases[side]) - 10;
        const int eagerness = m_handling.eagerness + (m_handling.holds ? 0 : impatience);
        int worth = 0;
        bool shocks = false;
        for (const Clash &clash : clashesAfter(m_battle, group, move)) {
            const Base &attacker = m_battle[clash.attacker];
            const Base &defender = m_battle[clash.defender];
            int sum = 0;
            for (const MeleeResult &result : meleeOutcomes(*m_battle.troopTables, clash.melee))
                sum += worthOfLoss(defender, result.loss[1]) - worthOfLoss(attacker, result.loss[0]);
            const bool slipsAway = sum > 0 && mayEvade(m_battle, defender.unit);
            const bool fires =
                !clash.melee[0].strikesFlank && !defender.disordered() && m_battle.is(defender, TroopTrait::Musketeers);
            // Contact silences both, which is a gain only against one who shoots.
            const int fire = (m_battle.factors(defender).range > 0 ? worthOfShot : 0)
                             - (m_battle.factors(attacker).range > 0 ? worthOfShot : 0)
                             - (fires ? worthOfClosingFire : 0);
            // Foot do better to shoot the enemy out of his hedges first.
            const bool storms = m_battle.hasCover(defender) && !m_battle.patch(defender.at).works
                                && !m_battle.hasCover(attacker) && !m_battle.factors(attacker).isMounted();
            worth += slipsAway ? worthOfShot : sum / 36 + fire + eagerness - (storms ? cautionAtHedges : 0);
            shocks =
                shocks || (clash.melee[0].strikesFlank && !slipsAway && !m_battle.is(attacker, TroopTrait::Evades));
        }
        return worth + (shocks ? worthOfShock : 0);
    }

    int gainOf(const Part &part, const Move &move) const
    {
        return (part.aim.effort - effortTo(footprintAfter(part.footprint, move), part.aim.mark)) * part.weight;
    }

    int worthOfMarch(const Part &part, const Move &move) const
    {
        if (!part.advances)
            return -20 * countOf(part.group->bases);
        int worth = gainOf(part, move);
        for (const BaseId id : part.group->bases) {
            const Base &base = m_battle[id];
            const Square at = squareAfter(part.footprint, base.at, move);
            worth -= 4 * std::max(0, squareCost(m_battle, base, at) - squareCost(m_battle, base, base.at));
        }
        return worth;
    }

    /// Whether the friend just ahead is one to go through: guns, light troops, or a regiment that has had enough.
    bool wouldRelieve(const Group &group) const
    {
        return std::ranges::any_of(group.bases, [&](BaseId id) {
            const Base &base = m_battle[id];
            const Base *ahead = m_battle.baseAt(base.at + stepOf(base.facing));
            ahead = ahead ? ahead : m_battle.baseAt(base.at + stepOf(base.facing) * 2);
            if (!ahead || ahead->side != base.side || ahead->unit == base.unit)
                return false;
            const auto isHurt = [](const Base &each) { return each.routed || each.disordered(); };
            return m_handling.commits || !m_battle.isFormedTroops(*ahead) || m_battle.is(*ahead, TroopTrait::Evades)
                   || 2 * std::ranges::count_if(m_battle.basesOf(ahead->unit), isHurt)
                          >= m_battle.units[ahead->unit].baseCount;
        });
    }

    void considerMoves(const Group &group, std::span<const Part> parts)
    {
        const Base &first = firstOf(group);
        const TroopFactors &factors = m_battle.factors(first);
        const int nearest = std::ranges::min(parts, {}, [](const Part &part) { return part.aim.effort; }).aim.effort;
        const int ordinary = factors.move + (first.troops.grade == Grade::Fast ? 1 : 0);
        const bool mayCharge = nearest <= 10 * ordinary + 50;
        if (!mayCharge && std::ranges::none_of(parts, &Part::advances))
            return;
        const int furthest = m_handling.standsFast ? 0 : reachOf(m_battle, group.bases);
        const int reach = nearest <= closeAtHand ? std::min(ordinary, furthest) : furthest;

        Idea best{group.bases, {}, {}, 0};
        const Part &lead = parts.front();
        // A line does not turn, nor does anyone whose mark lies fair ahead.
        const bool goesStraight = group.kind == GroupKind::Line
                                  || (lead.aim.mark.facing == first.facing && nearest > 0
                                      && gainOf(lead, {first.facing, stepOf(first.facing)}) > 0);
        for (const int eighths : {0, 2, -2, 4}) {
            if (eighths != 0 && goesStraight)
                break;
            const Facing facing = turned(first.facing, eighths);
            findFrontRank(parts, facing);
            // The furthest first, since a good move found early saves checking the rest.
            for (int ahead = std::max(0, reach - (eighths == 0 ? 0 : factors.turn)); ahead >= 0; --ahead)
                for (int step = 0; step <= 2 * ahead; ++step)
                    considerMove(best, parts,
                                 {facing, stepOf(facing) * ahead + stepOf(turned(facing, 2)) * zigzag(step)}, mayCharge,
                                 false);
        }
        if (group.kind == GroupKind::Regiment && lead.advances && !m_handling.standsFast && wouldRelieve(group)) {
            findFrontRank(parts, first.facing);
            for (int ahead = 2; ahead <= ordinary + m_battle.paces().passage; ++ahead)
                considerMove(best, parts, {first.facing, stepOf(first.facing) * ahead}, false, true);
        }
        if (best.move)
            m_ideas.push_back(std::move(best));
    }

    void findFrontRank(std::span<const Part> parts, Facing facing)
    {
        m_front.clear();
        for (const Part &part : parts) {
            for (const BaseId id : part.group->bases) {
                const Base &base = m_battle[id];
                const Square at = squareAfter(part.footprint, base.at, {facing, {}});
                const Base *other = facing == base.facing ? m_battle.baseAt(at + stepOf(facing)) : nullptr;
                if (!other || other->unit != base.unit || other->facing != facing)
                    m_front.push_back(at);
            }
        }
    }

    void considerMove(Idea &best, std::span<const Part> parts, const Move &move, bool mayCharge, bool mayPass)
    {
        // Checking a move costs more than bounding its worth, so the bound comes first.
        const Side side = m_battle.corps[m_corps].side;
        if (!mayCharge || std::ranges::none_of(m_front, [&](Square at) {
                return m_battle.enemyAt(at + move.offset + stepOf(move.facing), side);
            })) {
            int most = 0;
            for (const Part &part : parts)
                most += part.advances ? gainOf(part, move) : 0;
            if (most <= best.worth)
                return;
        }
        const auto isTaken = [&](Square at) {
            const Base *other = m_battle.baseAt(at + move.offset);
            return other && !std::ranges::binary_search(best.bases, other->id);
        };
        if (std::ranges::any_of(m_front, isTaken))
            return;
        const std::optional<MoveCost> cost = costOf(m_battle, best.bases, move);
        if (!cost || (m_handling.standsFast && cost->charge) || (cost->passes && !mayPass))
            return;
        int worth = 0;
        if (cost->charge) {
            worth = worthOfCharge(best.bases, move);
            for (const Part &part : parts)
                worth -= part.keepsGround && !isOnGoodGround(part, move)
                             ? worthOfGoodGround * countOf(part.group->bases)
                             : 0;
            // A charge worth making comes before any march.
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

    void considerRetiring(const Part &part)
    {
        const Base &first = firstOf(*part.group);
        if (!m_handling.retires || part.keepsGround || part.aim.effort > closeAtHand)
            return;
        for (int back = m_battle.factors(first).move; back > 0; --back) {
            const Move move{first.facing, stepOf(first.facing) * -back};
            if (const auto cost = costOf(m_battle, part.group->bases, move); cost && !cost->charge) {
                m_ideas.push_back({part.group->bases, move, *cost, 25 * countOf(part.group->bases)});
                return;
            }
        }
    }

    void considerRally(int unit)
    {
        if (!mayRally(m_battle, unit))
            return;
        int worth = 0;
        for (const Base &base : m_battle.basesOf(unit))
            if (!base.routed && base.disordered())
                worth += 100 + (base.lost == 1 ? worthOfDisorder : 0)
                         + (m_battle.cohesionLeft(base) == 1 ? worthOfRout / 2 : 0);
        std::vector<BaseId> bases = m_battle.standing(unit);
        const int pips = pipsToReach(m_battle, bases);
        m_ideas.push_back({std::move(bases), {}, {.pips = pips}, worth * (7 - rallyTarget(m_battle, unit)) / 6});
    }

    void considerArray(const Group &group, Formation formation, int worth)
    {
        const int unit = firstOf(group).unit;
        if (mayReform(m_battle, unit, {formation}))
            m_ideas.push_back({group.bases, {}, {.pips = pipsToReform(m_battle, unit)}, worth, Array{formation}});
    }

    /// Foot close up against horse who have no foot with them, and open out again. Says whether it is to stand.
    bool considerStand(const Group &group)
    {
        const Base &first = firstOf(group);
        const Unit &unit = m_battle.units[first.unit];
        if (unit.regiment < 0 || m_battle.factors(first).troopClass != TroopClass::Foot
            || (!m_battle.drill(first).hasFlanks && m_battle.drill(first).mobile))
            return false;
        const Regiment &regiment = m_battle.regiments[unit.side][unit.regiment];
        if (regiment.troops.type != TroopType::Foot && !m_battle.is(first, TroopTrait::CloseOrder))
            return false;
        const Footprint footprint = Footprint::of(m_battle, group.bases);
        const bool stands = !m_battle.drill(first).mobile;
        bool horse = false;
        bool foot = false;
        for (const Base &enemy : m_battle.bases) {
            if (enemy.side == first.side || enemy.routed || footprint.distanceTo(enemy.at) > horseNear * horseNear
                || !m_battle.isFormedTroops(enemy))
                continue;
            const bool offTheFront = dot(enemy.at - footprint.middle(), stepOf(first.facing)) <= 0;
            horse = horse || (m_battle.factors(enemy).isMounted() && (stands || offTheFront));
            foot = foot || !m_battle.factors(enemy).isMounted();
        }
        const bool wanted = horse && !foot;
        const Formation usual = formationOf(m_battle.rules(), regiment);
        if (wanted != stands && (wanted || foot || !m_handling.holds))
            considerArray(group,
                          wanted                      ? Formation::Stand
                          : usual == Formation::Stand ? Formation::Battalion
                                                      : usual,
                          30 * countOf(group.bases));
        return stands;
    }

    void considerGuns(const Group &guns)
    {
        const Base &first = firstOf(guns);
        const int range = m_battle.factors(first).range;
        const bool limbered = !m_battle.drill(first).shoots;
        if (!limbered && hasTargets(guns))
            return;
        for (const int eighths : {1, -1}) {
            Base aimed = first;
            aimed.facing = turned(aimed.facing, eighths);
            if (const auto cost = costOf(m_battle, guns.bases, {aimed.facing, {}}); cost && targetOf(m_battle, aimed)) {
                m_ideas.push_back({guns.bases, Move{aimed.facing, {}}, *cost, worthOfAiming});
                return;
            }
        }
        const bool stays = m_handling.holds || m_handling.standsFast || first.captured || isDiagonal(first.facing)
                           || isEnemyWithin(m_battle, first.side, Footprint::of(m_battle, guns.bases), range);
        if (stays == limbered && (limbered || m_battle.factors(first).heavyGuns))
            considerArray(guns, limbered ? Formation::Battery : Formation::Limbered,
                          limbered ? worthOfAiming : worthOfShot);
        for (int ahead = stays || (!limbered && m_battle.factors(first).heavyGuns) ? 0 : reachOf(m_battle, guns.bases);
             ahead > 0; --ahead) {
            const Move move{first.facing, stepOf(first.facing) * ahead};
            if (const auto cost = costOf(m_battle, guns.bases, move)) {
                m_ideas.push_back({guns.bases, move, *cost, worthOfShot});
                return;
            }
        }
    }

    Battle &m_battle;
    int m_corps;
    const std::vector<Mark> &m_marks;
    Handling m_handling;
    std::vector<Idea> m_ideas;
    std::vector<Square> m_front; ///< The front rank of the group in hand, once it has turned.
};

} // namespace

Handling Handling::of(Script script)
{
    switch (script) {
    case Script::Advance: break;
    case Script::Hold: return {.holds = true};
    case Script::Refuse: return {.holds = true, .retires = true, .eagerness = -30};
    case Script::TurnFlank: return {.eagerness = -50, .flankBonus = 5};
    case Script::Commit: return {.commits = true, .eagerness = 40};
    case Script::Shoot: return {.shoots = true, .eagerness = -70};
    }
    return {};
}

std::vector<Idea> ideasFor(Battle &battle, int corps, const std::vector<Mark> &marks, const Handling &handling,
                           int onlyUnit)
{
    return CorpsCommander(battle, corps, marks, handling).ideas(onlyUnit);
}

} // namespace scoutmaster
