// Ports, and the side that commands the sea.
#include "core/campaign/chapters/siege/siege.h"
#include "core/campaign/chapters/war/supply.h"
#include "core/campaign/rulebook/rulebook.h"
#include "core/opponent/staff.h"
#include "core/storage/rulesfile.h"
#include "tests/core/campaign/road.h"

namespace scoutmaster {
namespace {

const std::pair<std::string, std::string> keepIsAPort{R"(owner = "enemy")", R"(owner = "enemy", port = true)"};

DicedGame beforeThePort(const std::string &keys)
{
    DicedGame played = onTheRoad({noMarkers,
                                  keepIsAPort,
                                  {"months = 6\n", "months = 6\n" + keys},
                                  {"at = \"Ash\"\nregiments", "at = \"Keep\"\nregiments"}},
                                 {{"will_to_sally", std::deque<int>(60, 1)}, {"blockade", std::deque<int>(60, 2)}});
    played.answer({{Verb::Besiege, firstArmy}});
    return played;
}

TEST(Sea, OnlyThePortsOfTheSideThatCommandsItEatNothing)
{
    for (const Owner sea : allOf<Owner>()) {
        DicedGame played = beforeThePort("chapters = [\"sieges\"]\nsea = \"" + std::string(nameOf(sea)) + "\"\n");
        const int victuals = played.board().sieges.back().victuals;
        played.answer({option::siegeWork(SiegeWork::Blockade)});
        EXPECT_EQ(played.board().sieges.back().victuals, sea == Owner::Enemy ? victuals : victuals - 1);
        EXPECT_EQ(played.said("fed_by_sea") != nullptr, sea == Owner::Enemy);
    }
}

TEST(Sea, AGovernorWithShipsIsHarderToSummonAndTheStaffDoNotBlockadeHim)
{
    const DicedGame fed = beforeThePort("chapters = [\"sieges\"]\nsea = \"enemy\"\n");
    const DicedGame unfed = beforeThePort("chapters = [\"sieges\"]\n");
    EXPECT_EQ(summonsModifiers(fed.board(), fed.board().sieges.back(), false).sum(),
              summonsModifiers(unfed.board(), unfed.board().sieges.back(), false).sum() - 1);
    EXPECT_EQ(staffAdvice(fed.game.view(), fed.prompt()).answer.picks.front(), option::siegeWork(SiegeWork::Raise));
}

TEST(Sea, WithoutTheChapterOfSiegesNoMonthsBringAPortToYield)
{
    for (const bool ships : {false, true}) {
        DicedGame played = beforeThePort(ships ? "sea = \"enemy\"\n" : "");
        for (int month = 0; month < 4; ++month)
            toNextOrders(played);
        EXPECT_EQ(played.centre("Keep").owner, ships ? Owner::Enemy : Owner::Player);
    }
}

TEST(Sea, AnInvadersPortHoldsStoresWithoutAGarrison)
{
    for (const bool ships : {false, true}) {
        const DicedGame played =
            onTheRoad({noMarkers,
                       {"months = 6\n", std::string("months = 6\nrole = \"invader\"\nchapters = [\"war\"]\n")
                                            + (ships ? "sea = \"player\"\n" : "")},
                       {R"(garrison = 250, owner = "neutral")", R"(garrison = 0, owner = "neutral", port = true)"}});
        Board board = played.board();
        const CentreId bury = board.centreAt(played.place("Bury"));
        board.centre(bury).owner = Owner::Player;
        EXPECT_EQ(holdsStores(board, *board.force(firstArmy), bury), ships);
    }
}

TEST(Sea, IsTheSecondGeneralsOwnOnHisBoard)
{
    const State state = openingOfGenerals(bundledScenario("yorkshire-1643"), standardRules(), 1);
    int fed = 0;
    for (const CentreId id : state.board.centreIds()) {
        EXPECT_EQ(state.board.isFedBySea(id), state.board.rival->isFedBySea(id));
        fed += state.board.isFedBySea(id) ? 1 : 0;
    }
    EXPECT_EQ(fed, 2);
}

} // namespace
} // namespace scoutmaster
