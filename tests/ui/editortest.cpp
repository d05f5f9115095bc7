#include "core/storage/rulesfile.h"
#include "core/storage/scenariofile.h"
#include "tests/support/support.h"
#include "tests/ui/windowfixture.h"
#include "ui/common/widgets/numberfield.h"
#include "ui/editors/campaign/editorview.h"
#include "ui/editors/campaign/scenarioeditor.h"
#include "ui/editors/campaign/trialdialog.h"
#include "ui/editors/roster/rostereditor.h"
#include "ui/editors/rules/rulesdialog.h"
#include "ui/views/map/mapfigure.h"

#include <QPlainTextEdit>
#include <QtTest>
#include <QtWidgets>
#include <gmock/gmock.h>

namespace scoutmaster {
namespace {

class Editor : public Window
{
protected:
    Editor()
    {
        editor.setWindowState(Qt::WindowNoState);
        editor.resize(1366, 740);
        editor.show();
        EXPECT_TRUE(QTest::qWaitForWindowActive(&editor));
        QObject::connect(&editor, &ScenarioEditor::playWanted, [this](const auto &scenario) { played = scenario; });
    }

    template <class Widget>
    Widget &part(const QString &name = {})
    {
        for (Widget *widget : editor.findChildren<Widget *>(name))
            if (widget->isVisible())
                return *widget;
        throw std::runtime_error("nothing visible is called " + name.toStdString());
    }
    const Scenario &draft() { return editor.document().scenario(); }
    EditorView &view() { return part<EditorView>(); }
    QPointF pixel(QPointF point) { return view().camera().toScreen(point); }
    LocationId hex(int column, int row) { return draft().map.grid->idOf({column, row}); }
    QPointF at(int column, int row) { return view().pixelOf(hex(column, row)); }
    QPointF box(int index) { return view().pixelOf(LocationId(index)); }
    void press(const QString &name) { click(part<QAbstractButton>(name), {12, 12}); }
    void use(const QString &tool, QPointF point)
    {
        press("tool-" + tool);
        click(view(), point);
    }
    void type(const QString &text) { QTest::keyClicks(editor.focusWidget(), text); }
    void clickRow(const QString &name, int row)
    {
        auto &list = part<QListWidget>(name);
        click(*list.viewport(), list.visualItemRect(list.item(row)).center());
    }
    void clickProblem(const QString &words)
    {
        auto &list = part<QListWidget>("problems");
        clickRow("problems", list.row(list.findItems(words, Qt::MatchContains).at(0)));
    }
    QString greenPicture()
    {
        QImage image(1200, 900, QImage::Format_RGB32);
        image.fill(Qt::green);
        EXPECT_TRUE(image.save(folder.filePath("scan.png")));
        return folder.filePath("scan.png");
    }

    ScenarioEditor editor{files};
    std::shared_ptr<const Scenario> played;
};

TEST_F(Editor, BuildsABoxCampaignOverAPictureByFollowingItsListOfProblems)
{
    editor.newBoxMap();
    editor.importPicture(greenPicture());
    EXPECT_FALSE(part<QPushButton>("play").isEnabled());
    clickProblem("no army");
    for (const auto &[x, name] : {std::pair{2, "Home"}, {6, "<b>Ford & Mill"}, {10, "home"}}) {
        click(view(), pixel(QPointF(x, 5)));
        type(name);
    }
    drag(view(), box(2), pixel({11, 7}));
    press("tool-join");
    drag(view(), box(0), box(1));
    use("track", box(1));
    click(view(), box(2));
    press("line-river");
    for (const auto &[problem, place] : {std::pair{"no army", 0}, {"no centre", 0}, {"no entry", 2}}) {
        clickProblem(problem);
        click(view(), box(place));
    }
    clickProblem("no regiments");
    QGuiApplication::clipboard()->setText("Regiment\tType\tMen\nBlue\tfoot\t1200\nGrey\tcavalry\t400\n");
    part<RosterEditor>("army-roster").paste();
    settle();
    click("replace");
    EXPECT_EQ(menIn(draft().armies.at(0).regiments), 1600);
    clickProblem("Victory");
    press("suggest-victory");
    EXPECT_EQ(part<QListWidget>("problems").count(), 1);
    press("play");

    ASSERT_TRUE(played);
    const Map &made = played->map;
    EXPECT_EQ(made.label(LocationId(1)), "<b>Ford & Mill");
    EXPECT_EQ(made.label(LocationId(2)), "home 2");
    EXPECT_NEAR(made.locations[2].position.y, 7, 0.05);
    EXPECT_TRUE(made.link(LocationId(0), LocationId(1))->road);
    EXPECT_TRUE(made.link(LocationId(2), LocationId(1))->river && !made.link(LocationId(2), LocationId(1))->road);
    EXPECT_EQ(played->markers.entries, std::vector{LocationId(2)});
    EXPECT_EQ(played->victory.pointsToWin, 2);
    const QColor shown =
        mapFigure(Game(played, editor.document().board().rules, 1).view().board, 600).image().pixelColor(60, 60);
    EXPECT_GT(shown.green(), shown.red() + 150);
}

TEST_F(Editor, AddsAReinforcementByItsFormAndTheStartPageThenListsTheScenario)
{
    editor.startFrom(bundledScenario("zell"));
    clickRow("steps", 4);
    press("add-reinforcement");
    part<QComboBox>("event-month").setCurrentIndex(1 + static_cast<int>(Month::March));
    emit part<QComboBox>("event-month").activated(1 + static_cast<int>(Month::March));
    ASSERT_TRUE(editor.saveAs(folder.filePath("mine.toml")));
    press("play");

    ASSERT_TRUE(played);
    ASSERT_EQ(played->events.size(), 1U);
    Game game(played, standardRules(), 1);
    playUntil(game, staffWith({}), [&] { return game.prompt()->kind == PromptKind::Orders; });
    EXPECT_EQ(game.view().board.ownMen(),
              menIn(played->armies.front().regiments) + menIn(played->events.front().army->regiments));

    window.showStartPage();
    settle();
    click("choose");
    const QListWidget &games = find<QListWidget>("games");
    const QModelIndexList mine =
        games.model()->match(games.model()->index(0, 0), Qt::UserRole, folder.filePath("mine.toml"));
    EXPECT_EQ(mine.size(), 1);
}

TEST_F(Editor, DrawsOnEveryLayoutAndUndoesAStrokeAtATime)
{
    for (const HexLayout layout : allOf<HexLayout>()) {
        press("tool-picture");
        part<QComboBox>("grid-layout").setCurrentIndex(static_cast<int>(layout));
        const std::string blank = scenarioText(draft());
        const Hex far = draft().map.grid->pointed() ? Hex{6, 2} : Hex{2, 6};
        const LocationId second = draft().map.grid->pointed() ? hex(3, 2) : hex(2, 3);
        const auto links = [&](bool Link::*feature) {
            std::ptrdiff_t ends = 0;
            for (const Location &location : draft().map.locations)
                ends += std::ranges::count(location.links, true, feature);
            return ends / 2;
        };
        press("tool-terrain");
        drag(view(), at(2, 2), at(far.column, far.row));
        EXPECT_EQ(std::ranges::count(draft().map.locations, Terrain::Forest, &Location::terrain), 5);
        press("tool-road");
        drag(view(), at(2, 2), at(far.column, far.row));
        EXPECT_EQ(links(&Link::road), 4);

        press("tool-river");
        const QLineF way(at(2, 2), view().pixelOf(second));
        const QPointF across = QPointF(way.dy(), -way.dx()) * 0.29;
        drag(view(), way.center() - across, way.center() + across);
        EXPECT_EQ(links(&Link::river), 1);
        EXPECT_TRUE(draft().map.link(hex(2, 2), second)->river);
        QTest::mouseClick(&view(), Qt::RightButton, {}, way.pointAt(0.45).toPoint());
        EXPECT_EQ(links(&Link::river), 0);
        press("tool-rub");
        drag(view(), way.pointAt(0.3), at(far.column, far.row));
        EXPECT_EQ(links(&Link::road), 0);

        for (int stroke = 0; stroke < 5; ++stroke)
            QTest::keyClick(&view(), Qt::Key_Z, Qt::ControlModifier);
        EXPECT_EQ(scenarioText(draft()), blank);
        editor.document().redo();
        EXPECT_EQ(draft().map[second].terrain, Terrain::Forest);
        editor.document().undo();
    }
}

TEST_F(Editor, AStrokeExactlyAcrossTheGrainMakesAnUnbrokenLine)
{
    for (const HexLayout layout : allOf<HexLayout>()) {
        for (const int file : {0, 3, 11}) {
            press("tool-picture");
            part<QComboBox>("grid-layout").setCurrentIndex(static_cast<int>(layout));
            const auto along = [&](int step) {
                return draft().map.grid->pointed() ? hex(file, step) : hex(step, file);
            };
            const auto stroke = [&](const QString &name) {
                press("tool-" + name);
                drag(view(), view().pixelOf(along(8)), view().pixelOf(along(2)));
            };
            const auto joins = [&](const std::function<bool(const Link &)> &leads) {
                std::vector<LocationId> reached{along(2)};
                for (std::size_t i = 0; i < reached.size(); ++i)
                    for (const Link &link : draft().map[reached[i]].links)
                        if (leads(link) && std::ranges::count(reached, link.to) == 0)
                            reached.push_back(link.to);
                return std::ranges::count(reached, along(8)) == 1 ? countOf(reached) : 0;
            };
            stroke("road");
            EXPECT_EQ(joins(&Link::road), 7) << nameOf(layout) << file;
            stroke("terrain");
            EXPECT_EQ(joins([&](const Link &link) { return draft().map[link.to].terrain == Terrain::Forest; }), 7)
                << nameOf(layout) << file;
            editor.document().undo();
            editor.document().undo();
        }
    }
}

TEST_F(Editor, PlacesMovesAndRubsOutPiecesByMouseAndKeyboard)
{
    use("centre", at(3, 3));
    type("Aldham");
    use("marker", at(8, 3));
    click(view(), at(8, 3));
    use("host", at(10, 5));
    use("lettering", at(5, 8));
    type("The Weald");
    press("tool-select");
    drag(view(), at(3, 3), at(4, 4));
    drag(view(), at(8, 3), at(9, 3));
    EXPECT_EQ(draft().map.label(hex(4, 4)), "Aldham");
    EXPECT_EQ(draft().map.label(hex(3, 3)), "0404");
    EXPECT_EQ(draft().markers.stacks.at(0).location, hex(9, 3));
    EXPECT_EQ(draft().markers.stacks.at(0).markers, 2);
    EXPECT_EQ(draft().hosts.at(0).location, hex(10, 5));
    EXPECT_EQ(draft().map.labels.at(0).text, "The Weald");

    moveTo(view(), at(10, 5));
    QTest::keyClick(&view(), Qt::Key_Delete);
    EXPECT_FALSE(draft().hosts.at(0).location);
    press("tool-entry");
    for (int step = 0; step < 4; ++step)
        QTest::keyClick(&view(), Qt::Key_Right);
    QTest::keyClick(&view(), Qt::Key_Space);
    EXPECT_EQ(draft().markers.entries, std::vector{hex(11, 5)});
}

TEST_F(Editor, LinesTheGridUpFromThreeClicksAndForgivesAMiscount)
{
    editor.importPicture(greenPicture());
    const auto onMap = [&](QPointF inPicture) {
        return editor.document().sheet().backdrop->transform(*draft().map.picture).map(inPicture);
    };
    const std::array<QPointF, 3> middles{{{90, 80}, {1100, 120}, {130, 800}}};
    // Aimed before the first click, because the picture must stay where it is.
    std::array<QPointF, 3> aims;
    std::ranges::transform(middles, aims.begin(), [&](QPointF middle) { return pixel(onMap(middle)); });
    for (const QPointF aim : aims)
        click(view(), aim);
    part<NumberField>("grid-columns").setValue(14);
    const std::array<Hex, 3> corners{{{0, 0}, {13, 0}, {0, 11}}};
    for (std::size_t i = 0; i < corners.size(); ++i)
        EXPECT_LT(QLineF(onMap(middles[i]), toQt(draft().map.grid->centre(corners[i]))).length(), 0.03);
}

TEST_F(Editor, SavesABundledScenarioUnchanged)
{
    for (const char *name : {"zell", "west-1643"}) {
        editor.findChild<QAction *>(QString("from-") + name)->trigger();
        for (int page = 3; page >= 0; --page)
            clickRow("steps", page);
        use("select", view().pixelOf(draft().armies[0].location));
        EXPECT_FALSE(editor.isWindowModified());
        ASSERT_TRUE(editor.saveAs(folder.filePath("copy.toml")));
        EXPECT_EQ(files.scenario(folder.filePath("copy.toml"))->texts.source, scenarioText(*bundledScenario(name)));
    }
}

TEST_F(Editor, KeepsUnfinishedWorkAndAsksBeforeLosingAny)
{
    const QString path = folder.filePath("draft.toml");
    editor.importPicture(greenPicture());
    ASSERT_TRUE(editor.saveAs(path));
    press("tool-army");
    click(view(), at(2, 2));
    editor.close();
    settle();
    click("cancel");
    EXPECT_TRUE(editor.isVisible());
    editor.close();
    settle();
    click("keep");
    EXPECT_FALSE(editor.isVisible());

    QFile::remove(folder.filePath("scan.png"));
    EXPECT_THROW(files.scenario(path), FileError);
    editor.newBoxMap();
    editor.openFile(path);
    EXPECT_EQ(draft().armies.at(0).location, hex(2, 2));
    EXPECT_TRUE(editor.document().sheet().backdrop);
}

TEST_F(Editor, TakesEachSidesNamesForOfficers)
{
    editor.startFrom(bundledScenario("zell"));
    const std::vector<std::string> own = draft().officers.own;
    clickRow("steps", 3);
    press("enemy-officers");
    auto &page = find<QPlainTextEdit>();
    EXPECT_TRUE(page.toPlainText().startsWith("Altamura\nBelmonte\n"));
    page.setPlainText("Tilly\n\n de Bucquoy ");
    click("main");
    EXPECT_THAT(finishedScenario(draft())->officers.enemy, testing::ElementsAre("Tilly", "de Bucquoy"));
    EXPECT_EQ(draft().officers.own, own);
}

TEST_F(Editor, EditsHostsAndSpareGenerals)
{
    editor.startFrom(bundledScenario("zell"));
    clickRow("steps", 2);
    press("add-host");
    part<QLineEdit>("host-general").selectAll();
    QTest::keyClicks(&part<QLineEdit>("host-general"), "Tilly");
    part<QComboBox>("host-temper").setCurrentIndex(3);
    press("earlier-host");
    clickRow("hosts", 0);
    press("remove-host");
    ASSERT_EQ(draft().hosts.size(), 3U);
    EXPECT_EQ(draft().hosts[1].general.name, "Tilly");
    EXPECT_EQ(draft().hosts[1].temper, Temper::Bold);
    clickRow("steps", 1);
    press("add-spare");
    part<NumberField>("spare-ability").setValue(6);
    EXPECT_EQ(draft().spareGenerals.at(1).ability, 6);
}

TEST_F(Editor, SavingAndClosingTakeTheRosterCellThatIsBeingTyped)
{
    tool = &editor;
    const QString path = folder.filePath("draft.toml");
    editor.startFrom(bundledScenario("zell"));
    ASSERT_TRUE(editor.saveAs(path));
    clickRow("steps", 1);
    for (const auto &[column, keys] : {std::pair{0, "Bluecoats"}, {2, "450"}}) {
        clickCell(part<QTableView>(), 0, column);
        typeKeys(keys);
        QTest::keyClick(editor.focusWidget(), Qt::Key_S, Qt::ControlModifier);
    }
    const Regiment saved = files.draft(path)->armies[0].regiments[0];
    EXPECT_EQ(saved.name, "Bluecoats");
    EXPECT_EQ(saved.men, 450);

    clickCell(part<QTableView>(), 1, 2);
    typeKeys("333");
    editor.close();
    settle();
    click("keep");
    EXPECT_EQ(files.draft(path)->armies[0].regiments[1].men, 333);
}

TEST_F(Editor, NeitherSavesNorPlaysPartOfANumber)
{
    tool = &editor;
    editor.startFrom(bundledScenario("zell"));
    const int months = draft().calendar.months;
    clickRow("steps", 3);
    typeInto(part<NumberField>("months"), "1,5");
    QTest::keyClick(editor.focusWidget(), Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(complaint(), "“1,5” is not a whole number.");
    press("play");
    EXPECT_FALSE(played);
    EXPECT_EQ(draft().calendar.months, months);

    typeKeys("15");
    clickRow("steps", 0);
    press("play");
    ASSERT_TRUE(played);
    EXPECT_EQ(played->calendar.months, 15);
}

TEST_F(Editor, ANumberGoesToThePlaceThatItWasTypedFor)
{
    tool = &editor;
    use("centre", at(2, 2));
    use("centre", at(5, 5));
    typeInto(part<NumberField>("centre-garrison"), "700");
    click(view(), at(2, 2));
    EXPECT_EQ(draft().centres.at(0).garrison, 250);
    EXPECT_EQ(draft().centres.at(1).garrison, 700);
}

TEST_F(Editor, AStockGarrisonAndNameFollowTheKindOfCentre)
{
    tool = &editor;
    use("centre", at(2, 2));
    QTest::keyClicks(&part<QComboBox>("centre-kind"), "Cap");
    EXPECT_EQ(part<NumberField>("centre-garrison").value(), 1000);
    EXPECT_EQ(draft().centres.at(0).name, "Capital 1");

    typeInto(part<NumberField>("centre-garrison"), "800\r");
    part<QLineEdit>("place-name").selectAll();
    QTest::keyClicks(&part<QLineEdit>("place-name"), "Zell");
    QTest::keyClick(&part<QComboBox>("centre-kind"), Qt::Key_Home);
    EXPECT_EQ(draft().centres.at(0).kind, CentreKind::Town);
    EXPECT_EQ(draft().centres.at(0).garrison, 800);
    EXPECT_EQ(draft().centres.at(0).name, "Zell");
}

TEST_F(Editor, GivesAScenarioHouseRulesOfItsOwn)
{
    editor.startFrom(testScenario("road"));
    files.write(folder.filePath("house.toml"), "[marching]\nrows = [['scout_points', 9]]");
    clickRow("steps", 3);
    press("house-rules");
    auto &rules = dynamic_cast<RulesDialog &>(front());
    rules.importSet(folder.filePath("house.toml"));
    settle();
    click("take");
    rules.accept();
    settle();
    press("play");
    EXPECT_EQ(readRules(played->texts.tables)->value(TableId::Marching, "scout_points"), 9);
}

TEST_F(Editor, TriesAScenarioAndCanBeStopped)
{
    editor.startFrom(testScenario("road"));
    press("try");
    auto &progress = find<QProgressBar>();
    ASSERT_TRUE(QTest::qWaitFor([&] { return progress.value() >= 1; }, 120'000));
    QLabel &verdict = find<QLabel>("verdict");
    if (auto *stop = front().findChild<QPushButton *>("stop"); stop->isVisible())
        click("stop");
    ASSERT_TRUE(QTest::qWaitFor([&] { return !verdict.text().contains("playing"); }, 120'000));
    EXPECT_THAT(find<QLabel>("figures").text().toStdString(),
                testing::Not(testing::StartsWith("Won 0 (0%), drawn 0 (0%), lost 0")));
}

TEST(BalanceVerdicts, FollowTheShareOfWins)
{
    const auto verdict = [](int wins, int draws, int losses) {
        SimulationSummary summary;
        std::tie(summary.wins, summary.draws, summary.losses) = std::tie(wins, draws, losses);
        return balanceVerdict(summary).first;
    };
    EXPECT_EQ(verdict(3, 0, 1), "Too few games to tell");
    EXPECT_EQ(verdict(80, 10, 10), "Too easy");
    EXPECT_EQ(verdict(45, 15, 40), "A fair fight");
    EXPECT_EQ(verdict(20, 15, 65), "It favours the enemy");
}

} // namespace
} // namespace scoutmaster
