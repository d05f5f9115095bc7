// Preloaded into the real program by the kill test. It answers as fast as the window lets it, and after each answer
// prints how many lines the journal shows.
#include <QAbstractButton>
#include <QApplication>
#include <QLineEdit>
#include <QTimer>
#include <QTreeView>
#include <cstdio>

namespace {

int linesShown(const QWidget &window)
{
    for (const auto *tree : window.findChildren<QTreeView *>())
        if (tree->accessibleName() == "Journal")
            return tree->model()->rowCount();
    qFatal("The window has no journal.");
}

/// By the blue button. A note follows, so that the journal grows whether or not the answer wrote in it.
void playOn()
{
    static bool noteIsDue = false;
    const QWidget *window = QApplication::activeWindow();
    auto *note = window ? window->findChild<QLineEdit *>("note") : nullptr;
    if (!note)
        return;
    const QList<QAbstractButton *> buttons = window->findChildren<QAbstractButton *>("main");
    // One whose words end in dots opens a dialog.
    const auto main = std::ranges::find_if(
        buttons, [](const QAbstractButton *button) { return button->isVisible() && !button->text().endsWith(u'…'); });
    if (std::exchange(noteIsDue, !noteIsDue) || main == buttons.end()) {
        note->setText("Still here");
        emit note->returnPressed();
    } else {
        (*main)->click();
    }
    std::printf("%d\n", linesShown(*window));
    std::fflush(stdout);
}

void sitDown()
{
    // Queued, because the application is only half made as yet.
    QMetaObject::invokeMethod(
        QCoreApplication::instance(),
        [] {
            auto *timer = new QTimer(QCoreApplication::instance());
            QObject::connect(timer, &QTimer::timeout, playOn);
            timer->start(0);
        },
        Qt::QueuedConnection);
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(sitDown)
