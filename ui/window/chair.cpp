// The main window's pages for a game between two generals. Each is made for one of them, and thrown away when the
// chair changes, so nothing that he typed, chose or was shown can be left for the other.
#include "ui/play/journalpanel.h"
#include "ui/window/curtain.h"
#include "ui/window/mainwindow.h"
#include "ui/window/playarea.h"

namespace scoutmaster {

GameDocument *MainWindow::openDocument() const
{
    if (auto *curtain = qobject_cast<Curtain *>(m_page))
        return &curtain->document();
    return m_play ? &m_play->document() : nullptr;
}

void MainWindow::drawCurtain(Game game)
{
    auto *curtain = new Curtain(std::move(game), m_store);
    connect(&curtain->document(), &GameDocument::chairChanged, this, &MainWindow::changeChair);
    connect(curtain, &Curtain::lifted, this, [this] { showGame(new PlayArea(takeGameFromPage(), m_store), true); });
    m_hasFile = true;
    setPage(curtain);
}

void MainWindow::changeChair()
{
    Game game = takeGameFromPage();
    m_store.autosave(game.record());
    play(std::move(game));
}

Game MainWindow::takeGameFromPage()
{
    GameDocument &document = *openDocument();
    document.disconnect();
    m_page->disconnect(this);
    m_page->hide();
    finishWork();
    // Later, since it is one of its own clicks that is being handled.
    m_page->deleteLater();
    m_page.clear();
    m_play = nullptr;
    return document.game();
}

} // namespace scoutmaster
