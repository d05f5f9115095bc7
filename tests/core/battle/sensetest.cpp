// What ground and arms are worth, and whether the plain commander uses them. The benchmarks try more armies.
#include "core/battle/deployment.h"
#include "core/battle/melee.h"
#include "core/battle/morale.h"
#include "core/campaign/rulebook/rulebook.h"
#include "core/forecast/fights.h"
#include "core/forecast/trialumpire.h"
#include "core/storage/rulesfile.h"
#include "core/storage/scenariofile.h"
#include "tests/core/battle/trialfield.h"
#include "tests/support/armies.h"
#include <gmock/gmock.h>

namespace scoutmaster {
namespace {

using enum Side;

/// Of the decided battles.
int percentWon(const std::shared_ptr<const Scenario> &battle, int games)
{
    const PerSide<int> wins = fightMany(battle, standardRules(), games, 1, {}, {2}).wins;
    return 100 * wins.own / std::max(1, wins.own + wins.enemy);
}

TEST(GoodGround, FavoursSmallArmiesAndLargeButDoesNotDecide)
{
    for (const ItemKind ground : {ItemKind::Hill, ItemKind::Enclosures, ItemKind::Works}) {
        for (const int men : {3000, 7000, 15000}) {
            int sum = 0;
            for (const int mounted : {20, 33, 45})
                for (const int regiment : {500, 1000, 1500})
                    sum += percentWon(defenceOf(ordinaryArmy(men, mounted, regiment), ground), 20);
            EXPECT_THAT(sum / 9, testing::AllOf(testing::Ge(65), testing::Le(88))) << nameOf(ground) << ' ' << men;
        }
    }
}

TEST(ArmiesOfOneArm, DoNotOutdoAMixedOneButBetterTroopsBeatWorse)
{
    const auto pistols = [](Grade grade) { return armyOfOneArm({TroopType::Pistols, grade}, 5000, 500); };
    for (const Grade grade : allOf<Grade>())
        EXPECT_LE(percentWon(battleOf(pistols(grade), ordinaryArmy(5000, 33, 1000)), 100), 60) << nameOf(grade);
    EXPECT_GT(percentWon(battleOf(pistols(Grade::Superior), pistols(Grade::Ordinary)), 60), 60);
    EXPECT_GT(percentWon(battleOf(pistols(Grade::Ordinary), pistols(Grade::Inferior)), 60), 60);
}

TEST(BattlesOfHistory, FavourThoseWhoHadTheBetterOfThem)
{
    for (const char *name : {"edgehill", "naseby", "breitenfeld"})
        EXPECT_GT(percentWon(bundledScenario(name), 40), 55) << name;
}

TEST(ThePlainCommander, MansHisWorksWhereverTheyWereDug)
{
    for (const Side side : bothSides) {
        for (const int men : {3000, 7000, 15000}) {
            for (int x = 0; x + sizeOf(ItemKind::Works).x <= fieldSize.x; x += 8) {
                const Regiments army = ordinaryArmy(men, 33, 1000);
                Ground ground;
                ground.items.push_back({ItemKind::Works, {x, side == Own ? fieldSize.y - 7 : 6}});
                const Battle battle = drawUp(standardRules(), ground, {}, {army, army}, opposite(side), 1);
                expectSound(battle);
                const auto mans = [&](const Base &base) {
                    return battle.patch(base.at).works && !battle.factors(base).movesAsHorse;
                };
                EXPECT_GE(std::ranges::count_if(battle.bases, mans), 4) << men << " men, at " << x;
            }
        }
    }
}

TEST(ThePlainCommander, BringsHisBestHorseToBlowsEvenFromGoodGround)
{
    constexpr int games = 20;
    for (const ItemKind ground : {ItemKind::Hill, ItemKind::Works}) {
        Regiments army = ordinaryArmy(7000, 33, 1000);
        army.front().troops.grade = Grade::Superior;
        PerSide<int> used;
        for (int seed = 0; seed < games; ++seed) {
            State state = openingState(defenceOf(army, ground), standardRules(), seed);
            TrialUmpire umpire(state, playerFor(Policy::Staff, 0));
            PerSide<bool> fought;
            while (!state.agenda.empty()) {
                runStep(state, umpire);
                for (const Base &base : state.battle ? std::span(state.battle->bases) : std::span<Base>())
                    fought[base.side] =
                        fought[base.side] || (base.troops.grade == Grade::Superior && base.foughtIn > 0);
            }
            for (const Side side : bothSides)
                used[side] += fought[side] ? 1 : 0;
        }
        EXPECT_GE(std::min(used.own, used.enemy), games * 4 / 5) << nameOf(ground);
    }
}

TEST_F(TrialField, GoodGroundSteadiesThoseWhoAwaitTheAttackNearTheCentresCommander)
{
    const int close = regiment(Own, "foot", 600, {20, 21});
    const int distant = regiment(Own, "foot", 600, {36, 21});
    battle.corps[battle.units[close].corps].commander = battle.standing(close).front();
    const auto breaksIn36 = [&](int unit) {
        return 36 * chanceOf(moraleOdds(battle, unit, Shock::Flank), static_cast<int>(Nerve::Breaks));
    };
    addTerrain(ItemKind::Hill, {18, 20});
    addTerrain(ItemKind::Hill, {34, 20});
    EXPECT_NEAR(breaksIn36(close), 6, 1e-9) << "his army closed the range";
    battle.closer = Enemy;
    EXPECT_NEAR(breaksIn36(close), 1, 1e-9);
    EXPECT_NEAR(breaksIn36(distant), 10, 1e-9);
}

TEST_F(TrialField, HorseGainByChargingThoseWhoStandToShoot)
{
    const BaseId trotters = put(Own, "pistols", {20, 20});
    const BaseId shooters = put(Enemy, "pistols:inferior", {20, 19});
    const int standing = meleeTotal(trotters, shooters);
    battle[trotters].charging = true;
    EXPECT_EQ(meleeTotal(trotters, shooters), standing + 1);
    battle[trotters].troops.grade = Grade::Superior;
    EXPECT_EQ(meleeTotal(trotters, shooters), standing + 1) << "armour takes its place";
}

} // namespace
} // namespace scoutmaster
