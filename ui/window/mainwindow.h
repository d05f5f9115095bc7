#pragma once

#include "ui/common/art/figure.h"
#include "ui/common/document/gamestore.h"

#include "ui/common/background.h"
#include "ui/play/guide/lessons.h"
#include <QMainWindow>
#include <QPointer>

class QLabel;
class QVBoxLayout;

namespace scoutmaster {

class GameDocument;
class PlayArea;

/// The menus, and the start page, a game or its curtain.
class MainWindow : public QMainWindow
{
    Q_OBJECT
public:
    explicit MainWindow(GameStore &store);

    /// These say why if they fail, and leave the open game as it is.
    void openGame(const QString &path);
    void beginGame(const QString &scenario, std::uint64_t seed, Seats seats = {});
    void saveAs(const QString &path);

    void showStartPage();
    /// It has no file, and leaves the last game as it is, unless the player saves it.
    void beginExample(Example example);
    void play(Game game);
    /// After a change of language has closed the window: the save that was open, or nothing for the start page.
    std::optional<QString> gameToReopen() const { return m_reopen; }
    /// nullptr on the start page, and behind the curtain.
    PlayArea *playArea() const { return m_play; }

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void addFileMenu();
    void addEditMenu();
    void addFigureMenu(QMenu *menu, const QString &name, const QString &title,
                       const std::function<void(const QString &, const Figure &)> &use);
    void askToSave(const QString &name, const Figure &figure);
    void addGameMenu();
    void addViewMenu();
    void addLanguageMenu(QMenu *view);
    /// Does nothing if an editor with unsaved work keeps the window open.
    void reopenIn(const QString &language);
    void addToolsMenu();
    void addHelpMenu();
    /// The open game's tables, or else those with which new games begin.
    std::shared_ptr<const Rules> rulesInForce() const;
    void showHouseRules();
    void showUmpireTable();
    void showEditor();
    QAction *addCommand(QMenu *menu, const QString &name, const QString &text, const QKeySequence &keys,
                        const std::function<void()> &run, const std::function<bool()> &enabled = {});
    void refreshCommands();

    void begin(const std::shared_ptr<const Scenario> &scenario, std::uint64_t seed, Seats seats = {});
    /// A cunning general may have it, and it comes before there is a game to show.
    void awaitHisFirstTurn();
    void takeUpNew(const Game &game);
    void showGame(PlayArea *area, bool hasFile);
    void setPage(QWidget *page);
    /// The game's or the curtain's. nullptr on the start page.
    GameDocument *openDocument() const;
    void drawCurtain(Game game);
    void changeChair();
    /// Leaves the window without a page.
    Game takeGameFromPage();

    void askForGame();
    bool keepsAGameByPost() const;
    /// For the start page, and for orders that are opened by a double click.
    void rememberSave() const;
    /// Opens the game that they are for, if it is kept here, and receives them. Throws FileError.
    void openOrders(const QString &path);

    /// A note that is still being typed goes into the journal.
    void finishWork();
    /// What the player would lose by leaving the game now, in a sentence. Empty if nothing.
    QString lossOnLeaving();
    /// Runs `then` at once if the game is safely saved, and otherwise only if the player agrees to lose it.
    void leaveGame(const std::function<void()> &then);
    void undo();
    void showSaveState(const QString &failure);

    GameStore &m_store;
    QVBoxLayout *m_layout;
    QLabel *m_saveFailure;
    QPointer<QWidget> m_page;
    PlayArea *m_play = nullptr;
    QList<std::function<void()>> m_refreshers;
    bool m_hasFile = false;
    bool m_closing = false;
    std::optional<QString> m_reopen;
    Background m_beginning;
};

} // namespace scoutmaster
