// Narrow and decisive results.
#include "core/campaign/month/victory.h"
#include "tests/core/campaign/road.h"

namespace scoutmaster {
namespace {

TEST(Standing, IsDecisiveOnlyWithACentreOfTheEnemys)
{
    Board board = zell(1).view().board;
    const auto standingWith = [&](int centres, Verdict verdict) {
        for (const CentreId id : board.centreIds())
            board.centre(id).owner = id.value < centres ? Owner::Player : Owner::Enemy;
        board.ending = {verdict, EndCause::Points};
        return standingOf(board);
    };
    EXPECT_EQ(standingWith(8, Verdict::Win), Standing::DecisiveWin);
    EXPECT_EQ(standingWith(7, Verdict::Win), Standing::NarrowWin) << "his own, and both the neutral towns";
    EXPECT_EQ(standingWith(5, Verdict::Draw), Standing::Draw);
    EXPECT_EQ(standingWith(3, Verdict::Loss), Standing::NarrowLoss);
    EXPECT_EQ(standingWith(2, Verdict::Loss), Standing::DecisiveLoss);
}

TEST(Standing, WithObjectivesNeedsEveryHostBeaten)
{
    Board board = onTheRoad({noMarkers,
                             hostAt("Edge"),
                             {"[victory]\nwin = 5\ndraw = 4", ""},
                             {R"(owner = "enemy")", R"(owner = "enemy", objective = true)"}})
                      .board();
    board.ending = {Verdict::Win, EndCause::Objectives};
    EXPECT_EQ(standingOf(board), Standing::NarrowWin);
    board.hosts.front().destroyed = true;
    EXPECT_EQ(standingOf(board), Standing::DecisiveWin);
}

} // namespace
} // namespace scoutmaster
