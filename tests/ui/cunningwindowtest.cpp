// The cunning general in the window.
#include "core/campaign/saidlist.h"
#include "core/opponent/staff.h"
#include "core/storage/rulesfile.h"
#include "core/storage/scenariofile.h"
#include "tests/ui/windowfixture.h"
#include "ui/pages/review/reviewview.h"

#include <QLabel>
#include <QPushButton>
#include <QTest>

namespace scoutmaster {
namespace {

Game zellAtOrders(Seats seats)
{
    Game game(bundledScenario("zell"), standardRules(), 2, {.seats = seats});
    while (game.prompt()->kind != PromptKind::Orders)
        game.answer(game.prompt()->plainAnswer());
    return game;
}

TEST_F(Window, ACunningGeneralThinksAsideAndCanBeMadeToDecide)
{
    Seats seats(Seat::Here, Seat::Cunning);
    seats.cunning = Cunning::Marshal;
    play(zellAtOrders(seats));
    while (!document().thinking() || !window.findChild<QPushButton *>("hurry")) {
        document().finishThinking();
        ASSERT_TRUE(document().prompt());
        document().answer(document().prompt()->plainAnswer());
    }
    EXPECT_EQ(find<QLabel>("question").text(), "His general is thinking…");
    const int entries = countOf(document().game().record().journal);
    QTest::mouseClick(window.findChild<QPushButton *>("hurry"), Qt::LeftButton);
    document().finishThinking();
    EXPECT_GT(countOf(document().game().record().journal), entries);
    EXPECT_NE(find<QLabel>("question").text(), "His general is thinking…");
    EXPECT_FALSE(journalHas(said::mission.id));
}

TEST_F(Window, ACunningGeneralWhoHasTheFirstTurnThinksAsideToo)
{
    std::uint64_t seed = 1;
    while (Game(bundledScenario("zell"), standardRules(), seed, {.seats = {Seat::Here, Seat::Plain}}).view().board.first
           == Side::Own)
        ++seed;
    Seats seats(Seat::Here, Seat::Cunning);
    seats.cunning = Cunning::Marshal;
    window.beginGame("zell", seed, seats);
    ASSERT_FALSE(window.playArea());
    click(find<QPushButton>(), {10, 10});
    ASSERT_TRUE(QTest::qWaitFor([&] { return window.playArea() != nullptr; }, 300'000));
    EXPECT_EQ(board().first, Side::Enemy);
    EXPECT_EQ(&front(), &window);
    EXPECT_FALSE(document().game().workers().stop.stop_requested());
}

TEST_F(Window, TheStaffDrawThreePlansAndAdviseByTheOneThatIsChosen)
{
    play(zellAtOrders({}));
    const QFrame &briefing = find<QFrame>("campaign-briefing");
    click("staff-hint");
    const QImage before = map().grab().toImage();
    click("weigh-plans");
    ASSERT_TRUE(QTest::qWaitFor([&] { return document().plans().size() == 3; }, 300'000));
    settle();
    EXPECT_NE(map().grab().toImage(), before);
    EXPECT_FALSE(briefing.isVisible()) << "the plans need its room";

    click("plan-2");
    const Counsel plan = document().plans()[1];
    EXPECT_EQ(document().chosenPlan(), 1);
    Game twin = document().game().snapshot();
    while (document().asks(PromptKind::Orders) && !document().plans().empty()) {
        View view = twin.view();
        view.board.scheme = plan.weighed.scheme;
        twin.answer(staffAdvice(view, *twin.prompt()).answer);
        click("follow-advice");
        ASSERT_EQ(document().journal().size(), twin.journal().size());
        EXPECT_EQ(board().forces.back().location, twin.view().board.forces.back().location);
    }
    click("staff-hint");
    EXPECT_TRUE(document().plans().empty());
}

TEST_F(Window, TheReviewNamesTheMonthsOnWhichTheCampaignTurned)
{
    Game game = zellAtOrders({});
    while (game.prompt())
        game.answer(game.prompt()->plainAnswer());
    play(std::move(game));
    const auto shown = [&] { return find<ReviewView>().toPlainText(); };
    ASSERT_TRUE(QTest::qWaitFor([&] { return shown().contains("Where it turned"); }, 300'000));
    EXPECT_EQ(shown().count(": your chances "), 2);
}

} // namespace
} // namespace scoutmaster
