// The chapter of the war, with given dice.
#include "core/campaign/centres.h"
#include "core/campaign/chapters/war/muster.h"
#include "core/campaign/chapters/war/orders.h"
#include "core/campaign/chapters/war/supply.h"
#include "core/campaign/marching.h"
#include "core/forecast/council.h"
#include "core/opponent/staff.h"
#include "core/storage/rulesfile.h"
#include "core/storage/savefile.h"
#include "tests/core/campaign/road.h"

namespace scoutmaster {

namespace {

using Changes = std::vector<std::pair<std::string, std::string>>;

/// The weather is fair and sickness as usual, once the dice given are used up.
DicedGame atWar(Changes changes = {}, GivenDice dice = {})
{
    changes.emplace_back("months = 6\n", "months = 6\nchapters = [\"war\"]\n");
    dice["weather"].insert(dice["weather"].end(), 12, 6);
    dice["sickness"].insert(dice["sickness"].end(), 24, 3);
    return onTheRoad(changes, dice);
}

std::pair<std::string, std::string> armyAtBox(const std::string &place)
{
    return {"sa = 4\nat = \"Ash\"", "sa = 4\nat = \"" + place + '"'};
}

std::pair<std::string, std::string> markersAtAsh(int count)
{
    return {noMarkers.first, count == 1 ? R"(at = ["Ash"])" : R"(at = ["Ash", "Ash"])"};
}

Supply firstSupply(const Board &board)
{
    return supplyOf(board, *board.force(firstArmy));
}

/// The army and a host face each other at Cross, and the player has the first turn.
DicedGame facingAtCross(int hostMen, GivenDice dice = {})
{
    return atWar(
        {noMarkers, armyAtBox("Cross"), hostAt("Cross"), {"men = 3000\n", "men = " + std::to_string(hostMen) + '\n'}},
        std::move(dice));
}

/// Just after a battle on the table, in which the first regiment of each side lost 300 men.
DicedGame afterABattle(BattleOutcome outcome)
{
    DicedGame played =
        atWar({noMarkers, armyAtBox("Bury"), hostAt("Cross")},
              {{"perception", {3, 4, 3, 4}}, {"enemy_choice", {6}}, {"range", {1, 1, 1, 1}}, {"meeting", {6}}});
    played.answer({{Verb::March, firstArmy, played.place("Cross")}});
    played.answer({{Verb::FallOn}});
    played.goOnTo(PromptKind::Manoeuvre);
    played.manoeuvre(Manoeuvre::Close);
    played.goOnTo(PromptKind::HowToFight);
    played.answer({{Verb::OnTable}});
    std::vector<int> losses(played.prompt().blanks.size());
    losses[0] = losses[3] = 300;
    played.answer({option::outcome(outcome)}, losses);
    return played;
}

TEST(Weather, WetCostsAPointOffTheRoadsAndFoulClosesFords)
{
    const auto costToKeep = [](std::deque<int> faces) {
        const DicedGame played = atWar({noMarkers, {"sa = 4\nat", "sa = 6\nat"}}, {{"weather", std::move(faces)}});
        const std::vector<Route> routes = routesFor(played.board(), *played.board().force(firstArmy));
        EXPECT_EQ(std::ranges::find(routes, played.place("Cross"), &Route::destination)->cost, 2)
            << "by road and bridge";
        const auto keep = std::ranges::find(routes, played.place("Keep"), &Route::destination);
        return keep == routes.end() ? 0 : keep->cost;
    };
    EXPECT_EQ(costToKeep({3, 3}), costToKeep({4, 4}) + 1);
    EXPECT_EQ(costToKeep({1, 1}), 0);
}

TEST(Awe, IsOnlyForAHostThatIsLeftAlone)
{
    const auto aweAfter = [](bool skirmishes, Manoeuvre manoeuvre) {
        DicedGame played =
            facingAtCross(3000, {{"enemy_choice", std::deque<int>(8, 3)}, {"range", std::deque<int>(20, 6)}});
        EXPECT_THAT(overawedBy(played.board(), played.board().hosts.front()), testing::ElementsAre(CentreId(1)));
        played.goOnTo(PromptKind::Skirmish);
        played.answer(skirmishes ? std::vector{option::squadron(0)} : std::vector<Option>());
        played.manoeuvre(manoeuvre);
        const bool warned = !reloaded(played.game).view().board.hosts.front().pressed;
        played.goOnTo(PromptKind::NextMonth);
        EXPECT_FALSE(played.board().hosts.front().pressed) << "next month he must be pressed again";
        const bool awed = std::ranges::any_of(played.game.journal(), [](const auto &entry) {
            const Value *cause = entry->message.find("cause");
            return cause && cause->text.ends_with("awe");
        });
        EXPECT_EQ(warned, awed);
        return awed;
    };
    EXPECT_TRUE(aweAfter(false, Manoeuvre::Hold));
    EXPECT_FALSE(aweAfter(true, Manoeuvre::Hold));
    EXPECT_FALSE(aweAfter(false, Manoeuvre::Close));
}

TEST(Awe, ComesBackIfTheArmyDrawsOff)
{
    for (const Option &order : {option::manoeuvre(Manoeuvre::Open), Option{Verb::BreakOff, firstArmy}}) {
        DicedGame played = facingAtCross(3000, {{"enemy_choice", {3}}, {"range", {6, 6, 6, 6}}});
        played.goOnTo(PromptKind::Skirmish);
        played.answer({option::squadron(0)});
        EXPECT_TRUE(played.board().hosts.front().pressed);
        played.answer({order});
        EXPECT_FALSE(played.board().hosts.front().pressed);
    }
}

TEST(Wastage, IsNotMadeGoodUntilTheArmyHasRested)
{
    DicedGame played = onTheRoad({noMarkers, {"months = 6\n", "months = 12\nchapters = [\"war\"]\n"}, {"May", "March"}},
                                 {{"weather", std::deque<int>(24, 6)}, {"sickness", std::deque<int>(12, 3)}});
    for (int month = 0; month < 8; ++month) {
        const int before = played.board().ownMen();
        toNextOrders(played);
        EXPECT_LT(played.board().ownMen(), before) << "though Home has 200 recruits a month to send";
    }
    const int men = played.board().ownMen();
    EXPECT_THAT(men, testing::AllOf(testing::Le(3600), testing::Ge(3000)));
    played.answer({{Verb::March, firstArmy, played.place("Home")}});
    toNextOrders(played);
    EXPECT_EQ(played.board().ownMen(), men);
    toNextOrders(played);
    EXPECT_GE(played.board().ownMen(), men + 200);
}

TEST(Wastage, LowersWhatDraftsCanBringAHostUpTo)
{
    Board board = facingAtCross(3000).board();
    Host &host = board.hosts.front();
    const int room = roomForDrafts(board, host);
    host.datum -= 100;
    host.wasted = 80;
    EXPECT_EQ(roomForDrafts(board, host), room + 20);
}

TEST(Weather, FoulAddsToTheScreenTestAndToWastage)
{
    DicedGame played = atWar({}, {{"weather", {1, 1}}, {"screen", {3, 3, 4}}});
    EXPECT_EQ(firstSupply(played.board()).wastage, 3);
    sendScoutsToCross(played, {0, 1});
    played.goOn();
    EXPECT_TRUE(played.said("screen_failed")) << "10, and 1 each for a second marker, forest and weather, is over 12";
}

TEST(Supply, IsCutByTwoMarkersButNotByOneOrWithScoutsBeside)
{
    EXPECT_EQ(firstSupply(atWar({armyAtBox("Bury"), markersAtAsh(1)}).board()).cutAt, LocationId(1))
        << "it has grown to two";
    DicedGame played = atWar({armyAtBox("Cross"), markersAtAsh(2)});
    played.goOnTo(PromptKind::Orders);
    Board board = played.board();
    EXPECT_EQ(firstSupply(board).feeding, Feeding::Foraging);
    board.stacks[0].markers = 1;
    EXPECT_EQ(firstSupply(board).feeding, Feeding::Supplied);

    played.answer({{Verb::Detach, firstArmy}});
    played.answer({option::squadron(0)});
    played.answer({{Verb::March, firstScouts, played.place("Bury")}});
    EXPECT_THAT(firstSupply(played.board()).line,
                testing::ElementsAre(played.place("Bury"), played.place("Ash"), played.place("Home")));
    EXPECT_TRUE(firstSupply(played.board()).isSupplied());
}

TEST(Supply, DoesNotComeFromABesiegedCentre)
{
    Board board = atWar({noMarkers}).board();
    board.sieges.push_back({.centre = CentreId(0), .besieger = Side::Enemy});
    EXPECT_EQ(firstSupply(board).feeding, Feeding::Foraging);
}

TEST(Wastage, FollowsTheFareTheSeasonAndTheDie)
{
    const auto lostAt = [](const std::string &place, const std::string &month, int face) {
        DicedGame played = atWar({noMarkers, armyAtBox(place), {"\"May\"", '"' + month + '"'}}, {{"sickness", {face}}});
        played.goOnTo(PromptKind::NextMonth);
        return -played.board().ledger.menBy(Fate::Wastage);
    };
    EXPECT_EQ(lostAt("Home", "December", 6), 0);
    EXPECT_EQ(lostAt("Ash", "May", 3), 80);
    EXPECT_EQ(lostAt("Ash", "May", 6), 120);
    EXPECT_EQ(lostAt("Ash", "December", 3), 160);
    EXPECT_EQ(lostAt("Peak", "May", 3), 400) << "out of reach, and mountains feed 1,000";
}

TEST(Forage, EatsTheCountryUntilTheHarvestAndCostsLoyalty)
{
    DicedGame played =
        atWar({armyAtBox("Cross"), markersAtAsh(2), {"\"May\"", "\"July\""}}, {{"search", std::deque<int>(12, 6)}});
    toNextOrders(played);
    EXPECT_EQ(played.board().ledger.menBy(Fate::Wastage), -160);
    EXPECT_EQ(forageAt(played.board(), played.place("Cross")), 3000);
    EXPECT_EQ(firstSupply(played.board()).feeding, Feeding::Hungry);
    EXPECT_TRUE(played.said("control_lost"));
    toNextOrders(played);
    EXPECT_THAT(played.board().eaten, testing::IsEmpty());
}

TEST(Muster, ADraftRaisesTheEstimateAndHalvesTheReports)
{
    DicedGame played = atWar({noMarkers, armyAtBox("Home"), hostAt("Edge")}, {{"patience", {1}}, {"draft", {4}}});
    played.goOnTo(PromptKind::NextMonth);
    const Host &host = played.board().hosts[0];
    EXPECT_TRUE(played.said("host_awaits_drafts"));
    EXPECT_EQ(played.said("draft")->number("men"), 350) << "12% of 3,000, to a strength point";
    EXPECT_EQ(host.datum, 3000 - 60 + 350);
    EXPECT_EQ(played.said("draft")->number("reports"), 5);
}

TEST(Muster, StopsAtItsLimitOrWhenHisLineIsCut)
{
    Board board = atWar({noMarkers, hostAt("Cross")}).board();
    EXPECT_GT(meanOf(draftOdds(board, board.hosts[0])), 0);
    board.hosts[0].datum = 4800;
    EXPECT_EQ(meanOf(draftOdds(board, board.hosts[0])), 0);

    board.hosts[0].datum = 3000;
    board.forces.push_back(board.forces[0]);
    board.forces.back().location = LocationId(4);
    EXPECT_EQ(meanOf(draftOdds(board, board.hosts[0])), 0) << "armies at Ash and Dean";
}

TEST(ForcedMarch, GivesTwoPointsOnceAndCostsOnlyFoot)
{
    DicedGame played = atWar({noMarkers}, {{"stragglers", {5}}});
    played.answer({{Verb::ForcedMarch, firstArmy}});
    const Force &army = *played.board().force(firstArmy);
    EXPECT_EQ(army.points, 6);
    EXPECT_THAT(strengthsOf(army.regiments), testing::ElementsAre(600, 200, 3040));
    EXPECT_FALSE(played.prompt().offers({Verb::ForcedMarch, firstArmy}));
}

TEST(FallingOn, NeedsTwoPointsUnspentAndBeginsAtClose)
{
    DicedGame played = atWar({noMarkers, hostAt("Cross")});
    played.answer({{Verb::March, firstArmy, played.place("Cross")}});
    ASSERT_EQ(played.prompt().kind, PromptKind::FallOn);
    played.answer({{Verb::FallOn}});
    EXPECT_EQ(played.board().hosts[0].contact->range, Range::Close);
    EXPECT_EQ(played.board().hosts[0].contact->surprised, Side::Enemy);

    DicedGame late = atWar({noMarkers, hostAt("Cross"), armyAtBox("Home")});
    late.answer({{Verb::March, firstArmy, late.place("Cross")}});
    EXPECT_EQ(late.prompt().kind, PromptKind::Orders);
    EXPECT_EQ(late.board().hosts[0].contact->range, Range::Near);
}

TEST(BreakingOff, CostsARearguardAndTheStaffTakeItAtHopelessOdds)
{
    DicedGame played = facingAtCross(7300, {{"stragglers", {3}}});
    const Answer advised = staffAdvice(played.game.view(), played.prompt()).answer;
    ASSERT_THAT(advised.picks, testing::ElementsAre(Option{Verb::BreakOff, firstArmy}));
    played.answer(advised.picks);
    played.answer({{Verb::March, firstArmy, played.place("Bury")}});
    EXPECT_EQ(played.board().ledger.menBy(Fate::Straggling), -120);
    EXPECT_EQ(played.board().force(firstArmy)->location, played.place("Bury"));
    EXPECT_FALSE(played.board().hosts[0].contact);

    const DicedGame even = facingAtCross(4000);
    EXPECT_NE(staffAdvice(even.game.view(), even.prompt()).answer.picks.at(0).verb, Verb::BreakOff);
}

TEST(Aftermath, TheWinnerGetsHalfHisLossesBackAndSomePrisoners)
{
    DicedGame played = afterABattle(BattleOutcome::EnemyBroke);

    EXPECT_EQ(played.board().ledger.menBy(Fate::Prisoners), 30);
    EXPECT_EQ(played.said("host_counted")->number("reports"), 8);
    played.goOnTo(PromptKind::NextMonth);
    EXPECT_EQ(played.board().ledger.menBy(Fate::Rejoined), 75);
    EXPECT_EQ(played.board().force(firstArmy)->regiments[0].hurt, 75) << "for next month";
    EXPECT_TRUE(played.said("next_host_comes") || played.said("next_host_waits"));
    EXPECT_FALSE(played.said("draft")) << "he lost his last battle";
}

TEST(Aftermath, ADefeatCostsNoPointAndRaisesOneLevy)
{
    DicedGame played = afterABattle(BattleOutcome::OwnWithdrew);
    EXPECT_EQ(played.board().force(firstArmy)->regiments[0].hurt + played.board().ledger.menBy(Fate::Rejoined), 120);
    EXPECT_EQ(played.board().victoryPoints(), atWar().board().victoryPoints());
    played.goOnTo(PromptKind::NextMonth);
    const Regiment levy = played.board().force(firstArmy)->regiments.back();
    EXPECT_EQ(std::tuple(levy.name, levy.men, levy.troops.quality), std::tuple("Home Levy", 800, Quality::Mediocre));
    played.goOn();
    while (played.game.prompt() && played.prompt().kind != PromptKind::NextMonth)
        played.goOn();
    EXPECT_EQ(played.board().ledger.menBy(Fate::Levy), 800);
}

TEST(Garrisons, ACentreTakenNeedsOneOrTurnsNeutral)
{
    for (const int men : {400, 0}) {
        DicedGame played = atWar({noMarkers}, {{"assault", {6, 6}}});
        played.answer({{Verb::March, firstArmy, played.place("Keep")}});
        played.answer({{Verb::Assault, firstArmy}});
        ASSERT_EQ(played.prompt().options.front(), option::leaveMen(400));
        const int before = played.board().ownMen();
        played.answer({option::leaveMen(men)});
        EXPECT_EQ(played.centre("Keep").owner, men > 0 ? Owner::Player : Owner::Neutral);
        EXPECT_EQ(played.board().ownMen(), before);
        EXPECT_EQ(played.board().force(firstArmy)->men(), before - men);
    }
}

TEST(Garrisons, MayBeLeftAndDrawnOutAgain)
{
    DicedGame played = atWar({noMarkers, armyAtBox("Home")});
    for (const int men : {600, 0}) {
        played.answer({{Verb::Garrison, firstArmy}});
        played.answer({option::leaveMen(men)});
        EXPECT_EQ(garrisonOf(played.board(), CentreId(0)), 1000 + men);
    }
    EXPECT_THAT(strengthsOf(played.board().force(firstArmy)->regiments), testing::ElementsAre(600, 200, 3200));
}

TEST(TheWar, AsksNothingNewInAQuietMonth)
{
    const auto questionsOf = [](DicedGame played) {
        std::vector<PromptKind> kinds;
        for (; played.board().month == 0; played.goOn())
            kinds.push_back(played.prompt().kind);
        return kinds;
    };
    EXPECT_EQ(questionsOf(atWar({noMarkers})), questionsOf(onTheRoad({noMarkers})));
}

TEST(TheWar, IsKeptInTheSaveWhenThePlayerOverrulesTheScenario)
{
    EXPECT_TRUE(reloaded(Game(withChapters(testScenario("road"), {Chapter::War}), standardRules(), 1))
                    .view()
                    .board.scenario->has(Chapter::War));
    EXPECT_FALSE(reloaded(Game(withChapters(bundledScenario("zell"), {}), standardRules(), 1))
                     .view()
                     .board.scenario->has(Chapter::War));
}

TEST(Council, WeighsFallingOnAgainstWaitingAMonth)
{
    DicedGame played = atWar({noMarkers, hostAt("Cross"), {"men = 3000\n", "men = 3700\n"}});
    played.answer({{Verb::March, firstArmy, played.place("Cross")}});
    const std::vector<Prospect> prospects = holdCouncil(played.game.view(), played.prompt(), 150, {2});
    ASSERT_EQ(prospects.size(), 3);
    EXPECT_TRUE(fightsNow(prospects[1].option));
    EXPECT_EQ(prospects[2].option.verb, Verb::WaitAMonth);
    EXPECT_GT(prospects[1].victoryChance().value(), prospects[2].victoryChance().value()) << "he is still mustering";
}

} // namespace

} // namespace scoutmaster
