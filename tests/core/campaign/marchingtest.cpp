// Interception, walls that bar the road, and retreats, with given dice.
#include "core/campaign/marching.h"
#include "core/campaign/interception.h"
#include "core/opponent/staff.h"
#include "tests/core/campaign/road.h"

namespace scoutmaster {

namespace {

using Edits = std::vector<std::pair<std::string, std::string>>;

std::pair<std::string, std::string> armyIn(const std::string &place)
{
    return {"sa = 4\nat = \"Ash\"", "sa = 4\nat = \"" + place + '"'};
}

std::pair<std::string, std::string> buryIs(const std::string &kind, const std::string &owner)
{
    return {R"(kind = "town", garrison = 250, owner = "neutral")",
            "kind = \"" + kind + "\", garrison = 250, owner = \"" + owner + '"'};
}

/// With a box that is joined to each of these, off the road.
DicedGame withALane(const std::vector<std::string> &joined, Edits edits, GivenDice dice = {})
{
    std::string lines = "lines = [\n";
    for (const std::string &place : joined)
        lines += R"({ from = "Lane", to = ")" + place + "\" },\n";
    edits.insert(
        edits.end(),
        {noMarkers, {"boxes = [\n", "boxes = [\n{ name = \"Lane\", x = 4, y = 0 },\n"}, {"lines = [\n", lines}});
    return onTheRoad(edits, std::move(dice));
}

/// The host marches from Cross for Home, and the army stands beside both Bury and Ash.
DicedGame hostMarchingPast(Edits edits = {})
{
    edits.insert(edits.end(), {armyIn("Lane"), hostAt("Cross"), buryIs("town", "enemy")});
    DicedGame played = withALane({"Bury", "Ash"}, edits, {{"perception", {1, 1, 1, 1}}});
    played.goOn();
    return played;
}

TEST(Interception, StopsAHostWhereItPassesAndBringsContact)
{
    DicedGame played = hostMarchingPast();
    ASSERT_EQ(played.prompt().kind, PromptKind::Intercept);
    EXPECT_EQ(staffAdvice(played.game.view(), played.prompt()).answer.picks.front().verb, Verb::Intercept);
    EXPECT_EQ(reloaded(played.game).prompt()->kind, PromptKind::Intercept);
    played.give({{"interception", {3, 4}}});
    played.answer({{Verb::Intercept}});
    const Host &host = played.board().hosts.front();
    EXPECT_EQ(host.location, played.place("Bury"));
    EXPECT_EQ(played.board().force(firstArmy)->location, host.location);
    ASSERT_TRUE(host.contact);
    EXPECT_EQ(host.contact->range, Range::Near);
}

TEST(Interception, IsAskedOnceOfAMarchWhetherItFailsOrIsDeclined)
{
    for (const Verb verb : {Verb::Intercept, Verb::Done}) {
        DicedGame played = hostMarchingPast();
        played.give({{"interception", {3, 3}}});
        played.answer({{verb}});
        EXPECT_NE(played.prompt().kind, PromptKind::Intercept);
        EXPECT_EQ(played.board().hosts.front().location, played.place("Home"));
        EXPECT_EQ(played.board().force(firstArmy)->location, played.place("Lane"));
        EXPECT_EQ(reloaded(played.game).view().board.force(firstArmy)->triedIn, verb == Verb::Done ? -1 : 0);
    }
}

TEST(Interception, GoesByTheGeneralsAndIsNotOfferedWhereNothingCanComeOfIt)
{
    const DicedGame played = withALane({"Bury"}, {hostAt("Lane")});
    Board board = played.board();
    const Force &army = *board.force(firstArmy);
    Host &host = board.hosts.front();
    const std::vector past{played.place("Bury"), played.place("Cross")};
    const auto chance = [&](const std::vector<LocationId> &steps) {
        const std::vector<Interception> all = interceptionsOn(board, army, steps);
        return all.empty() ? 0 : interceptionChance(board, all.front(), army);
    };
    EXPECT_NEAR(chance(past), 21.0 / 36, 1e-9);
    host.general.ability = 2;
    EXPECT_NEAR(chance(past), 10.0 / 36, 1e-9);
    EXPECT_EQ(chance({played.place("Bury")}), 0) << "it halts there";
    EXPECT_EQ(chance({played.place("Bury"), played.place("Lane")}), 0) << "it comes to him";
    host.triedIn = board.month;
    EXPECT_EQ(chance(past), 0);
}

TEST(Interception, CatchesAnArmyThatMarchesInTwoOrdersIfHeThinksHimselfTheStronger)
{
    for (const int face : {1, 6}) {
        DicedGame played =
            withALane({"Bury"}, {hostAt("Lane")}, {{"perception", std::deque<int>(4, face)}, {"interception", {6, 6}}});
        played.answer({{Verb::March, firstArmy, played.place("Bury")}});
        played.answer({{Verb::March, firstArmy, played.place("Cross")}});
        EXPECT_EQ(played.board().force(firstArmy)->location, played.place(face == 6 ? "Bury" : "Cross"));
        EXPECT_EQ(played.board().hosts.front().contact.has_value(), face == 6);
    }
}

TEST(Walls, EndAMarchIfTheyAreTheEnemysAndMoreThanATowns)
{
    const auto passes = [](const std::string &kind, const std::string &owner) {
        const DicedGame played = onTheRoad({noMarkers, buryIs(kind, owner)});
        return played.prompt().offers({Verb::March, firstArmy, played.place("Cross")});
    };
    EXPECT_TRUE(passes("town", "enemy"));
    EXPECT_TRUE(passes("city", "neutral"));
    EXPECT_FALSE(passes("fortress", "enemy"));

    DicedGame played = onTheRoad({noMarkers, buryIs("city", "enemy")});
    EXPECT_EQ(hindranceTo(played.board(), *played.board().force(firstArmy), played.place("Cross")), Hindrance::Walls);
    played.answer({{Verb::March, firstArmy, played.place("Bury")}});
    EXPECT_FALSE(played.prompt().offers({Verb::March, firstArmy, played.place("Cross")}));
    EXPECT_TRUE(played.prompt().offers({Verb::Besiege, firstArmy}));
}

TEST(Walls, SendAHostRoundOrBecomeHisObjective)
{
    const auto afterHisMarch = [](const std::vector<std::string> &lane) {
        DicedGame played = withALane(lane, {armyIn("Peak"), hostAt("Cross"), buryIs("city", "player")},
                                     {{"perception", {1, 1, 1, 1}}, {"objective", {100}}});
        played.goOnTo(PromptKind::NextMonth);
        return played.board().marches.front().path;
    };
    const DicedGame map = withALane({"Cross"}, {});
    EXPECT_THAT(afterHisMarch({"Cross"}), testing::ElementsAre(map.place("Cross"), map.place("Bury")));
    EXPECT_THAT(afterHisMarch({"Cross", "Ash"}),
                testing::ElementsAre(map.place("Cross"), map.place("Lane"), map.place("Ash"), map.place("Home")));
}

TEST(Retreat, ShunsAHostileCentreWhileThereIsAnotherWay)
{
    const auto retreatFrom = [](const std::string &place, const Edits &edits) {
        Edits all{noMarkers, armyIn(place), hostAt(place), {"months = 6\n", "months = 6\nchapters = [\"war\"]\n"}};
        all.insert(all.end(), edits.begin(), edits.end());
        DicedGame played = onTheRoad(all);
        played.answer({{Verb::BreakOff, firstArmy}});
        return played.board().map().label(played.board().force(firstArmy)->location);
    };
    EXPECT_EQ(retreatFrom("Cross", {buryIs("town", "enemy")}), "Dean");
    EXPECT_EQ(retreatFrom("Cross", {buryIs("town", "enemy"), {R"({ from = "Cross", to = "Dean" },)", ""}}), "Bury");
}

} // namespace
} // namespace scoutmaster
