// The campaign's rules on the small box map of tests/data/road.toml.
#include "core/campaign/centres.h"
#include "core/campaign/engagement/engagement.h"
#include "core/campaign/hosts.h"
#include "core/campaign/rulebook/rulebook.h"
#include "core/storage/scenariofile.h"
#include "tests/core/campaign/road.h"
#include "tests/support/support.h"

namespace scoutmaster {
namespace {

TEST(Scouts, HaltBesideAStackAndLoseAPointToTheScreen)
{
    DicedGame played = onTheRoad({}, {{"screen", {3, 4, 4}}});
    sendScoutsToCross(played, {0, 1});
    played.goOn();
    EXPECT_TRUE(played.said("screen_failed")) << "11, with 1 for a second marker and 1 for forest, is over 12";
    EXPECT_EQ(played.board().force(firstScouts)->men(), 350);
    EXPECT_EQ(played.board().markersAt(played.place("Dean")), 2);
    EXPECT_FALSE(played.prompt().offers({Verb::March, firstScouts, played.place("Bury")}));
}

TEST(Scouts, ThePlayerSharesOutAHeavyLoss)
{
    DicedGame played = onTheRoad({}, {{"screen", {6, 6, 5}}});
    sendScoutsToCross(played, {0, 3});
    played.goOn();
    for (int point = 0; point < 2; ++point)
        played.answer({option::squadron(1)});
    EXPECT_THAT(strengthsOf(played.board().force(firstScouts)->regiments), testing::ElementsAre(200, 100));
}

TEST(Scouts, APartyOfThreeRidesOnAndWinsAPointButOneOfTwoHalts)
{
    for (const std::vector<int> &squadrons : {std::vector{0, 1}, {0, 1, 2}}) {
        DicedGame played = onTheRoad({}, {{"screen", {1, 1, 1}}, {"search", {6, 6, 6}}});
        sendScoutsToCross(played, squadrons);
        played.goOn();
        EXPECT_EQ(played.prompt().offers({Verb::March, firstScouts, played.place("Dean")}), squadrons.size() == 3);
        EXPECT_EQ(played.centre("Bury").balance, squadrons.size() == 3 ? 1 : 0);
    }
}

TEST(Scouts, APartyOfThreeCatchesAHostStillMustering)
{
    DicedGame played = onTheRoad({}, {{"screen", {1, 1, 1}}, {"search", {1, 1, 1}}});
    sendScoutsToCross(played, {0, 1, 2});
    played.goOn();
    EXPECT_EQ(played.board().hosts.at(0).datum, 2400) << "70%, and 10% for each of two markers, less 10%";
}

/// The only host stands at Cross with this many of its 3,000 men, having lost a battle.
DicedGame withABeatenHost(int men, GivenDice dice, const std::string &win = "win = 5")
{
    DicedGame played = onTheRoad({noMarkers, hostAt("Cross"), {"win = 5", win}}, std::move(dice));
    GameRecord record = played.game.record();
    Board &board = record.state.board;
    board.hosts[0].datum = men;
    board.battles.add({.place = played.place("Cross"),
                       .host = HostId(0),
                       .outcome = BattleOutcome::EnemyBroke,
                       .believed = {},
                       .regiments = {},
                       .field = {}});
    played.game = Game(record);
    played.answer({{Verb::March, firstArmy, played.place("Cross")}});
    return played;
}

TEST(BeatenHost, GivesWayAndLosesStragglersUntilItHasFourFifthsOfItsMen)
{
    const DicedGame played = withABeatenHost(2399, {{"stragglers", {2, 3}}});
    EXPECT_EQ(played.board().hosts[0].datum, 2099);
    EXPECT_EQ(played.board().hosts[0].location, played.place("Dean"));
    EXPECT_FALSE(played.board().hosts[0].contact);
    EXPECT_TRUE(withABeatenHost(2400, {}).board().hosts[0].contact);
}

TEST(BeatenHost, OnceDestroyedBringsPeaceOrAnotherHost)
{
    DicedGame shortOfPoints = withABeatenHost(1000, {{"stragglers", {2, 3}}, {"resolve", {4, 5}}});
    shortOfPoints.goOnTo(PromptKind::NextMonth);
    EXPECT_TRUE(shortOfPoints.said("enemy_holds_out"));

    DicedGame peace = withABeatenHost(1000, {{"stragglers", {2, 3}}, {"resolve", {4, 5}}}, "win = 4");
    EXPECT_TRUE(peace.board().hosts[0].destroyed);
    peace.goOn();
    EXPECT_EQ(peace.board().ending.value().cause, EndCause::Peace);

    DicedGame war = withABeatenHost(1000, {{"stragglers", {2, 3}}, {"resolve", {2, 2}}});
    war.goOnTo(PromptKind::NextMonth);
    EXPECT_EQ(war.board().hosts.at(1).location, war.place("Edge"));
    EXPECT_EQ(war.board().hosts.at(1).datum, 2000);
}

TEST(Scouts, FindAHostThatAttacksThemAtOnce)
{
    DicedGame played =
        onTheRoad({}, {{"screen", {1, 1, 1, 1, 1, 1}}, {"search", {2, 3, 3}}, {"reported_strength", {3, 4}}});
    sendScoutsToCross(played, {0, 1});
    played.goOn();
    const Host host = played.board().hosts.at(0);
    EXPECT_EQ(host.datum, 2700);
    EXPECT_EQ(reportsIn(host.batches), 2);
    EXPECT_EQ(host.location, played.place("Cross"));
    played.answer({{Verb::Evade}});
    played.answer({{Verb::March, firstScouts, played.place("Bury")}});
    EXPECT_EQ(played.board().force(firstScouts)->location, played.place("Bury"));
    EXPECT_EQ(played.board().ownMen(), 4000);
}

TEST(Scouts, ATableSkirmishStandsInForTheScreenTest)
{
    DicedGame lost = onTheRoad();
    sendScoutsToCross(lost, {0});
    DicedGame won = lost;
    lost.answer({{Verb::LoseOnTable, firstScouts, lost.place("Dean")}});
    lost.answer({{Verb::Done}}, {75});
    EXPECT_EQ(lost.board().ledger.lost, 75);
    won.give({{"search", {6, 6, 6}}});
    won.answer({{Verb::WinOnTable, firstScouts, won.place("Dean")}});
    EXPECT_TRUE(won.board().stacks.empty());
}

TEST(Scouts, CannotRideOutTwiceInAMonth)
{
    DicedGame played = onTheRoad({noMarkers});
    sendScoutsToCross(played, {0, 1, 2});
    played.answer({{Verb::March, firstScouts, played.place("Ash")}});
    played.answer({{Verb::Detach, firstArmy}});
    EXPECT_THAT(played.prompt().options, testing::ElementsAre(option::squadron(3)));
}

TEST(Army, SearchesAsItMarchesAndHaltsOnlyForAHost)
{
    DicedGame empty = onTheRoad({}, {{"search", {4, 3, 3}}});
    empty.answer({{Verb::March, firstArmy, empty.place("Dean")}});
    EXPECT_EQ(empty.board().force(firstArmy)->location, empty.place("Dean"));

    for (const int choice : {4, 6}) {
        DicedGame found = onTheRoad({}, {{"search", {3, 3, 3}},
                                         {"reported_strength", {3, 4}},
                                         {"perception", {3, 4, 3, 4}},
                                         {"enemy_choice", {choice}}});
        found.answer({{Verb::March, firstArmy, found.place("Dean")}});
        EXPECT_EQ(found.board().force(firstArmy)->location, found.place("Cross"));
        EXPECT_EQ(found.board().hosts.at(0).contact.has_value(), choice == 6);
    }
}

TEST(Army, SplitsUnderASpareGeneralAndJoinsAgain)
{
    DicedGame played = onTheRoad({noMarkers});
    played.answer({{Verb::Split, firstArmy}});
    played.answer({option::regiment(0)});
    EXPECT_EQ(played.board().forces.at(1).men(), 600);
    EXPECT_EQ(played.board().forces.at(1).points, 3);
    played.goOn();
    EXPECT_EQ(played.board().forces.size(), 1);
    EXPECT_EQ(played.board().spareGenerals.at(0).name, "Second");
}

TEST(Sightings, AStackBesideACentreGrowsUntilTheCentreMustSearch)
{
    DicedGame played = onTheRoad({{R"("Dean", "Dean")", R"("Cross", "Cross")"}}, {{"search", {6, 6, 6}}});
    EXPECT_EQ(played.board().markersAt(played.place("Cross")), 3);
    toNextOrders(played);
    EXPECT_EQ(played.centre("Bury").balance, -1);
    toNextOrders(played);
    EXPECT_TRUE(played.said("centre_must_search"));
    EXPECT_TRUE(played.board().stacks.empty());
}

TEST(Sightings, NewMarkersCreepTowardTheNearestCentre)
{
    const DicedGame played = onTheRoad({{"each_month = 0", "each_month = 1"}});
    EXPECT_EQ(played.board().markersAt(played.place("Cross")), 1);
}

TEST(Sightings, AnOrderedSearchCostsTwoPointsAndItsHostStormsTheTown)
{
    DicedGame played = onTheRoad({{R"("Dean", "Dean")", R"("Cross")"}, {"\"neutral\"", "\"player\""}},
                                 {{"search", {1, 1, 1}}, {"reported_strength", {3, 4}}, {"assault", {3, 3}}});
    played.answer({played.prompt().options.at(1)});
    EXPECT_EQ(played.said("centre_ordered_to_search")->number("balance"), 1);
    EXPECT_EQ(played.centre("Bury").owner, Owner::Enemy);
    EXPECT_EQ(played.centre("Bury").balance, -3);
    EXPECT_EQ(played.board().hosts.at(0).datum, 2565);
}

TEST(Sightings, AnOverdueHostComesFromTheLargestStackOrAnEntry)
{
    const std::pair<std::string, std::string> atOnce{"host_by_month = 99", "host_by_month = 1"};
    EXPECT_EQ(onTheRoad({atOnce}).board().hosts.at(0).datum, 2700);
    const DicedGame bare = onTheRoad({atOnce, noMarkers});
    EXPECT_EQ(bare.board().hosts.at(0).datum, 3000);
    EXPECT_EQ(bare.board().hosts.at(0).location, bare.place("Edge"));
}

TEST(Centres, ANeutralTownDeclaresAfterTwoMonthsOfOccupation)
{
    DicedGame played = onTheRoad({noMarkers});
    played.answer({{Verb::March, firstArmy, played.place("Bury")}});
    toNextOrders(played);
    EXPECT_EQ(played.centre("Bury").owner, Owner::Neutral);
    toNextOrders(played);
    EXPECT_EQ(played.centre("Bury").owner, Owner::Player);
    while (played.game.prompt())
        played.goOn();
    EXPECT_EQ(played.board().ending->verdict, Verdict::Win);
}

TEST(Centres, OneSideGainsThreePointsAMonthAtMostButForBattles)
{
    const DicedGame played = onTheRoad();
    Board board = played.board();
    GivenDiceUmpire umpire({});
    for (const ControlCause cause :
         {ControlCause::Skirmish, ControlCause::Skirmish, ControlCause::Skirmish, ControlCause::Battle})
        winControl(board, umpire, Side::Own, played.place("Dean"), 2, cause);
    winControl(board, umpire, Side::Own, played.place("Edge"), 2, ControlCause::Battle);
    EXPECT_EQ(board.centre(board.centreAt(played.place("Bury"))).balance, 5);
}

TEST(Centres, AFailedAssaultCostsATenthAndThatMonthOfTheSiege)
{
    DicedGame played = onTheRoad({noMarkers}, {{"assault", {3, 4}}});
    played.answer({{Verb::March, firstArmy, played.place("Keep")}});
    played.answer({{Verb::Assault, firstArmy}});
    EXPECT_EQ(played.board().ownMen(), 3600);
    toNextOrders(played);
    EXPECT_EQ(played.board().ownMen(), 3800) << "the capital's recruits reach it";
    for (int month = 0; month < 3; ++month) {
        EXPECT_EQ(played.centre("Keep").owner, Owner::Enemy);
        toNextOrders(played);
    }
    EXPECT_EQ(played.centre("Keep").owner, Owner::Player);
    EXPECT_EQ(played.board().ownMen(), 4000);
}

TEST(Centres, AShelteringArmyIsGarrisonUntilItSalliesAtCloseRange)
{
    DicedGame played = onTheRoad({noMarkers,
                                  hostAt("Home"),
                                  {"sa = 4\nat = \"Ash\"", "sa = 4\nat = \"Home\""},
                                  {"reports = 9", "estimate = 20000"}},
                                 {{"assault", {1, 1}}, {"objective", {1}}});
    played.answer({{Verb::Shelter, firstArmy}});
    EXPECT_FALSE(played.board().hosts[0].contact);
    EXPECT_EQ(garrisonOf(played.board(), CentreId(0)), 5000);
    toNextOrders(played);
    EXPECT_EQ(played.board().besiegerOf(played.board().centreAt(played.place("Home"))), Side::Enemy);
    DicedGame starved = played;
    played.answer({{Verb::Sally, firstArmy}});
    EXPECT_EQ(played.board().hosts[0].contact->range, Range::Close);

    while (starved.game.prompt())
        starved.goOn();
    EXPECT_EQ(starved.board().ending->cause, EndCause::CapitalLost);
    EXPECT_EQ(starved.board().ledger.lost, 4000);
}

TEST(Hosts, MarchTheirAbilityTowardAnObjectiveWhileReportsGoStale)
{
    DicedGame played = onTheRoad({noMarkers, hostAt("Edge"), {"sa = 4\nat = \"Ash\"", "sa = 4\nat = \"Peak\""}},
                                 {{"objective", {1}}, {"perception", {3, 4, 3, 4}}, {"assault", {1, 1}}});
    played.goOnTo(PromptKind::NextMonth);
    const Host &host = played.board().hosts[0];
    EXPECT_EQ(host.marchingOn, CentreId(0)) << "4 points at five steps outweigh 1 at three";
    EXPECT_EQ(host.location, played.place("Bury"));
    EXPECT_EQ(reportsIn(host.batches), 5);
    EXPECT_EQ(played.centre("Bury").balance, -2);
}

/// At the form for a set-piece battle at Bury against exactly 3,000 men.
DicedGame atTheTable(int listed = 3000, int estimate = 3000)
{
    DicedGame played = onTheRoad({noMarkers,
                                  hostAt("Bury"),
                                  {"reports = 9", "range = \"close\"\nestimate = " + std::to_string(estimate)},
                                  {"men = 3000", "men = " + std::to_string(listed)},
                                  {"sa = 4\nat = \"Ash\"", "sa = 4\nat = \"Bury\""}},
                                 {{"perception", {3, 4, 3, 4}},
                                  {"enemy_choice", {4}},
                                  {"action", {6, 6}},
                                  {"range", {1, 1}},
                                  {"meeting", {5}},
                                  {"accuracy", {1, 1}}});
    played.goOnTo(PromptKind::Manoeuvre);
    played.manoeuvre(Manoeuvre::Close);
    played.answer({{Verb::OnTable}});
    return played;
}

void enterResult(DicedGame &played, BattleOutcome outcome, std::vector<int> losses)
{
    played.answer({option::outcome(outcome)}, std::move(losses));
}

TEST(BattleResult, AVictoryGivesHonoursControlAndTheTruth)
{
    DicedGame played = atTheTable();
    played.game = reloaded(played.game);
    enterResult(played, BattleOutcome::EnemyBroke, {100, 0, 200, 250, 750});
    EXPECT_EQ(played.centre("Bury").balance, 6) << "4 for the field, and 2 for occupying the town";
    EXPECT_EQ(played.said("falls_back")->number("place"), played.place("Ash").value) << "toward his fortress";
    const IntelligencePoint after = played.board().hosts[0].history[1];
    EXPECT_EQ(std::tuple(after.truth, after.known.datum, after.known.estimate, after.known.reports),
              std::tuple(3000, 2000, 2000, 32));
    EXPECT_THAT(played.board().forces[0].regiments[0].honours, testing::ElementsAre(0));
    EXPECT_EQ(played.board().ledger.lost, 300);
}

TEST(BattleResult, ADefeatCostsAVictoryPointAndALocation)
{
    DicedGame played = atTheTable();
    enterResult(played, BattleOutcome::OwnWithdrew, {});
    EXPECT_EQ(played.said("falls_back")->number("place"), played.place("Ash").value);
    EXPECT_EQ(played.board().victoryPoints(), 3);
}

TEST(BattleResult, ADrawLeavesBothAtNearRange)
{
    DicedGame played = atTheTable();
    enterResult(played, BattleOutcome::Draw, {});
    EXPECT_EQ(played.board().hosts[0].contact->range, Range::Near);
    EXPECT_EQ(played.board().phase, Phase::EnemyTurn);
}

TEST(BattleResult, AHostLeftUnderAQuarterOfItsSizeIsDestroyed)
{
    for (const int footLost : {1500, 1501}) {
        DicedGame played = atTheTable();
        enterResult(played, BattleOutcome::EnemyBroke, {0, 0, 0, 750, footLost});
        EXPECT_EQ(played.board().hosts[0].destroyed, footLost == 1501);
    }
}

TEST(BattleResult, AHostIsJudgedByTheMenThatItHadAndAWinnerIsNeverBadlyHurt)
{
    for (const auto &[outcome, footLost, hurt] : {std::tuple{BattleOutcome::OwnWithdrew, 2000, false},
                                                  {BattleOutcome::Draw, 1500, false},
                                                  {BattleOutcome::Draw, 1501, true},
                                                  {BattleOutcome::EnemyWithdrew, 600, false},
                                                  {BattleOutcome::EnemyWithdrew, 601, true}}) {
        DicedGame played = atTheTable(16000);
        GivenDiceUmpire umpire({});
        State state = played.game.record().state;
        PerSide<Regiments> regiments = state.engagement->regiments;
        regiments.enemy.at(1).lost = footLost;
        concludeBattle({state, state.board, *state.board.rules, umpire, {}}, outcome, regiments);
        EXPECT_FALSE(state.board.hosts[0].destroyed);
        EXPECT_EQ(isBadlyHurt(state.board, state.board.hosts[0]), hurt) << nameOf(outcome) << footLost;
    }
}

TEST(BattleResult, ARegimentThatIsWipedOutGetsNeitherHonourNorRecruits)
{
    DicedGame played = atTheTable();
    enterResult(played, BattleOutcome::EnemyBroke, {100, 200, 0, 250, 750});
    played.goOnTo(PromptKind::NextMonth);
    const Regiments &regiments = played.board().forces[0].regiments;
    EXPECT_EQ(regiments[0].men, 600);
    EXPECT_EQ(regiments[1].men, 0);
    EXPECT_TRUE(regiments[1].honours.empty());
}

} // namespace
} // namespace scoutmaster
