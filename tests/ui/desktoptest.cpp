// Other languages, display scales, the keyboard alone, and accessible names.
#include "core/storage/rulesfile.h"
#include "core/storage/scenariofile.h"
#include "tests/support/support.h"
#include "tests/ui/windowfixture.h"
#include "ui/common/text/language.h"
#include "ui/common/text/wording.h"
#include "ui/editors/campaign/scenarioeditor.h"
#include "ui/pages/print/summary.h"

#include <QAccessible>
#include <QtTest>
#include <QtWidgets>

namespace scoutmaster {
namespace {

TEST_F(Window, SpeaksGermanAndFrenchWithTheirPluralsAndNumbers)
{
    const auto page = [&] {
        writeFile(folder.filePath("month.pdf"), summaryPage(zell(2), 0, {}).pdf());
        return pdfText(folder.filePath("month.pdf"));
    };
    {
        const Speaking german("de");
        EXPECT_THAT(page(), testing::AllOf(testing::HasSubstr("März 1631"), testing::HasSubstr("6.150"),
                                           testing::Not(testing::HasSubstr("Enemy"))));
        EXPECT_EQ(counted("months", 1) + ", " + counted("months", 1200), "1 Monat, 1.200 Monate");
    }
    const Speaking french("fr");
    EXPECT_THAT(page(), testing::AllOf(testing::HasSubstr("ars 1631"), testing::Not(testing::HasSubstr("Enemy"))));
    EXPECT_EQ(counted("points", 0) + ", " + counted("points", 2), "0 point, 2 points");
    EXPECT_EQ(number(6150), "6\u00a0150");
}

TEST_F(Window, AChangeOfLanguageHandsTheGameToANewWindow)
{
    play(zell(2));
    trigger("language-de");
    EXPECT_FALSE(window.isVisible());
    EXPECT_EQ(window.gameToReopen(), files.path());
    EXPECT_EQ(chosenLanguage(), "de");
    chooseLanguage({});
}

TEST_F(Window, TheLanguageStaysIfUnsavedWorkKeepsTheWindowOpen)
{
    trigger("editor");
    window.findChild<ScenarioEditor *>()->document().edit([](Scenario &scenario) { scenario.name = "Unsaved"; });
    trigger("language-de");
    EXPECT_TRUE(window.isVisible());
    EXPECT_EQ(chosenLanguage(), "");
    EXPECT_FALSE(window.findChild<QAction *>("language-de")->isChecked());
    EXPECT_FALSE(window.gameToReopen());
}

/// OtherScales runs this again at other display scales.
TEST_F(Window, DropsLandInTheRightHexAtAnyZoom)
{
    play(zell(2));
    EXPECT_EQ(window.devicePixelRatioF(), qEnvironmentVariable("QT_SCALE_FACTOR", "1").toDouble());
    const HexGrid grid = *board().map().grid;
    const LocationId start = board().forces.front().location;
    const LocationId goal = grid.idOf({4, 6});
    for (const double scale : {22.0, 47.5, 131.0}) {
        for (const Point corner : grid.corners()) {
            map().zoom(scale / map().camera().scale, {});
            map().pan(map().rect().center() - map().pixelOf(start));
            drag(map(), map().pixelOfPiece(ForceId(0)),
                 map().pixelOf(goal) + toQt(corner) * 0.8 * map().camera().scale);
            EXPECT_EQ(board().forces.front().location, goal) << scale;
            document().undo();
        }
    }
}

TEST_F(Window, APannedMapLooksAsIfItWerePaintedAfresh)
{
    for (const char *name : {"zell", "west-1643"}) {
        play(Game(bundledScenario(name), standardRules(), 2));
        map().zoom(2.5, map().rect().center());
        map().grab();
        for (int step = 0; step < 12; ++step)
            map().pan({23, -9});
        const QImage slid = map().grab().toImage();
        map().zoom(1, {});
        const QImage fresh = map().grab().toImage();
        int differing = 0;
        for (int byte = 0; byte < slid.sizeInBytes(); ++byte)
            differing += std::abs(slid.bits()[byte] - fresh.bits()[byte]) > 40 ? 1 : 0;
        EXPECT_LT(differing, slid.sizeInBytes() / 5000) << name;
    }
}

TEST(OtherScales, DropsLandInTheRightHex)
{
    for (const char *scale : {"1.5", "2"}) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_SCALE_FACTOR", scale);
        QProcess tests;
        tests.setProcessEnvironment(environment);
        tests.start(QCoreApplication::applicationFilePath(), {"--gtest_filter=Window.DropsLandInTheRightHexAtAnyZoom"});
        tests.waitForFinished(-1);
        EXPECT_THAT(tests.readAllStandardOutput().toStdString(), testing::HasSubstr("PASSED  ] 1 test")) << scale;
    }
}

TEST_F(Window, AMonthWithScoutsAMarchAndASkirmishIsPlayedByKeyboardAlone)
{
    const auto press = [&](Qt::Key key) {
        // Offscreen, no window manager hands the focus back when a dialog closes.
        if (!QApplication::focusWidget()) {
            front().activateWindow();
            settle();
        }
        QTest::keyClick(QApplication::focusWidget(), key);
        settle();
    };
    const auto finishTheMonth = [&] {
        for (int presses = 0; presses < 60 && !document().asks(PromptKind::NextMonth); ++presses)
            press(Qt::Key_Return);
        EXPECT_EQ(board().monthsPlayed, 1);
    };
    play(zell(2));
    for (int tabs = 0; tabs < 60 && QApplication::focusWidget()->objectName() != "detach"; ++tabs)
        press(Qt::Key_Tab);
    for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Return, Qt::Key_Space, Qt::Key_Left, Qt::Key_Space, Qt::Key_N,
                              Qt::Key_Space, Qt::Key_Right, Qt::Key_Space})
        press(key);
    finishTheMonth();
    EXPECT_TRUE(journalHas("scouts_ride") && journalHas("marches"));

    QSettings().setValue("play/council", false);
    play(Game(testScenario("keilig"), standardRules(), 3));
    for (int presses = 0; presses < 12 && !journalHas("own_choice"); ++presses)
        press(Qt::Key_Return);
    EXPECT_TRUE(journalHas("skirmish_committed") && journalHas("own_choice"));
    QSettings().remove("play/council");
}

TEST_F(Window, EveryControlHasAnAccessibleNameAndEveryWindowFitsASmallScreen)
{
    const auto inspect = [](const QWidget &top) {
        EXPECT_LE(top.minimumSizeHint().width(), 1366) << top.metaObject()->className();
        EXPECT_LE(top.minimumSizeHint().height(), 730) << top.metaObject()->className();
        for (QWidget *widget : top.findChildren<QWidget *>()) {
            const QWidget *owner = widget->parentWidget();
            // The insides of Qt's own controls are named through them.
            const bool inner = qobject_cast<const QAbstractSpinBox *>(owner) || qobject_cast<const QComboBox *>(owner)
                               || qobject_cast<const QAbstractScrollArea *>(owner)
                               || owner->inherits("QComboBoxPrivateContainer")
                               || qobject_cast<const QTabWidget *>(owner);
            if (inner || widget->focusProxy() || widget->isWindow() || !(widget->focusPolicy() & Qt::TabFocus)
                || qobject_cast<QScrollArea *>(widget))
                continue;
            EXPECT_FALSE(widget->accessibleName().isEmpty()
                         && QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                << widget->metaObject()->className() << ' ' << widget->objectName().toStdString() << " in "
                << owner->metaObject()->className() << " of " << top.metaObject()->className();
        }
    };
    for (const char *code : {"en", "de"}) {
        const Speaking language(code);
        window.showStartPage();
        for (const char *opener : {"country", "battle"}) {
            settle();
            choose(opener);
            click(opener);
            inspect(front());
            front().close();
            settle();
            click("back");
        }
        inspect(window);
        play(zell(2));
        for (const char *action : {"house-rules", "umpires-table", "editor", "manual", "print"})
            trigger(action);
        inspect(window);
        for (QWidget *other : window.findChildren<QWidget *>(Qt::FindDirectChildrenOnly)) {
            if (other->isWindow() && other->isVisible()) {
                inspect(*other);
                delete other;
            }
        }
    }
}

} // namespace
} // namespace scoutmaster
