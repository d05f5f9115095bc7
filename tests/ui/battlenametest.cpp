#include "tests/support/support.h"
#include "ui/pages/print/battlereport.h"

namespace scoutmaster {
namespace {

TEST(BattleNames, TellApartTheBattlesOfOnePlace)
{
    Board board = zell(1).view().board;
    for (const int centre : {5, 4, 5, 5, 5}) {
        PastBattle battle;
        battle.place = board.scenario->centres[centre].location;
        board.battles.add(battle);
    }
    std::vector<std::string> names(board.battles.size());
    for (int battle = 0; battle < countOf(names); ++battle)
        names[battle] = battleName(board, battle).toStdString();
    EXPECT_THAT(names, testing::ElementsAre("The battle of Zell", "The battle of Weidach", "The second battle of Zell",
                                            "The third battle of Zell", "The battle of Zell, no. 4"));
}

} // namespace
} // namespace scoutmaster
