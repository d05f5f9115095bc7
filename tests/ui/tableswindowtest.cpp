#include "core/storage/rulesfile.h"
#include "tests/ui/windowfixture.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/numberfield.h"
#include "ui/editors/roster/rostereditor.h"
#include "ui/editors/rules/playersrules.h"
#include "ui/editors/rules/procedurewording.h"
#include "ui/editors/rules/rulesdialog.h"
#include "ui/editors/rules/umpiretable.h"

#include <QTest>
#include <QtWidgets>

namespace scoutmaster {
namespace {

using testing::HasSubstr;

class TablesWindow : public Window
{
protected:
    std::string label(const QString &name) { return find<QLabel>(name).text().toStdString(); }
    QString cell(int row, int column) { return find<QTableView>().model()->index(row, column).data().toString(); }

    void typeInCell(int row, int column, const QString &keys)
    {
        auto &grid = find<QTableView>();
        clickCell(grid, row, column);
        QTest::keyClick(&grid, Qt::Key_F2);
        QWidget *editor = grid.indexWidget(grid.currentIndex());
        ASSERT_TRUE(editor);
        QTest::keyClicks(editor, keys);
        QTest::keyClick(editor, Qt::Key_Return);
        settle();
    }

    RulesDialog &browse(TableId id, std::shared_ptr<const Rules> rules = standardRules())
    {
        auto *dialog = new RulesDialog(files, std::move(rules), &window);
        QObject::connect(dialog, &QDialog::accepted, [this, dialog] { taken = dialog->rules(); });
        dialog->open();
        dialog->showTable(id);
        settle();
        return *dialog;
    }

    void pickProcedure(const QString &title)
    {
        auto &list = find<QListWidget>("procedures");
        click(*list.viewport(), list.visualItemRect(list.findItems(title, Qt::MatchExactly).at(0)).center());
    }

    std::shared_ptr<const Rules> taken;
};

TEST_F(TablesWindow, PastesEditsAndExportsARoster)
{
    choose("battle");
    click("battle");
    auto &editor = find<RosterEditor>("own");
    QApplication::clipboard()->setText("=1+1\tpikemen\t1,200\n<b>Côte & 赤|\"\"\tcavalry\t300\nTotal\t\t1,500\n");
    click("paste");
    EXPECT_THAT(label("verdict"), HasSubstr("2 regiments, 1,500 men"));
    EXPECT_EQ(cell(3, 3), "Skipped");
    EXPECT_EQ(menIn(editor.regiments()), 6150);
    click("replace");
    typeInCell(1, 2, "450");
    // However busy the machine, the three letters are one word.
    QApplication::setKeyboardInputInterval(60'000);
    typeInCell(1, 1, "lan");
    EXPECT_EQ(label("total"), "2 regiments, 1,650 men");
    EXPECT_EQ(editor.regiments()[1].troops.type, TroopType::Lancers);

    editor.exportFile(folder.filePath("army.csv"));
    editor.importFile(folder.filePath("army.csv"));
    click("append");
    ASSERT_EQ(editor.regiments().size(), 4);
    EXPECT_EQ(editor.regiments()[2].name, "=1+1");
    EXPECT_EQ(editor.regiments()[3].name, "<b>Côte & 赤|\"\"");
    EXPECT_EQ(editor.regiments()[3].id, RegimentId(3));

    find<QTableView>().selectAll();
    click("remove_regiment");
    EXPECT_FALSE(find<QPushButton>("main").isEnabled());
    click("add_regiment");
    EXPECT_TRUE(find<QPushButton>("main").isEnabled());
}

TEST_F(TablesWindow, MendsAWorkbookInFiguresInThePreviewAndRemembersItsWords)
{
    choose("battle");
    click("battle");
    auto &editor = find<RosterEditor>("own");
    editor.importFile(TEST_DATA "/rosters/army.xlsx");
    EXPECT_EQ(find<QComboBox>("sheet").currentText(), "Parliament");
    EXPECT_FALSE(find<QPushButton>("replace").isEnabled());
    typeInto(find<NumberField>("men-per"), "25");
    QTest::keyClick(&find<QComboBox>("word-Lobsters"), Qt::Key_Down);
    click("replace");
    EXPECT_EQ(menIn(editor.regiments()), 3400);
    EXPECT_EQ(editor.regiments().front().colonel, "Merrick");

    editor.importFile(TEST_DATA "/rosters/army.ods");
    EXPECT_EQ(find<QComboBox>("word-Lobsters").currentIndex(), 0);
}

TEST_F(TablesWindow, SaysWhyARosterCannotBeImported)
{
    choose("battle");
    click("battle");
    auto &editor = find<RosterEditor>("own");
    editor.importFile(TEST_DATA "/rosters/bad-unknown-type.csv");
    EXPECT_THAT(label("verdict"), HasSubstr("Line 3: \"dragons\" is not a troop type"));
    EXPECT_FALSE(find<QPushButton>("replace").isEnabled());
    click("cancel");
    editor.importFile(TEST_DATA "/rosters/windows-1252.csv");
    EXPECT_THAT(label("verdict"), HasSubstr("not UTF-8"));
    QTest::keyClick(&find<QComboBox>("encoding"), Qt::Key_Down);
    click("replace");
    EXPECT_EQ(rosterText(editor.regiments()), rosterText(readRoster(dataFile("rosters/same-clean.csv")).regiments));
}

TEST_F(TablesWindow, AFinishedGameAsksBeforeItsTablesBecomeThoseOfNewGames)
{
    Game game = zell(2);
    playUntil(game, playerFor(Policy::Passive, 0));
    play(std::move(game));
    const auto scoutPoints = [this] {
        return rulesForNewGame(*board().scenario)->value(TableId::Marching, "scout_points");
    };
    trigger("house-rules");
    static_cast<RulesDialog &>(front()).showTable(TableId::Marching);
    typeInCell(2, 1, "9");
    click("main");
    EXPECT_EQ(scoutPoints(), 6);
    click("agree");
    EXPECT_EQ(scoutPoints(), 9);
    QSettings().clear();
}

TEST_F(TablesWindow, RefusesAGapAndAnImpossibleValueAndKeepsTheTyping)
{
    RulesDialog &dialog = browse(TableId::Evade);
    EXPECT_EQ(cell(0, 2), "33.3%");
    typeInCell(0, 0, "1");
    EXPECT_EQ(label("fault"), "The table “Evading” has a gap between the rows 1 and 3-4.");
    dialog.showTable(TableId::Marching);
    typeInCell(1, 1, "25");
    EXPECT_THAT(label("fault"),
                HasSubstr("“Marching”, row “river without a bridge”, the value must be a whole number from 0 to 20"));
    click("main");
    EXPECT_FALSE(taken);
    front().close();
    dialog.showTable(TableId::Marching);
    EXPECT_EQ(cell(1, 1), "25");
    click("reset");

    dialog.showTable(TableId::Evade);
    click("add_band");
    QTest::keyClick(find<QTableView>().indexWidget(find<QTableView>().currentIndex()), Qt::Key_Escape);
    typeInCell(3, 0, "2");
    EXPECT_EQ(cell(0, 2), "16.7%");
    EXPECT_EQ(cell(0, 3), "changed");
    EXPECT_EQ(cell(1, 3), "house rule");
    click("main");
    ASSERT_TRUE(taken);
    EXPECT_THAT(tablesThatDiffer(*taken, *standardRules()), testing::ElementsAre(TableId::Evade));
    EXPECT_EQ((*taken)[TableId::Evade].band(2).cells.front(), 1);
}

TEST_F(TablesWindow, SearchesExportsAndImportsTables)
{
    RulesDialog &dialog = browse(TableId::Terrain, readRules("[assault]\nrows = [['carried_at', 7]]"));
    dialog.exportSet(folder.filePath("set.toml"));
    click("reset_all");
    click("agree");
    QTest::keyClicks(&find<QLineEdit>("search"), "WINTER");
    EXPECT_EQ(find<QTableView>().accessibleName(), term(TableId::Screen));
    typeInCell(0, 1, "10");

    dialog.importSet(folder.filePath("set.toml"));
    const QTreeWidgetItem &change = *find<QTreeWidget>().topLevelItem(0)->child(0);
    EXPECT_EQ(change.text(0) + ' ' + change.text(1) + ' ' + change.text(2), "Carried at 9 7");
    click("take");
    click("cancel");
    front().close();
    click("main");
    ASSERT_TRUE(taken);
    EXPECT_THAT(tablesThatDiffer(*taken, *standardRules()), testing::ElementsAre(TableId::Screen, TableId::Assault));
}

TEST_F(TablesWindow, SettlesEveryProcedureInWords)
{
    (new UmpireTable(standardRules(), &window))->open();
    const std::vector<ProcedureWording> wordings = procedureWordings();
    ASSERT_EQ(wordings.size(), procedures().size());
    for (const ProcedureWording &wording : wordings) {
        EXPECT_EQ(wording.fields.size(), procedureNamed(wording.name).parameters.size());
        pickProcedure(wording.title);
        click("main");
        QString shown = find<QTextBrowser>().toPlainText() + find<QPlainTextEdit>().toPlainText();
        for (const QComboBox *list : front().findChildren<QComboBox *>())
            for (int i = 0; i < list->count(); ++i)
                shown += list->itemText(i);
        EXPECT_TRUE(shown.contains(wording.title) && shown.contains(qs(label("headline")))) << wording.name;
        EXPECT_FALSE(shown.contains(missingMark) || shown.contains('_')) << shown.toStdString();
    }
}

TEST_F(TablesWindow, SettlesASearchWithThePlayersOwnDice)
{
    (new UmpireTable(standardRules(), &window))->open();
    pickProcedure("Search");
    QTest::keyClick(&find<NumberField>("markers"), Qt::Key_Up);
    EXPECT_THAT(find<OddsBar>().accessibleDescription().toStdString(), HasSubstr("A host is found: 50.00%"));
    click("own_dice");
    click("main");
    EXPECT_EQ(label("asking"), "Search: roll 3D6");
    QTest::keyClicks(&find<QLineEdit>("faces"), "27\r");
    EXPECT_THAT(label("fault"), HasSubstr("from 1 to 6"));
    QTest::keyClicks(&find<QLineEdit>("faces"), "2 3 5\r");
    EXPECT_EQ(label("headline"), "A host is found");
    click("copy");
    EXPECT_THAT(QApplication::clipboard()->text().toStdString(),
                testing::AllOf(HasSubstr("Markers in the stack: 3."), HasSubstr("(your dice): 2 + 3 + 5 = 10")));
}

} // namespace
} // namespace scoutmaster
