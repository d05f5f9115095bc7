#pragma once

#include "ui/common/document/gamestore.h"
#include "ui/window/startcards.h"

#include "ui/play/guide/lessons.h"
#include <QScrollArea>
#include <functional>

class QLineEdit;
class QPushButton;

namespace scoutmaster {

/// Short enough to write down.
std::uint64_t freshSeed();

/// The last game with a recap, the guided example, and the scenarios with a picture of each.
class StartPage : public QScrollArea
{
    Q_OBJECT
public:
    StartPage(const GameStore &store, const QString &lastGame);

    /// The one that the player typed, or a fresh one.
    std::uint64_t seed() const;

signals:
    void gameWanted(const QString &path);
    void scenarioWanted(const QString &name);
    void exampleWanted(scoutmaster::Example example);
    void countryWanted();
    void battleWanted();
    void historyWanted();
    void editorWanted();
    void houseRulesWanted();
    void umpireTableWanted();
    void openWanted();
    void scenarioFileWanted();

private:
    QWidget *continueCard(const GameStore &store, const QString &path);
    QWidget *exampleCard();
    /// There is room for six.
    QList<StartCard> newGameCards(const GameStore &store);
    QLayout *smallButtons();
    /// For a new game, which waits until the seed will do.
    QPushButton *newGameButton(const QString &name, const QString &text, const std::function<void()> &action);

    QLineEdit *m_seed;
};

} // namespace scoutmaster
