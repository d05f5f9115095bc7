#include "core/campaign/chapters/siege/siege.h"
#include "core/campaign/chapters/invasion/districts.h"
#include "core/campaign/chapters/siege/bymonths.h"
#include "core/campaign/chapters/war/supply.h"
#include "core/campaign/chapters/winter/newyear.h"
#include "core/forecast/council.h"
#include "core/storage/rulesfile.h"
#include "core/storage/savewriter.h"
#include "tests/core/campaign/road.h"

#include <gmock/gmock.h>

namespace scoutmaster {

namespace {

using Changes = std::vector<std::pair<std::string, std::string>>;

const std::pair<std::string, std::string> byWeeks{"months = 6\n", "months = 6\nchapters = [\"sieges\"]\n"};
const std::pair<std::string, std::string> withGuns{
    R"({ name = "Guards",)", R"({ name = "Train", troops = "guns:superior", men = 150 }, { name = "Guards",)"};
const std::pair<std::string, std::string> atTheKeep{"at = \"Ash\"\nregiments", "at = \"Keep\"\nregiments"};

/// The army has sat down before the fortress, whose governor never sallies unless the test says so.
DicedGame beforeTheKeep(Changes changes = {}, GivenDice dice = {})
{
    changes.insert(changes.end(), {noMarkers, byWeeks, atTheKeep});
    dice.try_emplace("will_to_sally", std::deque<int>(60, 1));
    DicedGame played = onTheRoad(changes, dice);
    played.answer({{Verb::Besiege, firstArmy}});
    return played;
}

const Siege &theSiege(const DicedGame &played)
{
    return played.board().sieges.back();
}

DicedGame invading(Changes changes = {}, GivenDice dice = {})
{
    changes.insert(changes.begin(),
                   {noMarkers,
                    {"months = 6\n", "months = 6\nrole = \"invader\"\nchapters = [\"war\", \"sieges\"]\n"},
                    {"[victory]\nwin = 5\ndraw = 4", ""},
                    {R"(owner = "enemy")", R"(owner = "enemy", objective = true)"}});
    dice.try_emplace("weather", std::deque<int>(40, 6));
    return onTheRoad(changes, dice);
}

TEST(Sieges, BatteryNeedsGunsAndEndsInABreach)
{
    EXPECT_FALSE(beforeTheKeep().prompt().offers(option::siegeWork(SiegeWork::Batter)));

    DicedGame played = beforeTheKeep({withGuns}, {{"battery", {1, 6}}});
    played.answer({option::siegeWork(SiegeWork::Batter)});
    EXPECT_EQ(theSiege(played).damage, 1);
    played.answer({option::siegeWork(SiegeWork::Batter)});
    EXPECT_EQ(breachOf(played.board(), theSiege(played)), Breach::Practicable);
    EXPECT_FALSE(played.prompt().offers(option::siegeWork(SiegeWork::Batter)));
}

TEST(Sieges, TheGarrisonEatsInEveryWeek)
{
    DicedGame played =
        beforeTheKeep({withGuns}, {{"battery", {1}}, {"summons", {1, 1}}, {"storm", {1, 1}}, {"blockade", {1}}});
    int victuals = theSiege(played).victuals;
    for (const SiegeWork work : {SiegeWork::Batter, SiegeWork::Summon, SiegeWork::Blockade, SiegeWork::Storm}) {
        played.answer({option::siegeWork(work)});
        if (work == SiegeWork::Storm)
            played.answer({{Verb::RollIt}});
        EXPECT_EQ(theSiege(played).victuals, --victuals) << nameOf(work);
    }
}

TEST(Sieges, EachRefusalHardensTheGovernor)
{
    DicedGame played = beforeTheKeep({}, {{"governor", {3}}, {"summons", {1, 1}}});
    const int before = summonsModifiers(played.board(), theSiege(played), false).sum();
    played.answer({option::siegeWork(SiegeWork::Summon)});
    EXPECT_EQ(theSiege(played).temper, Temper::Steady);
    EXPECT_EQ(summonsModifiers(played.board(), theSiege(played), false).sum(), before - 1);
    // At 4:3 against the walls, less his pride, the townsmen and the refusal, generous terms need 12 of 2D6.
    const int needed = 12 - summonsModifiers(played.board(), theSiege(played), true).sum();
    EXPECT_DOUBLE_EQ(summonsChance(played.board(), theSiege(played), true),
                     chanceBetween(oddsOfSum({2, 6}), needed, 12));
}

TEST(Sieges, ALongBlockadeIsOneAnswer)
{
    DicedGame played = beforeTheKeep({}, {{"blockade", std::deque<int>(11, 2)}});
    played.answer({option::siegeWork(SiegeWork::Blockade, true)});
    EXPECT_EQ(theSiege(played).end, SiegeEnd::Starved);
    EXPECT_EQ(countOf(theSiege(played).weeks), 11);
    EXPECT_EQ(played.board().month, 2);
    EXPECT_EQ(played.centre("Keep").owner, Owner::Player);
}

TEST(Sieges, AStormIsFoughtAgainstTheTrueGarrison)
{
    DicedGame played = beforeTheKeep({}, {{"storm", {6, 6}}});
    const int men = played.board().ownMen();
    played.answer({option::siegeWork(SiegeWork::Storm)});
    const int garrison = played.said("garrison_counted")->number("men");
    played.answer({{Verb::RollIt}});
    EXPECT_EQ(theSiege(played).end, SiegeEnd::Stormed);
    EXPECT_EQ(men - played.board().ownMen(), std::min(percentOf(garrison, 80), men / 5));
    EXPECT_LT(played.centre("Bury").balance, 0);
}

TEST(Sieges, AnUnbreachedFortressIsADesperateStorm)
{
    Board board = beforeTheKeep().board();
    Siege &siege = board.sieges.back();
    const auto chance = [&](int damage) {
        siege.damage = damage;
        return stormOdds(board, siege, 100).carried;
    };
    EXPECT_NEAR(chance(0), 6.0 / 36, 1e-9) << "at the best of odds";
    EXPECT_NEAR(chance(3), 10.0 / 36, 1e-9);
    EXPECT_NEAR(chance(5), 35.0 / 36, 1e-9);
    EXPECT_NEAR(assaultChance(board, 100'000, siege.centre), 6.0 / 36, 1e-9);
}

TEST(Sieges, AHandfulCannotManTheWalls)
{
    Board board = beforeTheKeep().board();
    const Siege &siege = board.sieges.back();
    EXPECT_NEAR(stormOdds(board, siege, 50).carried, 21.0 / 36, 1e-9);
    Scenario scenario = *board.scenario;
    scenario.centres[siege.centre.index()].garrison = 50;
    board.scenario = std::make_shared<const Scenario>(scenario);
    EXPECT_NEAR(assaultChance(board, 100'000, siege.centre), 26.0 / 36, 1e-9);
}

TEST(Sieges, TheFootOfEitherSidePayForAStorm)
{
    Board board = beforeTheKeep({withGuns, hostAt("Edge")}).board();
    GivenDiceUmpire umpire({}, 1);
    Force &army = *board.force(firstArmy);
    loseInAction(board, umpire, army, 700, Fate::Assault);
    EXPECT_THAT(strengthsOf(army.regiments), testing::ElementsAre(600, 200, 150, 2500));
    loseInAction(board, umpire, army, 2690, Fate::Assault);
    EXPECT_THAT(strengthsOf(army.regiments), testing::ElementsAre(480, 160, 120, 0)) << "and then the rest";

    Host &host = board.hosts.front();
    loseInAction(board, umpire, host, 500, Fate::Assault);
    EXPECT_THAT(strengthsOf(sizedTo(host.regiments, host.men())), testing::ElementsAre(750, 1750));
}

TEST(Sieges, AStormMayBeFoughtOnTheTable)
{
    DicedGame played = beforeTheKeep();
    played.answer({option::siegeWork(SiegeWork::Storm)});
    played.answer({{Verb::OnTable}});
    played.answer({{Verb::Repulsed}}, {321, 20});
    EXPECT_EQ(played.board().ledger.menBy(Fate::Assault), -321);
    EXPECT_EQ(theSiege(played).lost.enemy, 20);
    EXPECT_FALSE(theSiege(played).end);
}

TEST(Sieges, ASallySpoilsTheWeek)
{
    DicedGame played = beforeTheKeep({withGuns}, {{"will_to_sally", {6, 6}}, {"sally", {6, 6}}});
    played.answer({option::siegeWork(SiegeWork::Batter, true)});
    EXPECT_EQ(theSiege(played).damage, 0);
    EXPECT_EQ(theSiege(played).victuals, 10);
    EXPECT_LT(played.board().ledger.menBy(Fate::Sally), 0);
    EXPECT_EQ(played.prompt().kind, PromptKind::Siege);
}

TEST(Sieges, ThePlayerGovernsHisOwnPlace)
{
    DicedGame played = onTheRoad({noMarkers,
                                  byWeeks,
                                  hostAt("Bury"),
                                  {R"(owner = "neutral")", R"(owner = "player")"},
                                  {"at = \"Ash\"\nregiments", "at = \"Peak\"\nregiments"}},
                                 {{"objective", {1}}, {"perception", std::deque<int>(12, 3)}});
    played.goOnTo(PromptKind::Governor);
    const CentreId besieged = played.prompt().centre;
    played.answer({option::defend(Defence::Yield)});
    EXPECT_EQ(played.board().centre(besieged).owner, Owner::Enemy);
    EXPECT_EQ(played.said("marches_out")->number("men"), played.board().site(besieged).garrison);
}

TEST(Sieges, TheCouncilWeighsEachWork)
{
    const DicedGame played = beforeTheKeep({withGuns});
    const std::vector<Prospect> prospects = holdCouncil(played.game.view(), played.prompt(), 60);
    ASSERT_EQ(prospects.size(), 5U);
    const Prospect &batter = prospects[1];
    const Prospect &storm = prospects[4];
    EXPECT_GT(batter.victories, 30);
    EXPECT_GT(storm.meanLoss(Side::Own), batter.meanLoss(Side::Own));
}

TEST(Invasion, IsWonByItsObjectives)
{
    DicedGame played = invading();
    EXPECT_EQ(played.board().victoryPoints(), 0);
    played.game.correct(
        {.kind = CorrectionKind::Holder, .place = played.place("Keep"), .number = static_cast<int>(Owner::Player)});
    playUntil(played.game, playerFor(Policy::Passive, 0));
    EXPECT_EQ(played.board().ending->verdict, Verdict::Win);
    EXPECT_EQ(played.board().ending->cause, EndCause::Objectives);
}

TEST(Invasion, PlunderFeedsTheArmyAndRaisesTheCountry)
{
    DicedGame played = invading({{"at = \"Ash\"\nregiments", "at = \"Bury\"\nregiments"}});
    const CentreId bury = played.board().centreAt(played.place("Bury"));
    played.goOnTo(PromptKind::Orders);
    const double quiet = risingChance(played.board(), bury);
    played.answer({{Verb::ChooseLiving, firstArmy}});
    played.answer({option::live(Living::Plunder)});
    EXPECT_EQ(supplyOf(played.board(), *played.board().force(firstArmy), played.place("Peak")).feeding,
              Feeding::Hungry);
    toNextOrders(played);
    EXPECT_LT(played.centre("Bury").balance, 0);
    EXPECT_GE(risingChance(played.board(), bury), quiet);
}

TEST(Winter, PassesAtOneAnswerInQuarters)
{
    DicedGame played = invading({{R"(first_month = "May")", R"(first_month = "November")"},
                                 {"at = \"Ash\"\nregiments", "at = \"Home\"\nregiments"}});
    played.answer({{Verb::WinterQuarters, firstArmy}});
    EXPECT_EQ(played.board().calendarMonth(), Month::March);
    EXPECT_EQ(played.board().ledger.lost, 0);
}

TEST(NewYear, KeepsTheRegimentsAndTheMapAndCanBeUndone)
{
    Game game = zell(4);
    for (int seed = 4; !mayGoIntoNewYear(game.view().board); ++seed) {
        ASSERT_LT(seed, 20);
        game = zell(seed);
        playUntil(game, leavingBattlesToOfficers(playerFor(Policy::Staff, 0)));
    }
    const Board before = game.view().board;
    game.goIntoNewYear();
    EXPECT_EQ(game.view().board.scenario->calendar.months, before.scenario->calendar.months + 12);
    EXPECT_EQ(game.view().board.battles.size(), before.battles.size());
    EXPECT_EQ(stateText(reloaded(game).record().state), stateText(game.record().state));
    game.undo();
    EXPECT_TRUE(game.view().board.ending);
    game.redo();
    playUntil(game, leavingBattlesToOfficers(playerFor(Policy::Staff, 0)));
    EXPECT_GT(reloaded(game).view().board.month, before.month);
}

TEST(Invasion, KeepsItsLedgerAndSurvivesSavingAtAnyQuestion)
{
    for (int seed = 0; seed < 12 && !HasFailure(); ++seed) {
        Game game(bundledScenario("west-1645"), standardRules(), seed);
        int asked = 0;
        playUntil(game, leavingBattlesToOfficers(playerFor(seed % 2 == 0 ? Policy::Staff : Policy::Random, seed)), [&] {
            const Board &board = game.view().board;
            EXPECT_EQ(board.ledger.start + board.ledger.recruited, board.ownMen() + board.ledger.lost) << seed;
            if (game.prompt()->kind >= PromptKind::Siege && ++asked % 4 == 0) {
                EXPECT_EQ(reloaded(game).prompt()->question, game.prompt()->question) << seed;
            }
            return HasFailure();
        });
    }
}

} // namespace

} // namespace scoutmaster
