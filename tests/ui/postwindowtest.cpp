// Games by post, by mouse.
#include "app/files/postfiles.h"
#include "core/post/saidlist.h"
#include "core/storage/rulesfile.h"
#include "core/storage/savefile.h"
#include "core/storage/scenariofile.h"
#include "tests/ui/windowfixture.h"
#include "ui/common/text/wording.h"
#include "ui/editors/rules/rulesdialog.h"
#include "ui/pages/print/pagefiles.h"
#include "ui/play/phasebar.h"
#include "ui/post/paperform.h"
#include "ui/post/posting.h"
#include "ui/post/routelayer.h"

#include <QAction>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTableView>
#include <QTest>

namespace scoutmaster {
namespace {

using testing::HasSubstr;

class PostWindow : public Window
{
protected:
    void begin(Seats seats) { play(Game(bundledScenario("zell"), standardRules(), 1, {.seats = seats})); }
    void choosePath(const QString &path)
    {
        find<QLineEdit>("fileNameEdit").setText(path);
        static_cast<QDialog &>(front()).accept();
        settle();
    }
    /// It is alone in a folder of its own.
    QString writeDispatches(const QString &button = "main")
    {
        const QDir out(mail.filePath(QString::number(++m_mails)));
        out.mkpath(".");
        click(button);
        choosePath(out.path());
        return out.filePath(out.entryList(QDir::Files).value(0));
    }
    void dropFiles(const QStringList &paths)
    {
        QMimeData data;
        QList<QUrl> urls;
        std::ranges::transform(paths, std::back_inserter(urls), &QUrl::fromLocalFile);
        data.setUrls(urls);
        QDragEnterEvent enter({200, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&window, &enter);
        QDropEvent drop({200, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&window, &drop);
        settle();
    }
    QString answerFile(const QString &dispatch)
    {
        const QString path = mail.filePath(QString::number(++m_mails) + '.' + ordersEnding);
        writeOrdersFile(path, answerToDispatch(readGame(dispatch), unguessableHash(), programsSealer()));
        return path;
    }
    void pick(const QString &name, int index)
    {
        auto &choice = find<QComboBox>(name);
        while (choice.currentIndex() != index)
            QTest::keyClick(&choice, choice.currentIndex() < index ? Qt::Key_Down : Qt::Key_Up);
        settle();
    }
    std::string dismissMessage()
    {
        const std::string text = dynamic_cast<QMessageBox &>(front()).text().toStdString();
        front().close();
        settle();
        return text;
    }
    std::string label(const QString &name) { return find<QLabel>(name).text().toStdString(); }
    LocationId neutralTown(int which) const { return board().placesHeldBy(Owner::Neutral).at(which); }

    QTemporaryDir mail;

private:
    int m_mails = 0;
};

TEST_F(PostWindow, RoutesAreDraggedAsArrowsThatCanBeCarriedOnAndRubbedOut)
{
    begin({Seat::Here, Seat::Post});
    const ForceId army = board().forces.front().id;
    const auto orders = [&] { return document().game().orders().of(army); };
    EXPECT_EQ(find<PhaseBar>().accessibleName(), "March 1631, Orders for March 1631");
    const auto &layer = find<RouteLayer>();
    drag(map(), map().pixelOfPiece(army), map().pixelOf(neutralTown(0)));
    drag(map(), layer.pixelOfEnd(layer.arrows().back()), map().pixelOf(neutralTown(1)));
    EXPECT_THAT(orders().route, testing::ElementsAre(neutralTown(0), neutralTown(1)));
    EXPECT_THAT(label("route"), HasSubstr(board().site(board().centreAt(neutralTown(1))).name));
    QTest::mouseClick(&map(), Qt::RightButton, {}, layer.pixelOfEnd(layer.arrows().back()).toPoint());
    EXPECT_THAT(orders().route, testing::ElementsAre(neutralTown(0)));

    drag(map(), map().pixelOfHandle(army), map().pixelOf(neutralTown(1)));
    pick("squadrons", 1);
    EXPECT_THAT(orders().parties, testing::ElementsAre(Party{2, {}, {neutralTown(1)}}));
    click("send-feint");
    click(map(), map().pixelOf(board().placesHeldBy(Owner::Enemy).front()));
    EXPECT_THAT(orders().feints, testing::ElementsAre(board().placesHeldBy(Owner::Enemy).front()));
    drag(map(), map().pixelOfPiece(army), map().pixelOf(board().hosts.front().location));
    EXPECT_EQ(orders().quarry, board().hosts.front().id);
    pick("stance", static_cast<int>(Stance::Avoid));

    files.flush();
    EXPECT_EQ(readGame(files.path()).orders(), document().game().orders());
    EXPECT_EQ(orders().conduct.stance, Stance::Avoid);
    writeDispatches();
    const GeneralsOrders sealed = document().game().orders();
    drag(map(), map().pixelOfPiece(army), map().pixelOf(neutralTown(0)));
    EXPECT_EQ(document().game().orders(), sealed);
}

TEST_F(PostWindow, TwoWindowsThatShareOnlyFilesPlayACampaignWhichTheLastDispatchProves)
{
    const QTemporaryDir hisFolder;
    GameFiles hisFiles(hisFolder.path());
    MainWindow his(hisFiles);
    his.show();
    begin({Seat::Here, Seat::Post});
    while (document().prompt() && !HasFailure()) {
        const int played = board().monthsPlayed;
        click("staff-routes");
        const QString dispatch = writeDispatches();
        EXPECT_THAT(label("told"), HasSubstr(QFileInfo(dispatch).fileName().toStdString()));
        const QByteArray asSent = readBytes(dispatch, limits::saveBytes);
        tool = &his;
        his.openGame(dispatch);
        settle();
        click("staff-routes");
        find<QPlainTextEdit>("letter").setPlainText("<b>Yield</b> {name} %1");
        click("main");
        const QString orders = dispatch + '.' + ordersEnding;
        choosePath(orders);
        EXPECT_THAT(label("told"), HasSubstr(QFileInfo(orders).fileName().toStdString()));
        EXPECT_THAT(label("post-heading"), HasSubstr("are saved"));
        EXPECT_EQ(readBytes(dispatch, limits::saveBytes), asSent);
        tool = nullptr;
        EXPECT_THAT(label("seat-enemy0"), HasSubstr("awaited"));
        dropFiles({orders});
        EXPECT_THAT(label("seat-enemy0"), HasSubstr("received"));
        click("main");
        ASSERT_EQ(board().monthsPlayed, played + 1);
        EXPECT_THAT(sentence(document().journal().back()->message, nullptr).toStdString(),
                    HasSubstr("“<b>Yield</b> {name} %1”"));
    }
    his.openGame(writeDispatches("dispatches"));
    tool = &his;
    settle();
    const auto isProving = [&] { return his.findChildren<QLabel *>("told").back()->text().endsWith("…"); };
    EXPECT_TRUE(QTest::qWaitFor(std::not_fn(isProving), 120'000));
    settle();
    EXPECT_THAT(label("told"), testing::StartsWith("The record is true"));
    EXPECT_THAT(label("told"), HasSubstr("dispatches: " + std::to_string(board().monthsPlayed)));
    tool = nullptr;
}

TEST_F(PostWindow, RefusedOrdersAreToldAndASecondSetIsTakenOnlyIfTheKeeperChooses)
{
    begin({Seat::Here, Seat::Post});
    const QString dispatch = writeDispatches();
    const QString first = answerFile(dispatch);
    const QString second = answerFile(dispatch);
    const auto held = [&] { return readGame(files.path()).post()->ordersFrom({Side::Enemy})->hash; };
    dropFiles({dispatch, first, first});
    EXPECT_THAT(dismissMessage(), testing::AllOf(HasSubstr("is a dispatch"), HasSubstr("sent twice")));
    dropFiles({second});
    EXPECT_THAT(dismissMessage(), HasSubstr("second set"));
    EXPECT_EQ(held(), readOrdersFile(first).hash);

    // As by a double click, which finds the game.
    window.showStartPage();
    window.openGame(second);
    settle();
    click("agree");
    EXPECT_EQ(held(), readOrdersFile(second).hash);
    EXPECT_FALSE(window.findChild<QAction *>("paper-enemy0"));
}

TEST_F(PostWindow, ANeutralKeeperDealsTheSeatsEntersOrdersFromPaperAndGoesOnWithoutTheRest)
{
    begin({Seat::Post, Seat::Post});
    click("players");
    find<QLineEdit>("player-own0").setText("Anne");
    find<QLineEdit>("player-enemy1").setText("Carl");
    click("main");
    EXPECT_EQ(document().game().post()->people.enemy.size(), 2U);
    const QString dispatch = writeDispatches();
    EXPECT_THAT(label("seat-enemy1"), HasSubstr("Carl: has no army yet"));
    writePage(paperDispatch(readGame(dispatch), {}), mail.filePath("paper.pdf"), streamFile);
    EXPECT_THAT(pdfText(mail.filePath("paper.pdf")),
                testing::AllOf(HasSubstr("For Anne alone"), HasSubstr("Skirmishes")));

    const Force army = board().forces.front();
    window.findChild<QAction *>("paper-own0")->trigger();
    settle();
    auto &hisMap = find<MapView>();
    drag(hisMap, hisMap.pixelOfPiece(army.id), hisMap.pixelOf(neutralTown(0)));
    click("main");
    EXPECT_THAT(label("seat-own0"), HasSubstr("Anne: orders received"));

    window.findChild<QAction *>("give-enemy0")->trigger();
    settle();
    find<QLineEdit>("holder").setText("Bob");
    click("main");
    settle();
    choosePath(mail.path());
    EXPECT_EQ(QDir(mail.path()).entryList({"*bob*"}).size(), 1);
    click("other-side");
    EXPECT_EQ(document().game().viewer(), Side::Enemy);
    click("without");
    click("agree");
    EXPECT_TRUE(journalHas(said::noOrdersCame.id) && journalHas(said::seatGiven.id));
    click("other-side");
    EXPECT_NE(board().force(army.id)->location, army.location);
}

TEST_F(PostWindow, AnOverdueBattleIsLeftToTheOfficers)
{
    begin({Seat::Here, Seat::Post});
    turnTo("Orders");
    pick("stance", static_cast<int>(Stance::Seek));
    click("on-table");
    while (document().asks(PromptKind::Post) && !HasFailure()) {
        writeDispatches();
        click("without");
        click("agree");
    }
    ASSERT_TRUE(document().asks(PromptKind::TableResult));
    EXPECT_TRUE(readGame(writeDispatches("dispatches")).view().briefing);
    click("officers");
    click("agree");
    EXPECT_FALSE(board().battles.empty());
}

TEST_F(PostWindow, AtOneComputerTheSameFormHoldsEachGeneralsStandingOrders)
{
    begin({Seat::Here, Seat::Here});
    click("lift");
    turnTo("Orders");
    pick("skirmishing", static_cast<int>(Skirmishing::Nobody));
    files.flush();
    const GameRecord saved = readGame(files.path()).record();
    const Side general = document().game().viewer();
    EXPECT_EQ(saved.orders[general]->forces.front().conduct.skirmishing, Skirmishing::Nobody);
    EXPECT_FALSE(saved.orders[opposite(general)]);
}

TEST_F(PostWindow, ThePenIsPutDownWhenItsPartyIsStruckOut)
{
    begin({Seat::Here, Seat::Post});
    const ForceId army = board().forces.front().id;
    const auto &layer = find<RouteLayer>();
    drag(map(), map().pixelOfHandle(army), map().pixelOf(neutralTown(0)));
    click(map(), layer.pixelOfEnd(layer.arrows().front()));
    moveTo(map(), map().pixelOf(neutralTown(1)));
    click("no-party");
    click(map(), map().pixelOf(neutralTown(1)));
    EXPECT_THAT(document().game().orders().of(army).parties, testing::IsEmpty());
}

TEST_F(PostWindow, OrdersFindTheKeepersSaveWhereHeLastPutIt)
{
    begin({Seat::Here, Seat::Post});
    const QString orders = answerFile(writeDispatches());
    const QString moved = folder.filePath("club.scoutmaster");
    window.saveAs(moved);
    window.showStartPage();
    window.openGame(orders);
    EXPECT_EQ(files.path(), moved);
    EXPECT_TRUE(readGame(moved).post()->ordersFrom({Side::Enemy}));
}

TEST_F(PostWindow, ACunningStandInThinksAsideAndCanBeStoppedWithoutHarm)
{
    Seats seats(Seat::Here, Seat::Post);
    seats.cunning = Cunning::Marshal;
    begin(seats);
    const QString late = answerFile(writeDispatches());
    const std::string before = saveText(document().game().record());
    const auto standIn = [&] {
        click("without");
        click("stand-in");
        click("agree");
    };
    standIn();
    ASSERT_TRUE(document().thinking());
    EXPECT_EQ(label("question"), "A cunning general is thinking…");
    click("hurry");
    document().finishThinking();
    settle();
    EXPECT_EQ(saveText(document().game().record()), before);
    Keeper twin = keeperOf(document().game());
    twin.playMonth(true);
    standIn();
    dropFiles({late});
    EXPECT_THAT(dismissMessage(), HasSubstr("has been played already"));
    EXPECT_TRUE(journalHas(said::cunningStoodIn.id));
    EXPECT_EQ(saveText(document().game().record()), saveText(twin.game().record()));
}

TEST_F(PostWindow, AChangeOfTablesWaitsForTheNextMonthAndIsNotForAPlayerToMake)
{
    const auto changeATable = [&] {
        trigger("house-rules");
        static_cast<RulesDialog &>(front()).showTable(TableId::Marching);
        QAbstractItemModel &cells = *find<QTableView>().model();
        cells.setData(cells.index(2, 1), "9");
        click("main");
        return dismissMessage();
    };
    begin({Seat::Here, Seat::Post});
    const QString dispatch = writeDispatches();
    EXPECT_THAT(changeATable(), HasSubstr("when this month has been played"));
    window.openGame(dispatch);
    EXPECT_THAT(changeATable(), HasSubstr("Only the keeper"));
    EXPECT_FALSE(document().game().comingRules());
}

} // namespace
} // namespace scoutmaster
