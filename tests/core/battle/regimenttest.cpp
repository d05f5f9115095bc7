// Regiments as bodies, the ground, and the battles of history.
#include "core/battle/blocks.h"
#include "core/battle/deployment.h"
#include "core/battle/ending.h"
#include "core/battle/forming.h"
#include "core/battle/melee.h"
#include "core/battle/morale.h"
#include "core/battle/orders.h"
#include "core/battle/record.h"
#include "core/battle/setpiece/setpiece.h"
#include "core/battle/shooting.h"
#include "core/campaign/rulebook/rulebook.h"
#include "core/contact/groundchanges.h"
#include "core/contact/landscape.h"
#include "core/forecast/fights.h"
#include "core/forecast/trialumpire.h"
#include "core/storage/periodfile.h"
#include "core/storage/rosterfile.h"
#include "core/storage/rulesfile.h"
#include "core/storage/scenariofile.h"
#include "tests/core/battle/trialfield.h"
#include "tests/support/armies.h"
#include "tests/support/support.h"
#include <gmock/gmock.h>

namespace scoutmaster {

namespace {

using enum Side;

Regiments armyOf(const char *troops, int men, int regiments)
{
    Regiments army(regiments);
    for (int i = 0; i < regiments; ++i) {
        army[i].id = RegimentId(i);
        army[i].name = "No. " + std::to_string(i + 1);
        army[i].troops = periodNamed().readTroops(troops);
        army[i].men = army[i].establishment = men;
    }
    return army;
}

TEST_F(TrialField, ARegimentWheelsAsABodyAndKeepsItsFrontage)
{
    const std::vector<BaseId> foot = battle.standing(regiment(Own, "foot", 800, {20, 20}));
    const int files = Footprint::of(battle, foot).files();
    GivenDiceUmpire umpire({});
    ASSERT_TRUE(costOf(battle, foot, {Facing::East, {}}));
    makeMove(battle, umpire, foot, {Facing::East, {}});
    EXPECT_EQ(Footprint::of(battle, foot).facing, Facing::East);
    EXPECT_EQ(Footprint::of(battle, foot).files(), files);
}

TEST_F(TrialField, ARegimentPassesThroughTheOtherLineButCannotStopInIt)
{
    regiment(Own, "foot", 800, {20, 20});
    const std::vector<BaseId> second = battle.standing(regiment(Own, "foot", 800, {20, 22}));
    EXPECT_TRUE(costOf(battle, second, {Facing::North, {0, -4}}).value().passes);
    EXPECT_EQ(obstacleTo(battle, second, {Facing::North, {0, -2}}), Obstacle::Friends);
}

TEST_F(TrialField, AStandOfPikesCannotMoveAndLikeATercioHasNoFlanks)
{
    const int foot = regiment(Own, "foot", 1200, {20, 20});
    EXPECT_TRUE(battle.hasFlanks(battle.basesOf(foot).front()));
    reform(battle, foot, {Formation::Stand});
    EXPECT_FALSE(battle.hasFlanks(battle.basesOf(foot).front()));
    EXPECT_EQ(obstacleTo(battle, battle.standing(foot), {Facing::North, {0, -1}}), Obstacle::Rooted);
    const int tercio = regiment(Own, "foot", 1600, {30, 20}, Formation::Tercio);
    EXPECT_FALSE(battle.hasFlanks(battle.basesOf(tercio).front()));
    const Footprint block = Footprint::of(battle, battle.standing(tercio));
    EXPECT_EQ(block.high.y - block.low.y + 1, 4);
}

TEST_F(TrialField, AShakenRegimentStandsGivesGroundOrFleesByItsRoll)
{
    const int foot = regiment(Own, "foot", 800, {20, 20});
    const auto test = [&](int one, int other) {
        ++battle.bound;
        battle.units[foot].shake(Shock::Neighbour);
        GivenDiceUmpire umpire({{"morale", {one, other}}});
        testMorale(battle, umpire);
    };
    EXPECT_NEAR(chanceOf(moraleOdds(battle, foot, Shock::Neighbour), static_cast<int>(Nerve::Breaks)), 3.0 / 36, 1e-9);
    EXPECT_NEAR(chanceOf(moraleOdds(battle, foot, Shock::Flank), static_cast<int>(Nerve::Breaks)), 10.0 / 36, 1e-9);
    test(3, 4);
    EXPECT_EQ(postOf(battle, foot).at.y, 20);
    test(3, 3);
    EXPECT_EQ(postOf(battle, foot).at.y, 21);
    test(1, 2);
    EXPECT_EQ(battle.units[foot].bearing, Bearing::Fleeing);
    EXPECT_TRUE(battle.standing(foot).empty());
}

TEST_F(TrialField, AnArmyFearsFarMoreHorseOrFarMoreMenButNotBothAtOnce)
{
    const int foot = regiment(Own, "foot", 1200, {20, 20});
    const auto breaksIn36 = [&] {
        return 36 * chanceOf(moraleOdds(battle, foot, Shock::Neighbour), static_cast<int>(Nerve::Breaks));
    };
    regiment(Enemy, "pistols", 300, {5, 2});
    EXPECT_NEAR(breaksIn36(), 3, 1e-9) << "a lead of just a quarter";
    regiment(Enemy, "pistols", 600, {15, 2});
    EXPECT_NEAR(breaksIn36(), 6, 1e-9);
    regiment(Enemy, "foot", 1000, {30, 2});
    EXPECT_NEAR(breaksIn36(), 10, 1e-9);
}

TEST_F(TrialField, HorseAreLessSteadyWithNoFootToRallyBehind)
{
    const int horse = regiment(Own, "pistols", 600, {10, 20});
    const auto breaksIn36 = [&] {
        return 36 * chanceOf(moraleOdds(battle, horse, Shock::Neighbour), static_cast<int>(Nerve::Breaks));
    };
    EXPECT_NEAR(breaksIn36(), 15, 1e-9);
    regiment(Own, "foot", 400, {35, 20});
    EXPECT_NEAR(breaksIn36(), 3, 1e-9);
}

TEST_F(TrialField, HorsePursueThoseTheyBreakAndMayComeBack)
{
    const int horse = regiment(Own, "pistols", 400, {20, 20});
    const int beaten = regiment(Enemy, "pistols", 400, {20, 19});
    GivenDiceUmpire umpire({{"pursuit", {6}}, {"return", {4, 5}}});
    flee(battle, umpire, beaten);
    EXPECT_EQ(battle.units[horse].bearing, Bearing::Pursuing);
    EXPECT_FALSE(battle.isLost(battle.basesOf(horse).front()));
    moveCrowds(battle, umpire, Own);
    EXPECT_TRUE(battle.standing(horse).empty());
    moveCrowds(battle, umpire, Own);
    EXPECT_EQ(countOf(battle.standing(horse)), battle.units[horse].baseCount);
}

TEST_F(TrialField, GallopersAreHardestToHoldAndTheCommanderHoldsThem)
{
    const int gallopers = regiment(Own, "pistols:fast", 400, {20, 20});
    EXPECT_NEAR(chanceOfPursuit(battle, gallopers), 0.5, 1e-9);
    battle.corps[0].commander = battle.standing(gallopers).front();
    EXPECT_NEAR(chanceOfPursuit(battle, gallopers), 1.0 / 6, 1e-9);
}

TEST_F(TrialField, ACorpsBreaksWhenMostOfItIsDestroyedThoughNoRegimentTests)
{
    const int last = regiment(Own, "foot", 400, {10, 20});
    for (Base &base : battle.basesOf(regiment(Own, "foot", 1200, {30, 20})))
        battle.takeOff(base);
    GivenDiceUmpire umpire({});
    testMorale(battle, umpire);
    EXPECT_TRUE(battle.corps[0].broken);
    EXPECT_EQ(battle.units[last].bearing, Bearing::Fleeing);
}

TEST_F(TrialField, SteadyShotFireAtThoseWhoChargeTheirFront)
{
    const BaseId shot = put(Enemy, "shot", {20, 17});
    const BaseId horse = put(Own, "pistols", {20, 18});
    EXPECT_EQ(closingFireAt(battle, {&horse, 1}).at(0).target, horse);
    battle[shot].lost = 1;
    EXPECT_TRUE(closingFireAt(battle, {&horse, 1}).empty());
}

TEST_F(TrialField, ACrewWithNoEscortLeavesItsGuns)
{
    const BaseId guns = put(Enemy, "guns", {20, 19});
    put(Own, "pikes", {20, 20});
    GivenDiceUmpire umpire({});
    fightMelees(battle, umpire);
    EXPECT_TRUE(battle[guns].routed);
    EXPECT_TRUE(battle.baseAt({20, 19})->captured);
}

TEST_F(TrialField, ManyFlankersComeInSeveralBodies)
{
    addFlankers(battle, 3000, true);
    EXPECT_GE(battle.units.size(), 3);
    expectSound(battle);
}

TEST(Regiments, GainNoBasesByBeingDivided)
{
    const auto bases = [](const Regiments &army) {
        return countOf(drawUp(standardRules(), {}, {}, {army, {}}, Own, 1).bases);
    };
    for (const char *troops : {"pistols", "foot", "dragoons", "guns", "shot"})
        for (const int parts : {2, 4, 8, 20, 100})
            EXPECT_LE(bases(armyOf(troops, 1000 / parts, parts)), bases(armyOf(troops, 1000, 1)))
                << troops << " in " << parts;
}

TEST(SillyArmies, LoseToAMixedOne)
{
    for (const Regiments &silly : {armyOf("guns", 1500, 1), armyOf("war-wagons", 1500, 1), armyOf("pistols", 10, 100)})
        EXPECT_LE(fightMany(battleOf(silly, keiligsArmy(81)), standardRules(), 30, 1).wins.own, 3);
}

TEST(TheLieOfTheLand, ShowsTheMapsRoadRiverAndTownAndStaysOnTheField)
{
    for (int seed = 0; seed < 50; ++seed) {
        State state = openingState(battleOf(keiligsArmy(), keiligsArmy()), standardRules(), seed);
        TrialUmpire umpire(state, playerFor(Policy::Staff, 0));
        Ground ground;
        layOutLand(*standardRules(), umpire, ground, {Terrain::Enclosed, {Terrain::Forest}, true, true, Own});
        for (const ItemKind kind : {ItemKind::Road, ItemKind::River, ItemKind::Village, ItemKind::Hedge})
            EXPECT_GT(std::ranges::count(ground.landscape, kind, &Item::kind), 0) << nameOf(kind);
        for (const Item &item : ground.landscape) {
            const Square end = item.at + item.extent();
            EXPECT_TRUE(item.at.x >= 0 && item.at.y >= 0 && end.x <= fieldSize.x && end.y <= fieldSize.y);
        }
    }
}

TEST(TheLieOfTheLand, CanBeLaidOnATableInAnyCountry)
{
    using enum Terrain;
    State state = openingState(battleOf(keiligsArmy(), keiligsArmy()), standardRules(), 1);
    TrialUmpire umpire(state, playerFor(Policy::Staff, 0));
    for (int trial = 0; trial < 1200; ++trial) {
        const Terrain terrain = std::array{Open, Enclosed, Forest, Hills, Marsh, Mountains}[trial % 6];
        const bool crowded = trial / 6 % 2 == 0;
        Ground ground;
        furnish(*standardRules(), umpire, ground, terrain);
        layOutLand(*standardRules(), umpire, ground,
                   crowded ? Setting{terrain, {Enclosed, Forest, Forest, Hills, Hills, Marsh}, true, true, Own}
                           : Setting{terrain});
        EXPECT_LE(countOf(ground.everything()), 15) << trial;
        EXPECT_EQ(std::ranges::count(ground.landscape, ItemKind::Ford, &Item::kind), crowded ? 1 : 0) << trial;
        const auto blocks = std::ranges::count(ground.landscape, ItemKind::Enclosures, &Item::kind);
        EXPECT_TRUE(terrain == Enclosed ? blocks >= 2 && blocks <= 4 : blocks == 0) << trial;
        for (const Item &item : ground.landscape)
            EXPECT_FALSE(item.kind == ItemKind::Enclosures && item.sector() == Sector::MiddleCentre) << trial;
    }
}

TEST(TheCunningCommander, FightsTheSameBattleOnAnyNumberOfThreads)
{
    const auto battle = battleOf(keiligsArmy(25), keiligsArmy(25));
    const auto lossOn = [&](int threads) {
        const FightSummary summary =
            fightMany(battle, standardRules(), 1, 7, {Generalship::Cunning, Generalship::Plain}, {threads});
        return std::tuple(summary.wins.own, summary.medianMoves, summary.medianLoserLoss);
    };
    EXPECT_EQ(lossOn(1), lossOn(3));
}

TEST(BattlesOfHistory, HaveTheirStrengthsAndAreTheSameFromTheOtherSide)
{
    for (const auto &[name, own, enemy] :
         {std::tuple{"edgehill", 14300, 14870}, {"naseby", 13000, 9000}, {"breitenfeld", 37850, 32000}}) {
        const auto battle = bundledScenario(name);
        EXPECT_EQ(menIn(battle->armies[0].regiments), own);
        EXPECT_EQ(menIn(battle->hosts[0].regiments), enemy);
        const auto swapped = finishedScenario(withSidesSwapped(*battle));
        EXPECT_EQ(menIn(swapped->armies[0].regiments), enemy);
        EXPECT_EQ(scenarioText(withSidesSwapped(*swapped)), scenarioText(*battle));
    }
}

TEST(BattlesOfHistory, AreSavedWithEveryMoveForTheReplay)
{
    Game game(bundledScenario("naseby"), standardRules(), 2);
    playUntil(game, playerFor(Policy::Staff, 0));
    const Game again = reloaded(game);
    const Battle &field = **again.view().board.battles.front().field;
    ASSERT_GT(field.moments.size(), 3);
    const Battle atFirst = battleAt(field, 0);
    for (const Base &base : atFirst.bases)
        EXPECT_TRUE(base.captured || (!base.routed && base.at == base.deployedAt));
    const std::vector<int> points = turningPoints(field, 2);
    EXPECT_EQ(points.front(), 0);
    EXPECT_EQ(points.back() + 1, countOf(field.moments));
    EXPECT_TRUE(std::ranges::is_sorted(points));
}

TEST(BattleScenarios, RefuseACommanderWithNoCorps)
{
    Scenario battle = *bundledScenario("naseby");
    battle.field.setup.corps.enemy.front().name = "Rigth wing";
    EXPECT_THROW(finishedScenario(battle), InputError);
}

TEST_F(TrialField, AChargerHasNoCoverWhileItsMeleeLasts)
{
    const BaseId dragoons = put(Side::Own, "dragoons", {11, 12});
    const BaseId horse = put(Side::Enemy, "pistols", {11, 10});
    battle.items.push_back({ItemKind::Hedge, {9, 11}, {5, 1}});
    battle.index(standardRules());
    GivenDiceUmpire umpire({});
    makeMove(battle, umpire, {&dragoons, 1}, {Facing::North, {0, -1}});
    const auto cover = [&] {
        const Melee melee = meleeBetween(battle, battle[dragoons], battle[horse]);
        return std::pair(melee[0].holdsCover, melee[1].hedgedIn);
    };
    EXPECT_EQ(cover(), std::pair(false, false));
    openBound(battle, umpire);
    EXPECT_EQ(cover(), std::pair(false, false));

    // Once that melee is over, they line the hedge like anybody else.
    battle.shift({&horse, 1}, {0, -1}, Facing::South);
    openBound(battle, umpire);
    battle.shift({&horse, 1}, {0, 1}, Facing::South);
    EXPECT_EQ(cover(), std::pair(true, true));
}

TEST_F(TrialField, ARegimentRemembersWhoFoughtIt)
{
    const BaseId bystander = put(Side::Own, "pikes", {20, 20});
    const BaseId horse = put(Side::Own, "pistols", {11, 11});
    const BaseId shot = put(Side::Enemy, "shot", {11, 10});
    GivenDiceUmpire umpire({});
    fightMelees(battle, umpire);
    const Battle recorded = fieldOf(recordOf(battle));
    EXPECT_EQ(recorded.units[battle[shot].unit].foe, battle[horse].unit);
    EXPECT_EQ(recorded.units[battle[bystander].unit].foe, -1);
}

TEST_F(TrialField, PikesThatCountAsGunsWheelWithTheirShot)
{
    battle.index(readRules("[traits]\ncolumns = ['type', 'artillery']\nrows = [['pikes', 1]]"));
    const std::vector<BaseId> bases = battle.standing(regiment(Side::Own, "foot", 900, {15, 15}));
    const std::vector<Move> moves = legalMoves(battle, bases);
    ASSERT_GT(std::ranges::count(moves, Facing::East, &Move::facing), 0);
    for (const Move &move : moves) {
        Battle after = battle;
        carry(after, bases, move);
        expectSound(after);
    }
}

TEST_F(TrialField, TroopsTakeOnlyTheirOwnFormations)
{
    const int horse = regiment(Side::Own, "pistols", 600, {15, 15});
    EXPECT_TRUE(mayReform(battle, horse, {Formation::Shallow}));
    EXPECT_FALSE(mayReform(battle, horse, {Formation::Battalion}));
}

} // namespace

} // namespace scoutmaster
