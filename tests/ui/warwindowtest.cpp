#include "core/opponent/policy.h"
#include "tests/support/support.h"
#include "tests/ui/windowfixture.h"
#include "ui/pages/print/summary.h"
#include "ui/play/guide/lessons.h"
#include "ui/views/map/maptips.h"
#include <QAction>
#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QTest>
#include <QTextDocumentFragment>

namespace scoutmaster {

namespace {

using testing::HasSubstr;

class WarWindow : public Window
{
protected:
    /// The second example, had the player moved first in its second month, with the host a step away.
    static Game withAHostInReach()
    {
        Game game = exampleGame(Example::Supply);
        for (const Lesson &lesson : exampleLessons(Example::Supply)) {
            if (game.view().board.month > 0)
                break;
            ExampleMove move = *lesson.move;
            std::swap(move.dice["own_initiative"], move.dice["enemy_initiative"]);
            playMove(game, answerFor(game, move), move);
        }
        game.correct(
            {.kind = CorrectionKind::MoveHost, .host = HostId(0), .place = game.view().board.map().grid->idOf({7, 3})});
        return game.withFreshDice(1);
    }

    std::string cardFor(LocationId place) const
    {
        return dropOf(board(), *document().prompt(), ForceId(0), place).lines.join('\n').toStdString();
    }
};

TEST_F(WarWindow, ADragShowsWhatTheMarchWillCost)
{
    play(withAHostInReach());
    const HexGrid &grid = *board().map().grid;
    EXPECT_THAT(cardFor(grid.idOf({5, 4})), HasSubstr("Supplied from Gustavburg. A month costs about 110 men."));
    EXPECT_THAT(cardFor(board().hosts[0].location), HasSubstr("points to fall on him"));
    EXPECT_THAT(cardFor(grid.idOf({1, 4})), HasSubstr("A forced march would reach it"));
    click("forced_march");
    EXPECT_THAT(cardFor(grid.idOf({1, 4})), HasSubstr("In quarters."));
}

TEST_F(WarWindow, TheCouncilSaysWhetherToFightNowOrWait)
{
    QSettings().setValue("play/council", true);
    play(withAHostInReach());
    drag(map(), map().pixelOfPiece(ForceId(0)), map().pixelOf(board().hosts[0].location));
    const QLabel &verdict = find<QLabel>("now-or-later");
    EXPECT_TRUE(QTest::qWaitFor([&] { return verdict.text().count('%') == 2; }, 120'000));
    click("fall_on");
    EXPECT_TRUE(journalHas("falls_on_unawares"));
}

TEST_F(WarWindow, TheSummaryHasTheWeatherAndAReturnThatAddsUp)
{
    const Game game = withAHostInReach();
    const QString text = QTextDocumentFragment::fromHtml(summaryPage(game, 0, {}).html()).toPlainText().simplified();
    EXPECT_THAT(text.toStdString(), HasSubstr("May 1631, fair"));
    EXPECT_THAT(text.toStdString(), HasSubstr("It had 6,150 Sick and deserted −111 It has 6,039"));
}

TEST_F(WarWindow, ThePlayerMayBeginWithoutTheChapter)
{
    choose("zell");
    trigger("play/chapter-war");
    EXPECT_EQ(find<QPushButton>("chapters").text(), "Chapters (yours)");
    click("zell");
    EXPECT_FALSE(board().scenario->has(Chapter::War));
}

} // namespace

} // namespace scoutmaster
