#include "tests/ui/windowfixture.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QProcess>
#include <QRegularExpression>
#include <QSettings>
#include <QTabBar>
#include <QTabWidget>
#include <QTableView>
#include <QTest>

namespace scoutmaster {

std::string pdfText(const QString &path)
{
    const QTemporaryDir folder;
    EXPECT_EQ(QProcess::execute("pdftotext", {"-layout", path, folder.filePath("text")}), 0);
    QFile text(folder.filePath("text"));
    EXPECT_TRUE(text.open(QIODevice::ReadOnly | QIODevice::Text));
    return QString::fromUtf8(text.readAll()).replace(QRegularExpression("[ \n]+"), " ").toStdString();
}

Window::Window()
{
    QSettings().clear();
    QSettings().setValue("window/animate", false);
    window.setWindowState(Qt::WindowNoState);
    window.resize(1366, 740);
    window.showStartPage();
    window.show();
    EXPECT_TRUE(QTest::qWaitForWindowActive(&window));
}

void Window::play(Game game)
{
    files.begin(game.record());
    window.play(std::move(game));
    settle();
}

bool Window::journalHas(std::string_view id) const
{
    return std::ranges::any_of(document().journal(), [id](const auto &entry) { return entry->message.id == id; });
}

QWidget &Window::front()
{
    return QApplication::activeModalWidget() ? *QApplication::activeModalWidget() : tool ? *tool : window;
}

void Window::click(const QString &button)
{
    auto &found = find<QAbstractButton>(button);
    click(found, QPointF(10, found.height() / 2.0));
}

void Window::click(QWidget &widget, QPointF point)
{
    ++gestures;
    QTest::mouseClick(&widget, Qt::LeftButton, {}, point.toPoint());
    settle();
}

void Window::moveTo(QWidget &widget, QPointF point, Qt::MouseButtons held)
{
    QMouseEvent move(QEvent::MouseMove, point, widget.mapToGlobal(point), Qt::NoButton, held, {});
    QApplication::sendEvent(&widget, &move);
    settle();
}

void Window::drag(QWidget &widget, QPointF from, QPointF to)
{
    ++gestures;
    QTest::mousePress(&widget, Qt::LeftButton, {}, from.toPoint());
    moveTo(widget, (from + to) / 2, Qt::LeftButton);
    moveTo(widget, to, Qt::LeftButton);
    QTest::mouseRelease(&widget, Qt::LeftButton, {}, to.toPoint());
    settle();
}

void Window::clickCell(QTableView &grid, int row, int column)
{
    click(*grid.viewport(), grid.visualRect(grid.model()->index(row, column)).center());
}

void Window::typeKeys(const QString &keys)
{
    for (const QChar key : keys) {
        QTest::keyClick(front().focusWidget(), key.toLatin1());
        settle();
    }
}

void Window::typeInto(QWidget &field, const QString &keys)
{
    field.activateWindow();
    settle();
    auto *line = field.findChild<QLineEdit *>();
    click(line ? *line : field, {4, 8});
    typeKeys(keys);
}

std::string Window::complaint()
{
    const auto *note = front().findChild<QLabel *>("complaint");
    return note && note->isVisible() ? note->text().toStdString() : "";
}

void Window::choose(const QString &game)
{
    click("choose");
    auto &games = find<QListWidget>("games");
    const QModelIndex row = games.model()->match(games.model()->index(0, 0), Qt::UserRole, game).at(0);
    if (row != games.currentIndex())
        click(*games.viewport(), games.visualRect(row).center());
}

void Window::turnTo(const QString &tab)
{
    QTabBar &tabs = *find<QTabWidget>("account").tabBar();
    for (int i = 0; i < tabs.count(); ++i)
        if (tabs.tabText(i) == tab)
            click(tabs, tabs.tabRect(i).center());
    EXPECT_EQ(tabs.tabText(tabs.currentIndex()), tab);
}

void Window::trigger(const QString &action)
{
    window.findChild<QAction *>(action)->trigger();
    settle();
}

void Window::settle()
{
    for (int pass = 0; pass < 3; ++pass) {
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

} // namespace scoutmaster
