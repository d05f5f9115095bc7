#include "core/storage/savefile.h"
#include "core/storage/savewriter.h"
#include "tests/support/support.h"
#include "tests/ui/windowfixture.h"
#include "ui/play/guide/guidedexample.h"
#include "ui/views/field/sectorview.h"

#include <QCheckBox>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QTest>

namespace scoutmaster {
namespace {

class Guided : public Window
{
protected:
    std::string told() { return find<QLabel>("lesson-told").text().toStdString(); }
    std::string task() { return find<QLabel>("lesson-task").text().toStdString(); }
    int lesson() { return window.playArea()->lessons()->position() + 1; }
    std::string state() { return stateText(document().game().record().state); }

    void goToTheEnd()
    {
        while (!window.playArea()->lessons()->atEnd()) {
            const int before = lesson();
            click(window.playArea()->lessons()->lesson().move ? "lesson-for-me" : "lesson-next");
            ASSERT_EQ(lesson(), before + 1);
            EXPECT_THAT(told(), testing::Not(testing::HasSubstr("{")));
            EXPECT_EQ(window.size(), QSize(1366, 740));
        }
    }
};

TEST_F(Guided, GivesEveryPublishedFigureByTheRealControls)
{
    using testing::AllOf;
    using testing::HasSubstr;
    QSettings().setValue("play/typedDice", "all");
    QSettings().setValue("play/placesMarkers", true);
    click("example");
    EXPECT_THAT(told(), AllOf(HasSubstr("6,150 men"), HasSubstr("5,000 on paper"), HasSubstr("says 2,250")));
    click("main");

    click("main");
    click("add");
    click("main");
    EXPECT_THAT(told(), AllOf(HasSubstr("He sent 750 men"), HasSubstr("edge of 1")));
    EXPECT_THAT(told(), HasSubstr("estimate to 3,100"));
    click("main");
    EXPECT_TRUE(journalHas("item_grows"));
    EXPECT_THAT(find<QPushButton>("main").text().toStdString(), HasSubstr("Send nobody"));
    click("main");
    ASSERT_TRUE(document().asks(PromptKind::NextMonth));
    EXPECT_EQ(board().hosts[0].character.temper, Temper::Steady);
    click("main");

    // Other squadrons do as well.
    click("skirmish");
    const QList<QCheckBox *> squadrons = front().findChildren<QCheckBox *>();
    for (QCheckBox *tick : {squadrons[0], squadrons[5]})
        click(*tick, {8, tick->height() / 2.0});
    click("main");
    EXPECT_THAT(told(), AllOf(HasSubstr("edge of 2"), HasSubstr("15 reports"), HasSubstr("estimate is 4,100")));
    EXPECT_EQ(find<QPushButton>("main").text(), "Lever him out");
    click("main");

    // The first marsh is named last, and still gets the first dice.
    auto &field = find<SectorView>();
    for (const int item : {0, 4, 0}) {
        const Square at = board().hosts[0].contact->ground.items[item].at;
        click(field, field.camera().toScreen(QPointF(at.x + 1, at.y + 1)));
    }
    click("main");
    click("main");
    std::vector<ItemKind> ground;
    for (const Item &item : board().hosts[0].contact->ground.items)
        ground.push_back(item.kind);
    EXPECT_THAT(ground, testing::ElementsAre(ItemKind::Marsh, ItemKind::Wood, ItemKind::Farm, ItemKind::Works));
    EXPECT_FALSE(find<QPushButton>("main").isEnabled());
    EXPECT_FALSE(find<QPushButton>("hand_over").isEnabled());
    click("lesson-next");
    EXPECT_THAT(told(), HasSubstr("3,280 men, and not 4,100"));
    click("lesson-next");
    EXPECT_THAT(told(), AllOf(HasSubstr("win: 20%"), HasSubstr("4% a move"), HasSubstr("82 men a pip")));
    click("lesson-next");
    EXPECT_THAT(told(), HasSubstr("6,150 men facing his 3,280"));

    click("lesson-fight");
    EXPECT_THROW(told(), std::runtime_error);
    EXPECT_EQ(window.focusWidget(), &find<QPushButton>("main"));
    click("hand_over");
    EXPECT_EQ(board().battles.size(), 1);
}

TEST_F(Guided, TeachesScoutingAndSupplyByTheRealControls)
{
    using testing::HasSubstr;
    const auto dragScoutsTo = [&](int column, int row) {
        drag(map(), map().pixelOfPiece(ForceId(1)), map().pixelOf(board().map().grid->idOf({column, row})));
    };
    click("second-example");
    EXPECT_THAT(told(), HasSubstr("about 4%"));
    click("detach");
    int ticked = 0;
    for (QCheckBox *tick : window.findChildren<QCheckBox *>())
        if (tick->isVisible() && tick->text().contains("men") && !tick->isChecked() && ticked++ < 2)
            click(*tick, {8, tick->height() / 2.0});
    click("main");
    dragScoutsTo(4, 4);
    click("main");
    EXPECT_TRUE(journalHas("search_empty"));
    EXPECT_THAT(told(), HasSubstr("about 2%"));
    dragScoutsTo(5, 1);
    EXPECT_TRUE(journalHas("host_mustering"));
    EXPECT_TRUE(journalHas("host_revealed"));
    click("main");
    EXPECT_TRUE(journalHas("evade_clean"));
    click("main");
    EXPECT_TRUE(journalHas("draft"));
    click("main");
    ASSERT_TRUE(journalHas("touch_lost"));
    drag(map(), map().pixelOfPiece(ForceId(1)), map().pixelOf(board().hosts.at(0).location));
    EXPECT_TRUE(journalHas("found_again"));
    click("lesson-fight");
    EXPECT_FALSE(document().guided());
}

TEST_F(Guided, DoesTheSecondForThePlayer)
{
    click("second-example");
    goToTheEnd();
    EXPECT_EQ(board().month, 1);
}

TEST_F(Guided, RefusesAMoveOffTheScriptAndGoesBack)
{
    click("example");
    const std::string start = state();
    click("detach");
    EXPECT_THAT(task(), testing::AllOf(testing::HasSubstr("follows Keilig"), testing::HasSubstr("End the marching")));
    EXPECT_EQ(state(), start);

    click("main");
    click("main");
    click("main");
    EXPECT_THAT(find<QLabel>("objection").text().toStdString(), testing::HasSubstr("Urge them on"));
    EXPECT_FALSE(journalHas("skirmish_committed"));
    click("cancel");
    click("lesson-for-me");
    const std::string skirmished = state();
    click("dig_in");
    EXPECT_THAT(task(), testing::HasSubstr("“Hold”"));
    EXPECT_EQ(state(), skirmished);

    click("main");
    EXPECT_EQ(lesson(), 4);
    click("lesson-back");
    EXPECT_EQ(state(), skirmished);
    while (lesson() > 1)
        trigger("undo");
    EXPECT_EQ(state(), start);
    goToTheEnd();
    EXPECT_EQ(menIn(document().game().record().state.engagement->regiments.enemy), 3280);
}

TEST_F(Guided, LeavesTheLastGameAndItsFolderAlone)
{
    play(zell(2));
    trigger("new");
    const auto listing = [this] { return QDir(folder.path()).entryList(QDir::Files); };
    const QStringList before = listing();
    const QString last = files.path();

    click("example");
    goToTheEnd();
    click("lesson-leave");
    click("example");
    goToTheEnd();
    click("lesson-fight");
    click("hand_over");
    EXPECT_FALSE(document().guided());
    trigger("new");
    EXPECT_THAT(static_cast<QMessageBox &>(front()).text().toStdString(), testing::HasSubstr("have not been saved"));
    front().close();
    trigger("save");
    ASSERT_TRUE(files.flush());
    EXPECT_EQ(listing(), before);
    EXPECT_EQ(QSettings().value("play/lastGame").toString(), last);
    EXPECT_EQ(saveText(readGame(last).record()), saveText(zell(2).record()));

    window.saveAs(folder.filePath("kept.scoutmaster"));
    trigger("new");
    click("continue");
    EXPECT_EQ(board().battles.size(), 1);
}

TEST_F(Guided, IsTheFirstChoiceOnAStartPageThatFitsASmallScreen)
{
    EXPECT_EQ(QApplication::focusWidget()->objectName(), "example");
    play(zell(2));
    trigger("new");
    EXPECT_EQ(QApplication::focusWidget()->objectName(), "continue");
    EXPECT_EQ(find<QScrollArea>().horizontalScrollBar()->maximum(), 0);
    EXPECT_EQ(find<QScrollArea>().verticalScrollBar()->maximum(), 0);
}

} // namespace
} // namespace scoutmaster
