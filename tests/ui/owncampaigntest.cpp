// A player's own campaign, from an empty editor to a save in another folder.
#include "tests/support/support.h"
#include "tests/ui/windowfixture.h"
#include "ui/editors/campaign/editorview.h"
#include "ui/editors/campaign/scenarioeditor.h"
#include "ui/editors/roster/rostereditor.h"
#include "ui/editors/rules/rulesdialog.h"
#include "ui/pages/print/printdialog.h"
#include "ui/play/journalpanel.h"
#include "ui/views/map/mapfigure.h"

#include <QtTest>
#include <QtWidgets>

namespace scoutmaster {
namespace {

TEST_F(Window, PlaysACampaignOfHisOwnAndReopensItFromAnotherFolder)
{
    const QString name = "Éclaireurs 近衛 <b>&|\"x\"";
    QImage scan(1200, 900, QImage::Format_RGB32);
    scan.fill(Qt::green);
    ASSERT_TRUE(scan.save(folder.filePath("scan.png")));

    click("choose");
    click("editor");
    ScenarioEditor &editor = *window.findChild<ScenarioEditor *>();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&editor));
    tool = &editor;
    editor.newBoxMap();
    editor.importPicture(folder.filePath("scan.png"));
    auto &view = find<EditorView>();
    const auto box = [&](int index) { return view.pixelOf(LocationId(index)); };
    const auto press = [&](const QString &tool) { click(find<QAbstractButton>(tool), {12, 12}); };
    const auto mend = [&](const QString &words) {
        auto &list = find<QListWidget>("problems");
        click(*list.viewport(), list.visualItemRect(list.findItems(words, Qt::MatchContains).at(0)).center());
    };
    settle();
    mend("no army");
    for (const int x : {2, 6, 10})
        click(view, view.camera().toScreen(QPointF(x, 5)));
    press("tool-join");
    drag(view, box(0), box(1));
    drag(view, box(1), box(2));
    for (const auto &[problem, place] : {std::pair{"no army", 0}, {"no centre", 0}, {"no entry", 2}}) {
        mend(problem);
        click(view, box(place));
    }
    mend("no regiments");
    QGuiApplication::clipboard()->setText("Regiment\tType\tMen\n" + name + "\tfoot\t1200\nGrey\tcavalry\t400\n");
    find<RosterEditor>("army-roster").paste();
    settle();
    click("replace");
    mend("Victory");
    press("suggest-victory");
    press("play");
    ASSERT_TRUE(window.playArea());
    tool = nullptr;

    trigger("house-rules");
    static_cast<RulesDialog &>(front()).showTable(TableId::Marching);
    auto &table = find<QTableView>();
    const QModelIndex scoutPoints = table.model()->index(2, 1);
    click(*table.viewport(), table.visualRect(scoutPoints).center());
    QTest::keyClick(&table, Qt::Key_9);
    QTest::keyClick(table.focusWidget(), Qt::Key_Return);
    settle();
    click("main");
    EXPECT_TRUE(journalHas("table_changed"));
    click("staff-month");
    ASSERT_EQ(board().monthsPlayed, 1);

    window.saveAs(folder.filePath("mine.scoutmaster"));
    // Another machine has only the one file.
    const QTemporaryDir elsewhere;
    ASSERT_TRUE(QFile::copy(folder.filePath("mine.scoutmaster"), elsewhere.filePath("mine.scoutmaster")));
    ASSERT_TRUE(QFile::remove(folder.filePath("scan.png")));
    ASSERT_TRUE(QDir(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/scoutmaster/pictures")
                    .removeRecursively());
    window.openGame(elsewhere.filePath("mine.scoutmaster"));
    settle();

    EXPECT_EQ(board().monthsPlayed, 1);
    EXPECT_EQ(board().rules->value(TableId::Marching, "scout_points"), 9);
    const QColor shown = mapFigure(board(), 600).image().pixelColor(60, 60);
    EXPECT_GT(shown.green(), shown.red() + 150);
    turnTo("Regiments");
    EXPECT_EQ(find<QTreeWidget>().findItems(name, Qt::MatchExactly).size(), 1);
    trigger("print");
    static_cast<PrintDialog &>(front()).save(elsewhere.filePath("month.pdf"));
    EXPECT_THAT(pdfText(elsewhere.filePath("month.pdf")), testing::HasSubstr(name.toStdString()));
}

} // namespace
} // namespace scoutmaster
