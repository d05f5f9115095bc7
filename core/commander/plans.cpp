#include "core/commander/plans.h"

#include "core/base/arithmetic.h"
#include "core/battle/ending.h"

namespace scoutmaster {
namespace {

constexpr int goodGroundModifier = -2;
constexpr int refusedUntilMove = 2;
constexpr int outshotBy = 4;

bool standsOnGoodGround(const Battle &battle, Side side)
{
    int bases = 0;
    int wellPlaced = 0;
    for (const Base &base : battle.bases) {
        bases += base.side == side ? 1 : 0;
        wellPlaced += base.side == side && (battle.patch(base.at).cover || battle.patch(base.at).hill) ? 1 : 0;
    }
    return 6 * wellPlaced >= bases;
}

/// A player who stands in works, and has let the enemy come to him, has made his wishes plain.
bool keepsToWorks(const Battle &battle)
{
    return battle.closer != Side::Own && std::ranges::any_of(battle.bases, [&](const Base &base) {
               return base.side == Side::Own && !base.routed && battle.patch(base.at).works;
           });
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
    if (side == Side::Own && keepsToWorks(battle)) {
        battle.plan.own = Plan::Hold;
        umpire.say("own_plan", {{"general", battle.generals.own.name}, {"plan", Plan::Hold}});
        return;
    }
    const Table &table = battle.rules()[TableId::Plans];
    Roll roll = umpire.roll("plan", side == Side::Own ? Roller::Umpire : Roller::Sealed, *table.dice);
    roll.modifiers.add("odds", ladderRung(menIn(battle.regiments[side]), menIn(battle.regiments[opposite(side)])));
    roll.modifiers.add("temper", boldness(temper));
    roll.modifiers.add("good_ground", standsOnGoodGround(battle, side) ? goodGroundModifier : 0);
    const std::optional<Plan> plan = table.word<Plan>(umpire.lookUp(roll, table), "plan");
    battle.plan[side] = !plan || (plan == Plan::Hold && battle.closer == side) ? strongerWing(battle) : *plan;
    umpire.say(side == Side::Own ? "own_plan" : "enemy_plan",
               {{"general", battle.generals[side].name}, {"plan", *battle.plan[side]}});
}

bool holdsBack(const Battle &battle, const Corps &corps)
{
    if (corps.wing == Wing::Flank
        || battle.lostToShooting[corps.side] >= battle.lostToShooting[opposite(corps.side)] + outshotBy)
        return false;
    const std::optional<Plan> plan = battle.plan[corps.side];
    const bool refused = (plan == Plan::AttackLeft && corps.wing == Wing::Right)
                         || (plan == Plan::AttackRight && corps.wing == Wing::Left);
    return plan == Plan::Hold || (refused && battle.move() <= refusedUntilMove);
}

bool isBeaten(const Battle &battle, Side side)
{
    const PerSide<Strain> strain = strainOf(battle);
    const auto percent = [&](Side of) { return 100 * strain[of].count / std::max(1, strain[of].limit); };
    return mayWithdraw(battle) && percent(side) >= 90 && percent(opposite(side)) <= 45;
}

} // namespace scoutmaster
