#pragma once

#include "ui/common/document/gamestore.h"
#include "ui/window/startcards.h"

#include "ui/play/guide/lessons.h"
#include <QScrollArea>
#include <functional>

class QLineEdit;
class QListWidget;
class QPushButton;
class QVBoxLayout;

namespace scoutmaster {

class SeatChoice;

/// Short enough to write down.
std::uint64_t freshSeed();

/// Three ways in: to continue, to learn, or to choose a new game.
class StartPage : public QScrollArea
{
    Q_OBJECT
public:
    StartPage(const GameStore &store, const QString &lastGame);

    /// The one that the player typed, or a fresh one.
    std::uint64_t seed() const;
    /// For a campaign.
    Seats seats() const;
    /// Shows the chosen game, if there is one, as the options now have it.
    void describeChoice();

signals:
    void gameWanted(const QString &path);
    void scenarioWanted(const QString &name);
    void exampleWanted(scoutmaster::Example example);
    void countryWanted();
    void atlasWanted(const QString &place);
    void battleWanted();
    void historyWanted();
    void editorWanted();
    void houseRulesWanted();
    void openWanted();
    void scenarioFileWanted();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    StartCard continueCard(const QString &path);
    StartCard exampleCard();
    void choose();
    QLineEdit *wayToARealPlace();
    void turnTo(QWidget *leaf);
    QWidget *makeChoice();
    void listGames();
    /// One at a time, between events, so that the list need not wait for them.
    void pictureGamesFrom(int row);
    /// What a row of the list is drawn from. Throws FileError.
    std::shared_ptr<const Scenario> scenarioShownFor(const QString &name) const;
    StartCard cardOfScenario(const QString &name);
    QLayout *options();
    StartCard cardFor(const QString &name);
    /// For a new game, which waits until the seed will do.
    QPushButton *newGameButton(const QString &name, const QString &text, const std::function<void()> &action,
                               bool isMain = false);

    const GameStore &m_store;
    QVBoxLayout *m_leaves;
    QWidget *m_ways;
    // These are made when they are first wanted.
    QWidget *m_choice = nullptr;
    QListWidget *m_games = nullptr;
    QVBoxLayout *m_chosen = nullptr;
    QPushButton *m_begin = nullptr;
    QPushButton *m_houseRules = nullptr;
    QLineEdit *m_seed = nullptr;
    SeatChoice *m_seats = nullptr;
};

} // namespace scoutmaster
