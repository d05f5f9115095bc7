#include "core/campaign/month/victory.h"
#include "core/storage/rulesfile.h"
#include "core/storage/savefile.h"
#include "core/storage/scenariofile.h"
#include "tests/support/support.h"
#include "tests/ui/windowfixture.h"
#include "ui/common/text/wording.h"
#include "ui/pages/print/printdialog.h"
#include "ui/pages/review/marchesmap.h"
#include "ui/pages/review/reviewtext.h"
#include "ui/pages/review/reviewview.h"
#include "ui/play/journalpanel.h"

#include <QLabel>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTabBar>
#include <QTest>
#include <QTreeView>

namespace scoutmaster {
namespace {

TEST_F(Window, TheReviewGivesAVerdictOnlyWhenTheCampaignEnds)
{
    using testing::HasSubstr;
    const std::string name = "<b>Blue & %1</b>";
    play(Game(readScenario(replaced(dataFile("keilig.toml"), "The Blue Regiment", name)), standardRules(), 1));
    auto &tabs = *find<QTabWidget>("views").tabBar();
    click(tabs, tabs.tabRect(tabs.count() - 1).center());
    EXPECT_THAT(find<ReviewView>().toPlainText().toStdString(), testing::StartsWith("The campaign so far"));

    const QSignalSpy changes(&document(), &GameDocument::changed);
    click(tabs, tabs.tabRect(0).center());
    document().playWhile(leavingBattlesToOfficers(playerFor(Policy::Staff, 0)), [](const Game &) { return true; });
    settle();
    EXPECT_EQ(changes.count(), 1);
    const auto whole = testing::AllOf(HasSubstr(capitalised(term(board().ending->cause)).toStdString()),
                                      HasSubstr(name), HasSubstr("Gustavburg"), HasSubstr("D6 averaged"));
    const std::string shown = find<ReviewView>().toPlainText().toStdString();
    EXPECT_THAT(shown, testing::StartsWith(capitalised(term(standingOf(board()))).toStdString()));
    EXPECT_THAT(shown, whole);

    trigger("review");
    static_cast<PrintDialog &>(front()).save(folder.filePath("review.pdf"));
    EXPECT_THAT(pdfText(folder.filePath("review.pdf")), whole);
}

TEST_F(Window, TheReviewsMapOpensToBeZoomed)
{
    Game game = zell(2);
    playUntil(game, playerFor(Policy::Staff, 0));
    play(std::move(game));
    auto &review = find<ReviewView>();
    QTextCursor link = review.document()->find("Look closer");
    link.setPosition(link.selectionStart() + 2);
    review.setTextCursor(link);
    click(*review.viewport(), review.cursorRect().center());
    auto &marches = find<MarchesMap>();
    const double whole = marches.camera().scale;
    marches.zoom(2, marches.rect().center());
    EXPECT_DOUBLE_EQ(marches.camera().scale, 2 * whole);
}

TEST_F(Window, ALongLineOfTheJournalWraps)
{
    play(zell(2));
    document().addNote(QString("The roads are deep in mud. ").repeated(6));
    turnTo("Journal");
    const auto &tree = *window.findChild<JournalPanel *>()->findChild<QTreeView *>();
    const QRect line = tree.visualRect(tree.model()->index(tree.model()->rowCount() - 1, 0));
    EXPECT_GE(line.height(), 2 * tree.fontMetrics().height());
    EXPECT_TRUE(tree.viewport()->rect().contains(line));
}

TEST(DiceRemark, CallsAMeanUnusualOnlyWhenItIs)
{
    EXPECT_EQ(diceRemark({{20, 17, 17, 16, 14, 16}}),
              "100 D6 averaged 3.35. So many fair dice average 3.5, give or take 0.17 (one standard error). "
              "That is within the ordinary run of chance.");
    EXPECT_TRUE(
        diceRemark({{26, 18, 16, 14, 14, 12}}).endsWith("unusually low: fair dice stray so far 1% of the time."));
    EXPECT_TRUE(diceRemark({{0, 0, 0, 0, 0, 4}}).endsWith("too few to judge by."));
    EXPECT_EQ(diceRemark({{0, 0, 0, 0, 0, 0}}), "No D6 has been thrown.");
}

TEST_F(Window, TheJournalOpensTheMapOfAnyPastMonth)
{
    Game game = zell(2);
    playUntil(game, leavingBattlesToOfficers(playerFor(Policy::Staff, 0)),
              [&] { return game.view().board.month == 3; });
    play(reloaded(game));
    const std::string before = saveText(document().game().record());
    const auto &chronicle = document().game().record().chronicle;
    const auto date = [this] { return find<QLabel>("past-date").text(); };

    turnTo("Journal");
    click("past-maps");
    EXPECT_EQ(date(), "The past: the end of May 1631");
    auto &past = find<PastMap>();
    EXPECT_EQ(&past.board(), chronicle[3].get());
    trigger("zoom-in");
    const QPointF origin = past.camera().origin;
    drag(past, {300, 200}, {340, 220});
    click("earlier");
    EXPECT_EQ(&past.board(), chronicle[2].get());
    EXPECT_LT(QLineF(past.camera().origin, origin + QPointF(40, 20)).length(), 0.01);

    QTest::keyClick(&past, Qt::Key_Return);
    EXPECT_FALSE(past.isVisible());

    QTest::keyClicks(&find<QLineEdit>("search"), "March 1631");
    settle();
    auto &tree = *find<JournalPanel>().findChild<QTreeView *>();
    click(*tree.viewport(), tree.visualRect(tree.model()->index(0, 0)).center());
    EXPECT_EQ(date(), "The past: the end of March 1631");
    click("earlier");
    EXPECT_EQ(date(), "The past: as the campaign began");
    click("present");
    EXPECT_FALSE(past.isVisible());
    EXPECT_EQ(saveText(document().game().record()), before);
}

} // namespace
} // namespace scoutmaster
