// Events that come on a date: reinforcements, and towns that turn their coats.
#include "core/campaign/rulebook/rulebook.h"
#include "core/forecast/trialumpire.h"
#include "core/storage/rulesfile.h"
#include "tests/core/campaign/road.h"
#include "tests/support/invariants.h"

namespace scoutmaster {
namespace {

using testing::HasSubstr;

std::pair<std::string, std::string> withEvent(const std::string &keys)
{
    return {"[[armies]]", "[[events]]\ntitle = \"News\"\n" + keys + "\n\n[[armies]]"};
}

std::pair<std::string, std::string> withHelp(const std::string &keys)
{
    return withEvent(keys + R"(
text = "{general} came."
general = "Helper"
sa = 2
regiments = [{ name = "Fresh Foot", troops = "foot", men = 800 }])");
}

TEST(Dates, AReinforcementComesOnceInItsMonthAtItsPlace)
{
    DicedGame played = onTheRoad({noMarkers, withHelp("month = \"June\"\ntries = 3\nat = \"Home\"")});
    const int men = played.board().ownMen();
    EXPECT_EQ(played.board().forces.size(), 1U);
    toNextOrders(played);
    ASSERT_EQ(played.board().forces.size(), 2U);
    const Force &help = played.board().forces.back();
    EXPECT_EQ(help.general.name, "Helper");
    EXPECT_EQ(help.location, played.place("Home"));
    EXPECT_TRUE(played.prompt().offers({Verb::March, help.id, played.place("Ash")}));
    played.game = reloaded(played.game);
    toNextOrders(played);
    EXPECT_EQ(played.board().ownMen(), men + 800);
    expectInvariants(played.game.record().state);
}

TEST(Dates, OneOnADieIsTriedEachMonthUntilItComesOrLapses)
{
    for (const int last : {3, 4}) {
        DicedGame played = onTheRoad({noMarkers, withHelp("month = \"May\"\nneeds = 4\ntries = 2\nat = \"Home\"")},
                                     {{"event_date", {1, last, 6}}});
        EXPECT_TRUE(played.said("event_delayed"));
        toNextOrders(played);
        toNextOrders(played);
        EXPECT_EQ(played.board().forces.size(), last == 4 ? 2U : 1U);
        EXPECT_EQ(played.said("event_lapses") != nullptr, last == 3);
        EXPECT_EQ(played.unused().at("event_date").size(), 1U);
    }
}

TEST(Dates, NobodyLandsWhereTheOtherSideHoldsTheTown)
{
    const DicedGame played = onTheRoad({noMarkers, withHelp("month = \"May\"\nat = \"Keep\"")});
    EXPECT_EQ(played.board().forces.size(), 1U);
    EXPECT_TRUE(played.said("event_lapses"));
}

TEST(Dates, TheEnemysIsAHostThatTakesNoPlaceInHisList)
{
    const DicedGame played = onTheRoad({withHelp("side = \"enemy\"\nmonth = \"May\"\nat = \"Edge\"")});
    ASSERT_EQ(played.board().hosts.size(), 1U);
    EXPECT_EQ(played.board().hosts.front().general.name, "Helper");
    EXPECT_EQ(played.board().hosts.front().location, played.place("Edge"));
    EXPECT_EQ(played.board().listedHosts(), 0);
}

TEST(Dates, BetweenGeneralsEachSidesComesOnlyToItsOwnBoard)
{
    for (const Side side : bothSides) {
        const auto [old, event] =
            withHelp("side = \"" + std::string(nameOf(side)) + "\"\nmonth = \"June\"\nat = \"Cross\"");
        State state = openingOfGenerals(readScenario(replaced(dataFile("road.toml"), old, event)), standardRules(), 1);
        TrialUmpire umpire(state, playerFor(Policy::Passive, 0));
        umpire.seatAsEnemy(playerFor(Policy::Passive, 0));
        while (state.board.monthsPlayed < 3) {
            runStep(state, umpire);
            expectInvariants(state);
        }
        state.turnTo(side);
        EXPECT_EQ(std::ranges::count(state.board.forces, true, &Force::cameByEvent), 1);
        EXPECT_EQ(std::ranges::count(state.board.rival->forces, true, &Force::cameByEvent), 0);
        EXPECT_EQ(state.board.rival->hosts.back().general.name, "Helper");
    }
}

TEST(Dates, ATownTurnsItsCoatWithOrWithoutTheStory)
{
    for (const char *chapters : {"", "\"story\""}) {
        DicedGame played = onTheRoad(
            {noMarkers,
             {"months = 6\n", std::string("months = 6\nbundled_events = false\nchapters = [") + chapters + "]\n"},
             withEvent("month = \"June\"\nat = \"Keep\"\ntext = \"{town} came over.\"\neffects = { turncoat = 1 }")});
        EXPECT_EQ(played.centre("Keep").owner, Owner::Enemy);
        toNextOrders(played);
        EXPECT_EQ(played.centre("Keep").owner, Owner::Player);
        expectInvariants(played.game.record().state);
    }
}

TEST(Dates, AFaultyEventIsRefusedByName)
{
    EXPECT_THAT(refusalOf([] { onTheRoad({withHelp("month = \"May\"")}); }), HasSubstr("“News” needs a place"));
    EXPECT_THAT(refusalOf([] { onTheRoad({withHelp("month = \"May\"\nat = \"Nowhere\"")}); }), HasSubstr("Nowhere"));
    EXPECT_THAT(refusalOf([] { onTheRoad({withEvent("needs = 3\ntext = \"So.\"")}); }), HasSubstr("needs"));
}

} // namespace
} // namespace scoutmaster
