#include "core/battle/commander/plans.h"

#include "core/base/arithmetic.h"
#include "core/battle/ending.h"
#include "core/battle/saidlist.h"

namespace scoutmaster {
namespace {

constexpr int goodGroundModifier = -2;
constexpr int refusedUntilMove = 2;
constexpr int outshotBy = 4;
constexpr int outshotOnGoodGroundBy = 12;
// As shareOnGoodGround().
constexpr int goodGround = 16;
constexpr int strongGround = 25;

/// The per cent of its bases.
int shareOnGoodGround(const Battle &battle, Side side)
{
    int bases = 0;
    int wellPlaced = 0;
    for (const Base &base : battle.bases) {
        bases += base.side == side && !base.routed ? 1 : 0;
        wellPlaced += base.side == side && !base.routed && battle.patch(base.at).isGoodGround() ? 1 : 0;
    }
    return 100 * wellPlaced / std::max(1, bases);
}

/// An army that stands in works or on strong ground, and has let the enemy come to it, has made its mind plain.
bool keepsToItsGround(const Battle &battle, Side side)
{
    const auto isInWorks = [&](const Base &base) {
        return base.side == side && !base.routed && battle.patch(base.at).works;
    };
    return battle.closer != side
           && (shareOnGoodGround(battle, side) >= strongGround || std::ranges::any_of(battle.bases, isInWorks));
}

/// The wing on which he has the most to spare over the wing that faces it.
Plan strongerWing(const Battle &battle)
{
    int leftLead = 0;
    for (const Base &base : battle.bases)
        if (const Wing wing = battle.corps[battle.corpsOf(base)].wing; wing == Wing::Left || wing == Wing::Right)
            leftLead += wing == Wing::Left ? 1 : -1;
    // Either army's left faces the other's right, so both sides' extra on the left counts the same way.
    return leftLead > 0 ? Plan::AttackLeft : Plan::AttackRight;
}

} // namespace

void choosePlan(Battle &battle, Umpire &umpire, Side side, std::optional<Temper> temper)
{
    // A plan from the scenario stands.
    if (!battle.plan[side] && side == Side::Own && keepsToItsGround(battle, side))
        battle.plan.own = Plan::Hold;
    if (battle.plan[side]) {
        if (side == Side::Own)
            umpire.say(said::ownPlan, {.general = battle.generals.own, .plan = *battle.plan.own});
        return;
    }
    const Table &table = battle.rules()[TableId::Plans];
    Roll roll = umpire.roll("plan", side == Side::Own ? Roller::Umpire : Roller::Sealed, *table.dice,
                            planModifiers(battle.regiments, side, temper));
    roll.modifiers.add("good_ground", goodGroundModifier
                                          * (keepsToItsGround(battle, side)                  ? 3
                                             : shareOnGoodGround(battle, side) >= goodGround ? 1
                                                                                             : 0));
    const std::optional<Plan> plan = table.word<Plan>(umpire.lookUp(roll, table), "plan");
    battle.plan[side] = !plan || (plan == Plan::Hold && battle.closer == side) ? strongerWing(battle) : *plan;
    umpire.say(side == Side::Own ? said::ownPlan : said::enemyPlan,
               {.general = battle.generals[side], .plan = *battle.plan[side]});
}

Script scriptByPlan(const Battle &battle, const Corps &corps)
{
    const int outshot = battle.lostToShooting[corps.side] - battle.lostToShooting[opposite(corps.side)];
    if (corps.wing == Wing::Flank
        || (outshot >= outshotBy && (outshot >= outshotOnGoodGroundBy || !keepsToItsGround(battle, corps.side))))
        return Script::Advance;
    const std::optional<Plan> plan = battle.plan[corps.side];
    const bool refused = (plan == Plan::AttackLeft && corps.wing == Wing::Right)
                         || (plan == Plan::AttackRight && corps.wing == Wing::Left);
    return plan == Plan::Hold || (refused && battle.move() <= refusedUntilMove) ? Script::Hold : Script::Advance;
}

bool isBeaten(const Battle &battle, Side side)
{
    const PerSide<Strain> strain = strainOf(battle);
    const auto percent = [&](Side of) { return 100 * strain[of].count / std::max(1, strain[of].limit); };
    return mayWithdraw(battle) && percent(side) >= 90 && percent(opposite(side)) <= 45;
}

Modifiers planModifiers(const PerSide<Regiments> &regiments, Side side, std::optional<Temper> temper)
{
    Modifiers modifiers;
    modifiers.add("odds", ladderRung(menIn(regiments[side]), menIn(regiments[opposite(side)])));
    modifiers.add("temper", boldness(temper));
    return modifiers;
}

} // namespace scoutmaster
