// What is typed is taken as typed, or refused in words, and is never dropped.
#include "core/storage/rulesfile.h"
#include "tests/ui/windowfixture.h"
#include "ui/common/widgets/numberfield.h"
#include "ui/common/widgets/oddsbar.h"
#include "ui/editors/roster/rostereditor.h"
#include "ui/editors/rules/playersrules.h"
#include "ui/editors/rules/rulesdialog.h"
#include "ui/editors/rules/umpiretable.h"
#include "ui/play/blanksdialog.h"
#include "ui/play/correctiondialog.h"
#include "ui/play/diceentry.h"

#include <QTest>
#include <QtWidgets>

namespace scoutmaster {
namespace {

using testing::HasSubstr;

class Typing : public Window
{
protected:
    ~Typing() override
    {
        QLocale::setDefault(m_locale);
        QSettings().clear();
    }

    QList<NumberField *> openResultForm()
    {
        play(reloaded(closedToAnEncounter().game));
        click("on_table");
        click("main");
        return front().findChildren<NumberField *>();
    }

    void openMarchingTable()
    {
        trigger("house-rules");
        static_cast<RulesDialog &>(front()).showTable(TableId::Marching);
        settle();
    }

private:
    QLocale m_locale;
};

TEST_F(Typing, ALossAboveTheRegimentsMenIsRefusedAndNotCutShort)
{
    NumberField &first = *openResultForm().front();
    const int men = document().prompt()->blanks.front().most;
    QTest::keyClick(&find<QComboBox>(), Qt::Key_Down);
    typeInto(first, QString::number(men + 50));
    click("main");
    EXPECT_EQ(first.text(), QString::number(men + 50));
    EXPECT_EQ(complaint(), "The number must be from 0 to " + QLocale().toString(men).toStdString() + '.');
    EXPECT_TRUE(board().battles.empty());

    typeKeys("95");
    EXPECT_EQ(complaint(), "");
    click("main");
    click("agree");
    EXPECT_EQ(board().ledger.lost, 95);
}

TEST_F(Typing, ALossIsTheSameWhereverTheBlankIsClicked)
{
    const QList<NumberField *> blanks = openResultForm();
    auto &before = *blanks[0]->findChild<QLineEdit *>();
    click(before, {2, 8});
    typeKeys("50");
    auto &after = *blanks[1]->findChild<QLineEdit *>();
    click(after, QPointF(after.width() - 2, 8));
    typeKeys("100");
    EXPECT_EQ(blanks[0]->value(), 50);
    EXPECT_EQ(blanks[1]->value(), 100);
    click(before, {2, 8});
    typeKeys("7");
    EXPECT_EQ(blanks[0]->value(), 7);
}

TEST_F(Typing, EnterGoesThroughTheResultFormBlankByBlank)
{
    const QList<NumberField *> blanks = openResultForm();
    QTest::keyClick(&find<QComboBox>(), Qt::Key_Down);
    typeKeys("\r10\r20\r");
    ASSERT_TRUE(board().battles.empty());
    EXPECT_TRUE(blanks[2]->hasFocus());

    QTest::keyClick(blanks[2], Qt::Key_Escape);
    settle();
    ASSERT_TRUE(qobject_cast<QMessageBox *>(&front())) << "it asks before losing the figures";
    front().close();
    typeInto(*blanks.back(), "\r");
    ASSERT_TRUE(board().battles.empty());
    typeKeys("\r");
    click("agree");
    EXPECT_EQ(board().ledger.lost, 30);
}

TEST_F(Typing, ACorrectionTakesThousandsAndRefusesAFractionInEveryLocale)
{
    for (const auto &[locale, thousands] : {std::pair{"en_GB", "1,250"}, {"de_DE", "1.250"}, {"fr_FR", "1 250"}}) {
        QLocale::setDefault(QLocale(locale));
        play(zell(2));
        (new CorrectionDialog(document(), board().forces.front().location, &window))->open();
        typeInto(find<NumberField>("men"), {});
        for (const std::string fraction : {"1,5", "1.5", "12o"}) {
            typeKeys(QString::fromStdString(fraction) + '\r');
            EXPECT_EQ(complaint(), "“" + fraction + "” is not a whole number.") << locale;
            click("main");
            ASSERT_TRUE(qobject_cast<CorrectionDialog *>(&front()));
        }
        typeKeys(QString(thousands) + '\r');
        EXPECT_EQ(board().forces.front().regiments.front().men, 1250) << locale;
    }
}

TEST_F(Typing, TheWheelAndEscapeLeaveANumberAsItWas)
{
    play(zell(2));
    (new CorrectionDialog(document(), board().forces.front().location, &window))->open();
    auto &men = find<NumberField>("men");
    const int before = men.value();
    typeInto(men, "77");
    QTest::keyClick(&men, Qt::Key_Escape);
    EXPECT_EQ(men.value(), before);

    typeInto(find<NumberField>("loyalty"), "-2");
    QWheelEvent wheel({5, 5}, men.mapToGlobal(QPointF(5, 5)), {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&men, &wheel);
    EXPECT_EQ(men.value(), before);
    EXPECT_EQ(find<NumberField>("loyalty").value(), -2);
}

TEST_F(Typing, ARosterCellKeepsAFractionOpenAndTheBattleWaits)
{
    choose("battle");
    click("battle");
    const auto &roster = find<RosterEditor>("own");
    const int before = roster.regiments()[0].men;
    clickCell(*roster.findChild<QTableView *>(), 0, 2);
    typeKeys("1,5\r");
    EXPECT_EQ(complaint(), "“1,5” is not a whole number.");
    click("main");
    ASSERT_FALSE(window.playArea());
    EXPECT_EQ(roster.regiments()[0].men, before);

    typeKeys("450");
    click("main");
    EXPECT_EQ(board().scenario->armies[0].regiments[0].men, 450);
}

TEST_F(Typing, ClosingABattlesSetUpAsksAboutACellThatIsBeingTyped)
{
    choose("battle");
    click("battle");
    const auto &roster = find<RosterEditor>("own");
    clickCell(*roster.findChild<QTableView *>(), 0, 0);
    typeKeys("Bluecoats");
    front().close();
    settle();
    ASSERT_TRUE(qobject_cast<QMessageBox *>(&front()));
    EXPECT_EQ(roster.regiments()[0].name, "Bluecoats");
}

TEST_F(Typing, ATablesCellRefusesAFractionAndIsUsedWithoutEnter)
{
    openMarchingTable();
    clickCell(find<QTableView>(), 2, 1);
    typeKeys("1,5\t");
    EXPECT_EQ(complaint(), "“1,5” is not a whole number.");
    typeKeys("9");
    click("main");
    EXPECT_EQ(playersRules()->value(TableId::Marching, "scout_points"), 9);
}

TEST_F(Typing, ClosingTheTablesAsksAboutACellThatIsBeingTyped)
{
    openMarchingTable();
    clickCell(find<QTableView>(), 2, 1);
    typeKeys("9");
    front().close();
    settle();
    EXPECT_TRUE(qobject_cast<QMessageBox *>(&front()));
}

TEST_F(Typing, TheUmpiresTableRollsOnlyForWhatIsTypedAndKeepsTypedDice)
{
    (new UmpireTable(standardRules(), &window))->open();
    auto &list = find<QListWidget>("procedures");
    click(*list.viewport(), list.visualItemRect(list.findItems("Search", Qt::MatchExactly).at(0)).center());
    typeInto(find<NumberField>("markers"), "37");
    EXPECT_THAT(find<QLabel>("fault").text().toStdString(), HasSubstr("Markers in the stack: The number must be"));
    click("main");
    EXPECT_EQ(find<QPlainTextEdit>().toPlainText(), "");

    typeKeys("3");
    EXPECT_THAT(find<OddsBar>().accessibleDescription().toStdString(), HasSubstr("50.00%"));
    click("own_dice");
    click("main");
    typeKeys("2 3 5");
    click("rest");
    EXPECT_THAT(find<QPlainTextEdit>().toPlainText().toStdString(), HasSubstr("(your dice): 2 + 3 + 5"));
}

TEST_F(Typing, ABriefingIsNotPrintedForPartOfABasesWidth)
{
    play(reloaded(closedToAnEncounter().game));
    click("on_table");
    click("briefing");
    typeInto(find<NumberField>(), "400");
    click("print");
    EXPECT_EQ(complaint(), "The number must be from 10 to 150.");
    typeKeys("60\t");
    EXPECT_EQ(QSettings().value("print/baseWidth").toInt(), 60);
}

TEST_F(Typing, ASeedIsTakenWholeOrRefused)
{
    choose("zell");
    auto &seed = find<QLineEdit>("seed");
    for (const char *text : {"1,5", "-3", "99999999999999999999"}) {
        seed.clear();
        typeInto(seed, text);
        click("zell");
        ASSERT_FALSE(window.playArea()) << text;
        EXPECT_THAT(complaint(), HasSubstr("whole number"));
    }
    typeKeys("1234567890123456789");
    click("zell");
    EXPECT_EQ(document().game().record().seed, 1234567890123456789U);
}

TEST_F(Typing, AStrayMarkIsNoRequestToRoll)
{
    EXPECT_THAT(typedFaces(",", {1, 6}), testing::ElementsAre(0));
    EXPECT_THAT(typedFaces(" ", {1, 6}), testing::IsEmpty());
}

TEST_F(Typing, ANoteIsKeptBySavingAndByClosing)
{
    play(zell(2));
    const QString path = files.path();
    turnTo("Journal");
    typeInto(find<QLineEdit>("note"), "Rain all week");
    QTest::keyClick(window.focusWidget(), Qt::Key_S, Qt::ControlModifier);
    typeInto(find<QLineEdit>("note"), "Powder is short");
    window.close();
    ASSERT_TRUE(files.flush());
    QFile save(path);
    ASSERT_TRUE(save.open(QIODevice::ReadOnly));
    const std::string saved = save.readAll().toStdString();
    EXPECT_THAT(saved, testing::AllOf(HasSubstr("\"Rain all week\""), HasSubstr("\"Powder is short\"")));
}

} // namespace
} // namespace scoutmaster
