#include "tests/support/support.h"
#include "ui/pages/print/battlereport.h"

namespace scoutmaster {
namespace {

TEST(BattleNames, TellApartTheBattlesOfOnePlace)
{
    Board board = zell(1).view().board;
    board.battles.resize(5);
    for (PastBattle &battle : board.battles)
        battle.place = board.scenario->centres[5].location;
    board.battles[1].place = board.scenario->centres[4].location;
    std::vector<std::string> names(board.battles.size());
    for (int battle = 0; battle < countOf(names); ++battle)
        names[battle] = battleName(board, battle).toStdString();
    EXPECT_THAT(names, testing::ElementsAre("The battle of Zell", "The battle of Weidach", "The second battle of Zell",
                                            "The third battle of Zell", "The battle of Zell, no. 4"));
}

} // namespace
} // namespace scoutmaster
