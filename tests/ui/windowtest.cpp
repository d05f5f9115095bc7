#include "core/campaign/skirmishing.h"
#include "core/storage/rulesfile.h"
#include "core/storage/savefile.h"
#include "core/storage/savewriter.h"
#include "core/storage/scenariofile.h"
#include "tests/ui/windowfixture.h"
#include "ui/common/tables/tabledialog.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/entryview.h"
#include "ui/common/widgets/numberfield.h"
#include "ui/common/widgets/oddsbar.h"
#include "ui/editors/rules/rulesdialog.h"
#include "ui/pages/print/printdialog.h"
#include "ui/play/journalpanel.h"
#include "ui/views/field/sectorview.h"

#include <QTest>
#include <QTreeWidget>
#include <QtWidgets>

namespace scoutmaster {
namespace {

using testing::HasSubstr;

constexpr ForceId keilig(0);

LocationId zellHex(int column, int row)
{
    return HexGrid{16, 12}.idOf({column, row});
}

/// The road, with tables under which the first search always gets through and finds the host.
Game sureToFindAHost()
{
    const auto rules = readRules(
        "[screen]\nrows = [['1-squadron', 18], ['rough', -5]]\n[search]\ncolumns = ['markers', '1-squadron', '2-squadrons', '3-squadrons', 'army', 'town', 'city', 'fortress', 'capital']\n"
        "rows = [['1-5', 18, 18, 18, 18, 18, 18, 18, 18]]");
    return {testScenario("road"), rules, 3};
}

TEST_F(Window, CancelCallsOffTheScoutsEvenAfterAReload)
{
    Game game = zell(2);
    const std::string before = stateText(game.record().state);
    game.answer(game.prompt()->answer({{Verb::Detach, keilig}}));
    play(reloaded(game));
    click("cancel");
    EXPECT_EQ(stateText(document().game().record().state), before);
    EXPECT_TRUE(document().asks(PromptKind::Orders));
}

TEST_F(Window, AKeyThatPutsACounterDownEndsTheDrag)
{
    play(zell(2));
    const QPointF from = map().pixelOfPiece(keilig);
    const QPoint to = from.toPoint() + QPoint(90, 0);
    const auto underPointer = [&] { return map().grab().toImage().copy(QRect(to, QSize(4, 4))); };
    const QImage bare = underPointer();
    QTest::mousePress(&map(), Qt::LeftButton, {}, from.toPoint());
    moveTo(map(), to, Qt::LeftButton);
    EXPECT_FALSE(underPointer() == bare);
    QTest::keyClick(&map(), Qt::Key_N);
    EXPECT_TRUE(underPointer() == bare);
    QTest::mouseRelease(&map(), Qt::LeftButton, {}, to);
}

TEST_F(Window, PlaysAWholeMonthByMouseAndPrintsIt)
{
    play(sureToFindAHost());
    const LocationId cross(3);
    const LocationId dean(4);
    click("detach");
    click("main");
    drag(map(), map().pixelOfPiece(ForceId(1)), map().pixelOf(dean));
    ASSERT_EQ(board().hosts.size(), 1);
    while (!document().asks(PromptKind::Orders))
        click("main");
    drag(map(), map().pixelOfPiece(keilig), map().pixelOf(cross));
    while (!document().asks(PromptKind::Skirmish))
        click("main");

    click("skirmish");
    click("none");
    const QString cautiousOdds = find<OddsBar>().toolTip();
    click("add");
    EXPECT_NE(find<OddsBar>().toolTip(), cautiousOdds);
    click("main");
    click("show-dice");
    EXPECT_THAT(find<EntryView>().toPlainText().toStdString(),
                testing::AllOf(HasSubstr("Your aggression"), HasSubstr("+4 ability"), HasSubstr("His clash")));
    EXPECT_GT(reportsIn(board().hosts[0].batches), 2);
    EXPECT_THAT(find<QLabel>("figures").text().toStdString(),
                HasSubstr(number(board().hosts[0].estimate()).toStdString()));

    click("better_ground");
    click("main");
    ASSERT_TRUE(document().asks(PromptKind::PlaceItem));
    auto &sectors = find<SectorView>();
    const Item wanted{document().prompt()->item, document().prompt()->options.back().square};
    const Square size = sizeOf(wanted.kind);
    drag(sectors, sectors.pixelOfNewItem(),
         sectors.camera().toScreen(QPointF(wanted.at.x + size.x / 2.0, wanted.at.y + size.y / 2.0)));
    EXPECT_THAT(board().hosts[0].contact->ground.items, testing::Contains(testing::Field(&Item::at, wanted.at)));

    while (!document().asks(PromptKind::NextMonth))
        click(document().asks(PromptKind::Skirmish) ? "nobody" : "main");
    click("summary");
    static_cast<PrintDialog &>(front()).save(folder.filePath("may.pdf"));
    EXPECT_THAT(pdfText(folder.filePath("may.pdf")),
                testing::AllOf(HasSubstr("May 1630"), HasSubstr("Guards 3,200"),
                               HasSubstr("Estimate " + number(board().hosts[0].estimate()).toStdString()),
                               HasSubstr("Page 1 of 1")));
    QTest::keyClick(&find<QComboBox>("appendix"), Qt::Key_Down);
    static_cast<PrintDialog &>(front()).save(folder.filePath("may.pdf"));
    EXPECT_THAT(pdfText(folder.filePath("may.pdf")),
                testing::AllOf(HasSubstr("It is the host of Foe"), HasSubstr("men to skirmish"),
                               HasSubstr("New ground on"), HasSubstr("Guards foot 3,200")));
    ASSERT_TRUE(files.flush());
    EXPECT_EQ(saveText(readGame(files.path()).record()), saveText(document().game().record()));
}

TEST_F(Window, CountersThatShareAHexAreDrawnInsideIt)
{
    Game game = zell(2);
    playUntil(game, playerFor(Policy::Staff, 0), [&] { return game.prompt()->kind == PromptKind::Skirmish; });
    const Board &contact = game.view().board;
    const LocationId town = contact.site(CentreId(0)).location;
    Board inTown = contact;
    inTown.forces.resize(1);
    inTown.forces.front().location = inTown.hosts.front().location = town;
    for (const Board *each : {&contact, &std::as_const(inTown)})
        for (const Piece &piece : piecesOf(*each))
            EXPECT_EQ(MapSheet(each->scenario).locationAt(piece.at), piece.location);
}

TEST_F(Window, TheSkirmishOffersFreshSquadronsAndTellsOfThoseThatFounder)
{
    play(Game(testScenario("keilig"), standardRules(), 3));
    const auto openSkirmish = [&] {
        while (!document().asks(PromptKind::Skirmish))
            click("main");
        click("skirmish");
    };
    openSkirmish();
    click("main");
    // Holding, and the next round.
    openSkirmish();
    const QList<QCheckBox *> ticks = front().findChildren<QCheckBox *>();
    const auto isBlown = [](const QCheckBox *tick) { return tick->text().contains("blown"); };
    for (const QCheckBox *tick : ticks)
        EXPECT_FALSE(tick->isChecked() && isBlown(tick));
    const auto blown = std::ranges::find_if(ticks, isBlown);
    ASSERT_NE(blown, ticks.end());
    click(**blown, {8, 8});
    click("main");
    click("show-dice");
    EXPECT_TRUE(find<EntryView>().toPlainText().contains("blown"));
}

TEST_F(Window, AMonthIsPlayedFromTheStartPageAndContinued)
{
    choose("zell");
    QTest::keyClicks(&find<QLineEdit>("seed"), "2");
    // In the fog, a search is too likely to end the quiet.
    trigger("play/chapter-fog");
    click("zell");
    EXPECT_FALSE(board().scenario->has(Chapter::Fog));
    EXPECT_THAT(window.windowTitle().toStdString(), HasSubstr("Scoutmaster"));
    click("detach");
    click("main");
    drag(map(), map().pixelOfPiece(ForceId(1)), map().pixelOf(zellHex(7, 5)));
    drag(map(), map().pixelOfPiece(keilig), map().pixelOf(zellHex(8, 6)));
    while (board().month == 0)
        click("main");
    EXPECT_TRUE(journalHas("search_empty"));

    trigger("new");
    click("continue");
    EXPECT_EQ(board().month, 1);
}

TEST_F(Window, ADragShowsItsCostAndOddsAndAnIllegalDropSaysWhy)
{
    play(firstZell(2));
    const std::string before = stateText(document().game().record().state);
    click(map(), map().pixelOfPiece(keilig));
    click(map(), map().pixelOf(zellHex(14, 7)));
    EXPECT_THAT(map().hand().card(), testing::ElementsAre("That is too far for this turn."));

    click(map(), map().pixelOfPiece(keilig));
    moveTo(map(), map().pixelOf(zellHex(7, 6)));
    EXPECT_THAT(map().hand().card(),
                testing::ElementsAre("To the bridge west of Zell: 2 of 4 points of march",
                                     "Searches the fields north-west of Zell (1 marker): 16% to find a host."));
    QTest::keyClick(&map(), Qt::Key_Escape);
    click(map(), map().pixelOf(zellHex(7, 6)));
    EXPECT_EQ(stateText(document().game().record().state), before);
}

TEST_F(Window, ADragBeyondReachGoesAsFarAsItCan)
{
    play(firstZell(2));
    drag(map(), map().pixelOfPiece(keilig), map().pixelOf(zellHex(14, 7)));
    EXPECT_THAT(map().hand().card(),
                testing::ElementsAre("They go as far as they can this turn. Drag them on in the next."));
    Game twin = firstZell(2);
    twin.answer(twin.prompt()->answer({{Verb::March, keilig, zellHex(9, 6)}}));
    EXPECT_EQ(stateText(document().game().record().state), stateText(twin.record().state));
}

TEST_F(Window, ClickThenClickAndTheKeyboardMarchTooAtAnyZoom)
{
    play(firstZell(2));
    const QPointF pointer = map().pixelOf(zellHex(4, 6));
    QWheelEvent wheel(pointer, pointer, {}, {0, 360}, {}, {}, Qt::NoScrollPhase, false);
    const double scale = map().camera().scale;
    QApplication::sendEvent(&map(), &wheel);
    EXPECT_GT(map().camera().scale, 1.9 * scale);
    EXPECT_LT(QLineF(map().pixelOf(zellHex(4, 6)), pointer).length(), 0.01);

    click(map(), map().pixelOfPiece(keilig));
    click(map(), map().pixelOf(zellHex(4, 6)));
    EXPECT_EQ(board().force(keilig)->location, zellHex(4, 6));
    for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Left, Qt::Key_Left, Qt::Key_Space})
        QTest::keyClick(&map(), key);
    EXPECT_EQ(board().force(keilig)->location, zellHex(2, 6));
    QTest::keyClick(&map(), Qt::Key_Return);
    EXPECT_TRUE(document().asks(PromptKind::NextMonth));
}

TEST_F(Window, UndoAsksOnlyBeforeTakingBackDice)
{
    play(firstZell(2));
    drag(map(), map().pixelOfPiece(keilig), map().pixelOf(zellHex(4, 6)));
    trigger("undo");
    EXPECT_EQ(board().force(keilig)->location, zellHex(5, 6));
    drag(map(), map().pixelOfPiece(keilig), map().pixelOf(zellHex(7, 6)));
    trigger("undo");
    EXPECT_EQ(board().force(keilig)->location, zellHex(7, 6));
    click("agree");
    EXPECT_EQ(board().force(keilig)->location, zellHex(5, 6));
    EXPECT_TRUE(journalHas("undone"));
    trigger("redo");
    EXPECT_EQ(board().force(keilig)->location, zellHex(7, 6));
}

TEST_F(Window, TakesTypedDiceAndExplainsThemInTheJournal)
{
    play(firstZell(2));
    trigger("dice-own");
    drag(map(), map().pixelOfPiece(keilig), map().pixelOf(zellHex(7, 6)));
    for (const char *typed : {"667", "654"}) {
        ASSERT_TRUE(document().asks(PromptKind::Dice));
        QTest::keyClicks(QApplication::focusWidget(), typed);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        settle();
    }
    ASSERT_TRUE(document().asks(PromptKind::Orders));

    turnTo("Journal");
    QTest::keyClicks(&find<QLineEdit>("search"), "searching");
    auto &tree = *find<JournalPanel>().findChild<QTreeView *>();
    ASSERT_EQ(tree.model()->rowCount(), 1);
    const QModelIndex entry = tree.model()->index(0, 0);
    click(*tree.viewport(), tree.visualRect(entry).center());
    EXPECT_EQ(tree.model()->index(0, 0, entry).data().toString(), "Search (your dice): 6 + 5 + 4 = 15: over 7");
    click(*tree.viewport(), tree.visualRect(tree.model()->index(1, 0, entry)).center());
    EXPECT_EQ(front().windowTitle(), "The search");
}

TEST_F(Window, TheRulesListEachChaptersTablesUnderItsOwnName)
{
    play(firstZell(2));
    trigger("house-rules");
    const auto groupOf = [&](TableId table) {
        static_cast<RulesDialog &>(front()).showTable(table);
        return find<QTreeWidget>().currentItem()->parent()->text(0);
    };
    EXPECT_EQ(groupOf(TableId::Winter), "Invasion and winter");
    EXPECT_EQ(groupOf(TableId::Touch), "The fog");
    EXPECT_EQ(groupOf(TableId::Generals), "Two generals");
}

TEST_F(Window, ThePlayerMayDragNewMarkersIntoPlace)
{
    play(Game(bundledScenario("zell"), standardRules(), 1, {TypedDice::None, true}));
    drag(map(), map().pixelOfPiece({}), map().pixelOf(zellHex(0, 0)));
    EXPECT_EQ(board().stacks.size(), 3);
    const LocationId place = document().prompt()->options.back().place;
    const int markers = board().markersAt(place);
    drag(map(), map().pixelOfPiece({}), map().pixelOf(place));
    EXPECT_EQ(board().markersAt(place), markers + 1);
}

TEST_F(Window, ABattleOnTheTableIsBriefedAndItsResultEntered)
{
    DicedGame played = closedToAnEncounter();
    play(reloaded(played.game));
    click("on_table");

    click("briefing");
    static_cast<PrintDialog &>(front()).save(folder.filePath("briefing.pdf"));
    const QStringList sheets = QString::fromStdString(pdfText(folder.filePath("briefing.pdf"))).split('\f');
    EXPECT_THAT(sheets.value(0).toStdString(), HasSubstr("6+ on move 1"));
    EXPECT_THAT(sheets.value(1).toStdString(),
                testing::AllOf(HasSubstr("Lützow's Horse pistols 1,600 21 64"), testing::Not(HasSubstr("Old Tercio"))));
    EXPECT_THAT(sheets.value(2).toStdString(), HasSubstr("Old Tercio"));
    click("close");

    click("main");
    QTest::keyClick(&find<QComboBox>(), Qt::Key_Down);
    find<NumberField>().selectAll();
    QTest::keyClicks(&find<NumberField>(), "125");
    click("main");
    EXPECT_TRUE(board().battles.empty()) << "an army that broke and lost nobody is asked about";
    click("agree");
    EXPECT_EQ(board().battles.front().outcome, BattleOutcome::EnemyBroke);
    EXPECT_EQ(board().ledger.lost, 125);
}

TEST_F(Window, ADamagedFileIsNamedAndTheOpenGameIsUntouched)
{
    play(zell(2));
    const QString path = files.path();
    writeFile(folder.filePath("torn.scoutmaster"), QByteArray::fromStdString(saveText(zell(1).record())).left(900));
    window.openGame(folder.filePath("torn.scoutmaster"));
    settle();
    EXPECT_THAT(static_cast<QMessageBox &>(front()).text().toStdString(),
                testing::AllOf(HasSubstr("torn.scoutmaster"), HasSubstr("cut short")));
    EXPECT_EQ(document().game().record().seed, 2);
    EXPECT_EQ(files.path(), path);
}

TEST_F(Window, AFailureToSaveStaysInSightUntilItIsMended)
{
    play(zell(2));
    QDir(folder.path()).mkdir("gone");
    const QString save = folder.filePath("gone/game.scoutmaster");
    window.saveAs(save);
    // On Windows the lock keeps the folder there, so something else must stand in the way.
    if (!QDir(folder.filePath("gone")).removeRecursively())
        QDir().mkdir(save);
    click("main");
    EXPECT_FALSE(files.flush());
    settle();
    EXPECT_THAT(find<QLabel>("save-failure").text().toStdString(), HasSubstr("gone/game.scoutmaster"));
    window.saveAs(folder.filePath("game.scoutmaster"));
    EXPECT_THROW(find<QLabel>("save-failure"), std::runtime_error);
}

TEST_F(Window, ThePlayersTextStaysText)
{
    const std::string name = "<b>Œ & %1 {men}</b>";
    play(Game(readScenario(replaced(dataFile("road.toml"), "\"First\"", '"' + name + '"')), standardRules(), 3));
    click("detach");
    click("main");
    EXPECT_THAT(find<QTextBrowser>("news").toPlainText().toStdString(), HasSubstr(name + " sends out 1 squadron"));
    turnTo("Journal");
    find<QLineEdit>("note").setFocus();
    QTest::keyClicks(&find<QLineEdit>("note"), "<i>mine</i>");
    QTest::keyClick(&find<QLineEdit>("note"), Qt::Key_Return);
    EXPECT_TRUE(document().asks(PromptKind::Orders));
    turnTo("News");
    click("show-dice");
    EXPECT_THAT(find<EntryView>().toPlainText().toStdString(), HasSubstr("<i>mine</i>"));
    trigger("print");
    static_cast<PrintDialog &>(front()).save(folder.filePath("text.pdf"));
    EXPECT_THAT(pdfText(folder.filePath("text.pdf")), testing::AllOf(HasSubstr(name), HasSubstr("<i>mine</i>")));
}

TEST_F(Window, ShowsEveryHalfFinishedStepWhileThePlayerTypesAllTheDice)
{
    const Player staff = playerFor(Policy::Staff, 0);
    const auto gameOf = [](int seed) {
        return Game(bundledScenario("zell"), standardRules(), seed, {TypedDice::All, true, true});
    };
    const auto soonHasABattle = [&](Game game) {
        playUntil(game, staff, [&] { return game.view().meeting || game.view().board.month > 2; });
        return game.view().meeting && !game.view().meeting->isEncounter();
    };
    int seed = 1;
    while (!soonHasABattle(gameOf(seed)))
        ++seed;
    play(gameOf(seed));
    while (!journalHas("melee_even") && !journalHas("melee_won") && document().prompt()) {
        document().answer(staff(document().view(), *document().prompt()));
        if (!document().view().battle || journalHas("charge"))
            settle();
    }
    EXPECT_TRUE(journalHas("host_revealed"));
    ASSERT_TRUE(document().asks(PromptKind::Dice));

    play(reloaded(document().game()));
    EXPECT_EQ(QApplication::focusWidget(), &find<QLineEdit>("faces"));
}

TEST_F(Window, ShowsEveryPromptOfARandomGameWithinASmallScreen)
{
    for (const int seed : {1, 2}) {
        play(seed == 1 ? zell(seed) : Game(testScenario("keilig"), standardRules(), seed));
        const Player player = playerFor(Policy::Random, seed);
        while (document().prompt()) {
            document().answer(player(document().view(), *document().prompt()));
            settle();
            ASSERT_TRUE(find<QPushButton>("main").isEnabled());
            ASSERT_EQ(window.size(), QSize(1366, 740));
        }
    }
}

} // namespace
} // namespace scoutmaster
