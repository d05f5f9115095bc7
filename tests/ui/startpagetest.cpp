#include "ui/window/startpage.h"
#include "tests/ui/windowfixture.h"

#include <QTest>
#include <QtWidgets>

namespace scoutmaster {
namespace {

TEST_F(Window, ChoosingACampaignShowsItsBriefingAndNeedsNoMouse)
{
    EXPECT_THROW(find<QPushButton>("chapters"), std::runtime_error);
    const auto press = [](Qt::Key key) {
        QTest::keyClick(QApplication::focusWidget(), key);
        settle();
    };
    for (int tabs = 0; tabs < 8 && QApplication::focusWidget()->objectName() != "choose"; ++tabs)
        press(Qt::Key_Tab);
    press(Qt::Key_Return);
    press(Qt::Key_Escape);
    EXPECT_EQ(QApplication::focusWidget()->objectName(), "example");

    click("choose");
    press(Qt::Key_Down);
    QString told;
    for (const QLabel *label : window.findChildren<QLabel *>())
        told += label->isVisible() ? label->text() : QString();
    const QString title = find<QListWidget>("games").currentItem()->text();
    EXPECT_THAT(told.toStdString(), testing::AllOf(testing::HasSubstr("The aim: Hold"), testing::HasSubstr("1643")));
    press(Qt::Key_Return);
    ASSERT_TRUE(window.playArea());
    EXPECT_TRUE(window.windowTitle().startsWith(title));
}

TEST_F(Window, NothingOnTheStartPageIsClippedInAnyLanguage)
{
    const auto inspect = [this] {
        settle();
        const auto &page = find<StartPage>();
        EXPECT_EQ(page.horizontalScrollBar()->maximum() + page.verticalScrollBar()->maximum(), 0);
        for (const QPushButton *each : page.findChildren<QPushButton *>())
            EXPECT_TRUE(!each->isVisible() || each->width() >= each->sizeHint().width()) << each->text().toStdString();
        for (const QLabel *each : page.findChildren<QLabel *>())
            EXPECT_TRUE(!each->isVisible() || each->height() >= each->heightForWidth(each->width()))
                << each->text().toStdString();
    };
    play(zell(2));
    for (const char *code : {"en", "de", "fr"}) {
        const Speaking language(code);
        window.showStartPage();
        inspect();
        click("choose");
        auto &games = find<QListWidget>("games");
        for (int row = 0; row < games.count(); ++row) {
            games.setCurrentRow(row);
            inspect();
        }
    }
}

} // namespace
} // namespace scoutmaster
