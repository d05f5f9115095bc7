// The main window's part in the post: files that are dropped on it, and orders that are opened by a double click.
#include "core/session/postbook.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"
#include "ui/post/postpanel.h"
#include "ui/window/mainwindow.h"
#include "ui/window/playarea.h"

#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QSettings>

namespace scoutmaster {
namespace {

QStringList filesIn(const QMimeData &data)
{
    QStringList paths;
    for (const QUrl &url : data.urls())
        if (url.isLocalFile())
            paths << url.toLocalFile();
    return paths;
}

/// It holds the path of the keeper's save.
QString settingOfGame(const std::string &game)
{
    return "post/" + qs(isHash(game) ? game : "none");
}

} // namespace

bool MainWindow::keepsAGameByPost() const
{
    return m_play && m_play->document().game().post() && !m_play->document().game().isDispatch();
}

void MainWindow::rememberSave() const
{
    QStringList names{"play/lastGame"};
    if (keepsAGameByPost() && isHash(m_play->document().game().post()->game))
        names << settingOfGame(m_play->document().game().post()->game);
    for (QSettings settings; const QString &name : names)
        if (settings.value(name) != m_store.path())
            settings.setValue(name, m_store.path());
}

void MainWindow::openOrders(const QString &path)
{
    const std::string game = m_store.orders(path).game;
    const QString save = QSettings().value(settingOfGame(game)).toString();
    const bool isOpen = keepsAGameByPost() && m_play->document().game().post()->game == game;
    if (!isOpen && QFileInfo::exists(save)) {
        try {
            play(m_store.open(save));
        } catch (const FileError &error) {
            throw FileError(
                tr("%1\n\nIf the game has a window open, you can drop the orders on that instead.").arg(error.what()));
        }
    }
    if (!keepsAGameByPost())
        throw FileError(
            tr("%1 holds orders for a game by post. If they are yours, send the file to its keeper. If you keep the game, open it, and drop the file on its window.")
                .arg(QFileInfo(path).fileName()));
    m_play->findChild<PostPanel *>()->receive({path});
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (!filesIn(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that the program from which they came does not wait for any message.
    QMetaObject::invokeMethod(
        this,
        [this, paths = filesIn(*event->mimeData())] {
            if (keepsAGameByPost())
                m_play->findChild<PostPanel *>()->receive(paths);
            else if (!paths.isEmpty())
                leaveGame([this, paths] { openGame(paths.front()); });
        },
        Qt::QueuedConnection);
}

} // namespace scoutmaster
