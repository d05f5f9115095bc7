// The battle's rules, a few bases at a time.
#include "core/battle/commander/plans.h"
#include "core/battle/ending.h"
#include "core/battle/melee.h"
#include "core/battle/shooting.h"
#include "core/storage/rulesfile.h"
#include "tests/core/battle/trialfield.h"

namespace scoutmaster {
namespace {

using enum Side;

TEST_F(TrialField, GroupsGoForwardWithASidestepForEachSquareAndPayToTurn)
{
    const BaseId shot = put(Own, "shot", {20, 20});
    EXPECT_TRUE(cost(shot, {0, -5})) << "on the march, far from any enemy";
    put(Enemy, "pikes", {15, 20});
    EXPECT_EQ(cost(shot, {3, -3})->distance, 3);
    EXPECT_FALSE(cost(shot, {0, -4}));
    EXPECT_FALSE(cost(shot, {2, -1}));
    EXPECT_EQ(cost(shot, {1, 0}, Facing::East)->distance, 3);
    EXPECT_FALSE(cost(shot, {2, 0}, Facing::East));
    EXPECT_TRUE(cost(put(Own, "dragoons", {30, 20}), {3, 0}, Facing::East));
}

TEST_F(TrialField, GoingCostsByTheKindOfTroops)
{
    addTerrain(ItemKind::Wood, {0, 16});
    addTerrain(ItemKind::Enclosures, {10, 16});
    int x = 0;
    for (const auto &[troops, difficult, rough] :
         {std::tuple{"skirmishers", 1, 1}, {"shot", 2, 1}, {"pikes", 2, 2}, {"pistols", 3, 2}, {"dragoons", 3, 2}}) {
        EXPECT_EQ(cost(put(Own, troops, {x, 20}), {0, -1})->distance, difficult) << troops;
        EXPECT_EQ(cost(put(Own, troops, {10 + x++, 20}), {0, -1})->distance, rough) << troops;
    }
}

TEST_F(TrialField, OnlyLightTroopsPassThroughFriendsForNothingAndFastOnesGoFurtherToCharge)
{
    put(Own, "pikes", {5, 19});
    put(Own, "pikes", {9, 19});
    EXPECT_FALSE(cost(put(Own, "skirmishers", {5, 20}), {0, -2}).value().passes);
    EXPECT_TRUE(cost(put(Own, "shot", {9, 20}), {0, -2}).value().passes) << "for a pip more";
    const BaseId gallopers = put(Own, "pistols:fast", {20, 20});
    EXPECT_FALSE(cost(gallopers, {0, -5}));
    put(Enemy, "shot", {20, 14});
    EXPECT_TRUE(cost(gallopers, {0, -5})->charge);
}

TEST_F(TrialField, APinnedBaseMayOnlyChargeOrFallStraightBack)
{
    const BaseId horse = put(Own, "pistols", {20, 20});
    battle.corps[0].commander = horse;
    put(Enemy, "pikes", {20, 18});
    std::vector<Square> offsets;
    for (const Move &move : legalMoves(battle, {&horse, 1}))
        offsets.push_back(move.offset);
    EXPECT_THAT(offsets, testing::UnorderedElementsAre(Square{0, -1}, Square{0, 1}, Square{0, 2}, Square{0, 3}));
}

TEST_F(TrialField, PipsDependOnTheCommanderAndHeavyGunsCostMore)
{
    const BaseId guns = put(Own, "guns", {10, 25});
    battle.corps[0].commander = guns;
    EXPECT_EQ(cost(put(Own, "shot", {18, 25}), {0, -1})->pips, 1);
    EXPECT_EQ(cost(put(Own, "shot", {19, 25}), {0, -1})->pips, 2);
    EXPECT_EQ(cost(guns, {0, -1})->pips, 2);
    EXPECT_FALSE(cost(guns, {}, Facing::NorthEast)->hauls);

    battle.generals.own.ability = 5;
    GivenDiceUmpire umpire({{"pips", {3}}});
    rollPips(battle, umpire, Own);
    EXPECT_EQ(battle.corps[0].pips, 4);
}

TEST_F(TrialField, TouchingRegimentsMakeALine)
{
    put(Own, "pikes", {10, 20});
    put(Own, "shot", {11, 20});
    put(Own, "shot", {12, 20}, Facing::East);
    put(Own, "shot", {14, 20});
    const Group line = formationsOf(battle, 0).front();
    EXPECT_EQ(line.kind, GroupKind::Line);
    EXPECT_THAT(line.bases, testing::ElementsAre(BaseId(0), BaseId(1)));
}

TEST_F(TrialField, LightTroopsEvadeAFullMoveGiveOrTakeOne)
{
    const BaseId horse = put(Own, "pistols", {20, 20});
    const BaseId skirmishers = put(Enemy, "skirmishers", {20, 17});
    GivenDiceUmpire umpire({{"evade", {6}}});
    makeMove(battle, umpire, {&horse, 1}, {Facing::North, {0, -2}});
    EXPECT_EQ(battle[skirmishers].at, (Square{20, 13}));
}

TEST_F(TrialField, RalliesAreHarderNearTheEnemyAndMendTheWholeRegiment)
{
    put(Enemy, "pikes", {20, 10});
    EXPECT_EQ(rallyTarget(battle, battle[put(Own, "shot", {20, 15})].unit), 4);
    EXPECT_EQ(rallyTarget(battle, battle[put(Own, "shot", {20, 14})].unit), 5);
    EXPECT_EQ(rallyTarget(battle, battle[put(Own, "shot", {20, 11})].unit), 6);
    const int foot = regiment(Own, "foot", 800, {30, 25});
    battle.basesOf(foot)[0].lost = 2;
    battle.basesOf(foot)[1].lost = 1;
    GivenDiceUmpire umpire({{"rally", {4}}});
    EXPECT_TRUE(rally(battle, umpire, foot));
    EXPECT_EQ(battle.basesOf(foot)[0].lost, 1);
    EXPECT_EQ(battle.basesOf(foot)[1].lost, 0);
    EXPECT_FALSE(mayRally(battle, foot));
}

TEST_F(TrialField, ShotFireAtTheNearestInTheirLaneAndNeverIntoAMelee)
{
    const BaseId shot = put(Own, "shot", {20, 20});
    put(Enemy, "pikes", {22, 19});
    EXPECT_FALSE(targetOf(battle, battle[shot]));
    const BaseId far = put(Enemy, "pikes", {20, 16});
    const BaseId near = put(Enemy, "pikes", {19, 18});
    EXPECT_EQ(targetOf(battle, battle[shot])->id, near);
    put(Own, "pikes", {19, 19});
    EXPECT_EQ(targetOf(battle, battle[shot])->id, far);
    EXPECT_FALSE(targetOf(battle, battle[put(Own, "shot", {20, 21})])) << "a rear rank cannot see";
}

TEST_F(TrialField, WoodsHideAllButTheirEdge)
{
    addTerrain(ItemKind::Wood, {18, 10});
    EXPECT_TRUE(inSight(battle, {20, 16}, {20, 13}));
    EXPECT_FALSE(inSight(battle, {20, 16}, {20, 12}));
}

TEST_F(TrialField, HeavyGunsFireInTheirOwnBoundAndPassOverDistantLightTroops)
{
    put(Own, "guns", {20, 25});
    put(Enemy, "skirmishers", {17, 19});
    const BaseId pikes = put(Enemy, "pikes", {26, 10});
    EXPECT_EQ(volleysNow(battle).at(0).target, pikes);
    battle.bound = 2;
    EXPECT_TRUE(volleysNow(battle).empty());
}

TEST_F(TrialField, AllWhoShootAtOneTargetRollTogether)
{
    for (const int x : {19, 20, 21})
        put(Own, "shot", {x, 20});
    const BaseId pikes = put(Enemy, "pikes", {20, 17});
    GivenDiceUmpire umpire({{"shooter", {4}}, {"target", {1}}});
    shoot(battle, umpire, volleysNow(battle));
    EXPECT_EQ(battle[pikes].lost, 2) << "4 + 2 against 1 + 1";
}

TEST_F(TrialField, PistolsShootWorseFromTheSaddleAndLightHorsePayOnlyForTheirLooseOrder)
{
    int x = 10;
    std::vector<BaseId> targets;
    for (const char *troops : {"shot", "pistols:inferior", "light-horse"}) {
        put(Own, troops, {x, 20});
        targets.push_back(put(Enemy, "pikes", {x, 18}));
        x += 10;
    }
    GivenDiceUmpire umpire({{"shooter", {3, 3, 4}}, {"target", {1, 1, 1}}});
    shoot(battle, umpire, volleysNow(battle));
    EXPECT_EQ(battle[targets[0]].lost, 1) << "3 against 1 + 1";
    EXPECT_EQ(battle[targets[1]].lost, 0) << "3 - 1 against 1 + 1";
    EXPECT_EQ(battle[targets[2]].lost, 1) << "4 - 1 against 1 + 1";
}

TEST_F(TrialField, SupportAndOverlapsAreReadFromTheField)
{
    const BaseId shot = put(Own, "shot", {20, 20});
    const BaseId horse = put(Enemy, "pistols", {20, 19});
    EXPECT_EQ(meleeTotal(shot, horse), 2);
    put(Own, "pikes", {21, 20});
    EXPECT_EQ(meleeTotal(shot, horse), 2 + 2 + 1);
    put(Enemy, "pistols", {20, 18});
    battle.corps[1].commander = horse;
    EXPECT_EQ(meleeTotal(horse, shot), 3 + 1 + 1);

    put(Enemy, "pistols", {19, 20}, Facing::East);
    EXPECT_EQ(meleeTotal(shot, horse), 0) << "struck in the flank";
    EXPECT_EQ(meleeTotal(horse, shot), 3 + 1 + 1 + 1) << "the second attacker is an overlap";
}

TEST_F(TrialField, WorksHelpTheirDefenderAndBreakAFuriousCharge)
{
    addTerrain(ItemKind::Works, {20, 20});
    const BaseId shot = put(Own, "shot", {20, 20});
    const BaseId lancers = put(Enemy, "lancers", {20, 19});
    battle[lancers].charging = true;
    GivenDiceUmpire umpire({{"a", {1}}, {"b", {2}}});
    fightMelees(battle, umpire);
    EXPECT_EQ(battle[shot].lost, 1);
}

TEST_F(TrialField, AMeleeIsFoughtInEverySecondBound)
{
    put(Own, "pikes", {20, 20});
    put(Enemy, "pikes", {20, 19});
    std::vector<int> foughtIn;
    for (; battle.bound <= 5; ++battle.bound) {
        GivenDiceUmpire umpire({{"a", {3}}, {"b", {3}}});
        fightMelees(battle, umpire);
        if (umpire.unused().empty())
            foughtIn.push_back(battle.bound);
    }
    EXPECT_THAT(foughtIn, testing::ElementsAre(1, 3, 5));
}

TEST_F(TrialField, ARoutShakesTheFriendBehindAndLancersFollowUpIntoHim)
{
    const BaseId lancers = put(Own, "lancers", {20, 20});
    const BaseId front = put(Enemy, "shot", {20, 19});
    const BaseId behind = put(Enemy, "pikes", {20, 18});
    battle[lancers].charging = true;
    battle.corps[1].commander = front;
    GivenDiceUmpire umpire({{"a", {6, 3}}, {"b", {1, 3}}, {"follow_up", {6}}, {"commander", {1}}});
    fightMelees(battle, umpire);
    EXPECT_TRUE(battle[front].routed);
    EXPECT_EQ(battle[behind].lost, 1);
    EXPECT_EQ(battle[lancers].at, (Square{20, 19}));
    EXPECT_FALSE(battle.corps[1].commander);
    EXPECT_TRUE(umpire.unused().empty()) << "the second melee is fought in this bound";
}

TEST_F(TrialField, FootCaptureTheGunsThatTheyBeat)
{
    put(Own, "swordsmen", {20, 20});
    battle[put(Enemy, "guns", {20, 19})].lost = 3;
    GivenDiceUmpire umpire({{"a", {6}}, {"b", {1}}});
    fightMelees(battle, umpire);
    EXPECT_TRUE(battle.baseAt({20, 19})->captured);
    EXPECT_EQ(battle.baseAt({20, 19})->side, Own);
    EXPECT_EQ(strainOf(battle).own.bases, 1);
}

TEST_F(TrialField, OfficersKeepToThePlayersWorksUnlessHeClosedTheRange)
{
    addTerrain(ItemKind::Works, {20, 24});
    put(Own, "shot", {20, 24});
    put(Enemy, "shot", {20, 4});
    for (const Side closer : bothSides) {
        battle.closer = closer;
        battle.plan = {};
        GivenDiceUmpire umpire({{"plan", {6, 6}}});
        choosePlan(battle, umpire, Own, std::nullopt);
        EXPECT_EQ(battle.plan.own == Plan::Hold, closer == Enemy);
    }
}

TEST_F(TrialField, AnArmyBreaksAtItsLimitAndIsPursued)
{
    for (int x = 0; x < 4; ++x) {
        put(Own, "pistols", {x, 20});
        put(Enemy, x == 0 ? "guns" : "shot", {x, 10});
    }
    GivenDiceUmpire umpire({});
    battle.takeOff(battle.bases[3]);
    battle.bases[5].lost = 2;
    battle.bases[0].lost = 1;
    EXPECT_FALSE(outcomeNow(battle, umpire));
    battle.bound = 30;
    EXPECT_EQ(outcomeNow(battle, umpire), BattleOutcome::EnemyWithdrew) << "at nightfall, 75% against 25%";
    EXPECT_EQ(menLost(countLosses(battle, umpire, BattleOutcome::EnemyWithdrew).enemy), 60 + 10);
    battle.bases[7].lost = 1;
    EXPECT_EQ(outcomeNow(battle, umpire), BattleOutcome::EnemyBroke);
    const PerSide<Regiments> after = countLosses(battle, umpire, BattleOutcome::EnemyBroke);
    EXPECT_EQ(menLost(after.own), 5);
    EXPECT_EQ(menLost(after.enemy), 100 + 60 + 10 + 5 + 3 * 25);
}

TEST_F(TrialField, GunsFireThroughSkirmishersBeyondFourUdButNotThroughNearerOnes)
{
    const BaseId guns = put(Own, "guns", {20, 25});
    const BaseId screen = put(Enemy, "skirmishers", {20, 20});
    const BaseId pikes = put(Enemy, "pikes", {20, 12});
    EXPECT_EQ(targetOf(battle, battle[guns])->id, pikes);
    battle.shift({&screen, 1}, {0, 1}, Facing::South);
    EXPECT_EQ(targetOf(battle, battle[guns])->id, screen);
}

TEST_F(TrialField, RearSupportNeedsTheRightGradeBehindAndOpenGroundUnderIt)
{
    addTerrain(ItemKind::Enclosures, {30, 21});
    for (const auto &[x, front, rear, total] : {std::tuple{2, "pikes", "pikes:inferior", 4},
                                                {6, "pikes", "pikes:fast", 3},
                                                {10, "swordsmen", "swordsmen:superior", 6},
                                                {14, "swordsmen", "swordsmen:inferior", 5},
                                                {18, "pistols", "pistols:fast", 3},
                                                {31, "pikes", "pikes", 3}}) {
        const BaseId fighter = put(Own, front, {x, 20});
        put(Own, rear, {x, 21});
        EXPECT_EQ(meleeTotal(fighter, put(Enemy, "bows", {x, 19})), total) << rear << " at " << x;
    }
}

TEST_F(TrialField, SkirmishersWhoTouchAFlankAreDestroyedAndGiveNoHelp)
{
    put(Own, "bows", {20, 20});
    const BaseId enemy = put(Enemy, "bows", {20, 19});
    const BaseId skirmishers = put(Own, "skirmishers", {19, 19}, Facing::East);
    GivenDiceUmpire umpire({{"a", {3}}, {"b", {3}}});
    fightMelees(battle, umpire);
    EXPECT_TRUE(battle[skirmishers].routed);
    EXPECT_EQ(battle[enemy].lost, 0);
}

TEST_F(TrialField, SkirmishersBusyWithTheirLikeAreDestroyedFromTheFlank)
{
    const BaseId own = put(Own, "skirmishers", {20, 20});
    const BaseId his = put(Enemy, "skirmishers", {20, 19});
    put(Enemy, "pistols", {21, 20}, Facing::West);
    GivenDiceUmpire umpire({{"a", {6}}, {"b", {1}}});
    fightMelees(battle, umpire);
    EXPECT_TRUE(battle[own].routed);
    EXPECT_EQ(battle[his].lost, 0);
    EXPECT_EQ(umpire.unused().size(), 2) << "no die is thrown";
}

TEST_F(TrialField, TheOddsOfAMeleeAreThoseOfItsDice)
{
    Generator generator = Generator::seeded(1);
    for (int trial = 0; trial < 200; ++trial) {
        Melee melee;
        for (Fighter &fighter : melee) {
            fighter.troops = {allOf<TroopType>()[generator.roll(16) - 1], allOf<Grade>()[generator.roll(4) - 1],
                              allOf<Quality>()[generator.roll(3) - 1]};
            fighter.charging = generator.roll(2) == 1;
            fighter.behind = generator.roll(3) - 1;
        }
        const auto outcomes = meleeOutcomes(*battle.troopTables, melee);
        for (int fall = 0; fall < countOf(outcomes); ++fall) {
            GivenDiceUmpire umpire({{"a", {fall / 6 + 1}}, {"b", {fall % 6 + 1}}});
            ASSERT_EQ(rollMelee(*battle.troopTables, umpire, melee).loss, outcomes[fall].loss);
        }
    }
}

TEST_F(TrialField, WhatTroopsDoComesFromATable)
{
    const BaseId pikes = put(Own, "pikes", {20, 20});
    put(Own, "shot", {20, 19});
    EXPECT_TRUE(cost(pikes, {0, -2}).value().passes);
    battle.index(readRules("[traits]\ncolumns = ['type', 'light']\nrows = [['pikes', 1]]"));
    EXPECT_FALSE(cost(pikes, {0, -2}).value().passes);
}

} // namespace
} // namespace scoutmaster
