#pragma once

#include "ui/common/widgets/wrappingbutton.h"
#include "ui/play/skirmishdialog.h"

#include <QWidget>

class QScrollArea;

namespace scoutmaster {

class CouncilPanel;

/// Beneath the account of what has happened, what the player can do, and the one obvious button to go on.
class PromptPanel : public QWidget
{
    Q_OBJECT
public:
    static constexpr int narrowest = 340;

    /// In a game by post, `post` comes above the question, and takes its place while none is to be answered.
    PromptPanel(GameDocument &document, QWidget *account, QWidget *post = nullptr);

    void pressMainButton();
    void focusMainButton() { m_main->setFocus(); }

signals:
    void summaryWanted();
    void diaryWanted();
    void readingWanted();
    void briefingWanted();
    void profileWanted();
    void reportWanted();

protected:
    void resizeEvent(QResizeEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    void showThinking(const QString &meanwhile);
    void showControls();
    void fitControls();
    void addControlsFor(const Prompt &prompt);
    void addOrders(const Prompt &prompt);
    void addAweWarning();
    void addScreen(const Prompt &prompt);
    QPushButton *tableButton(Verb verb);
    void addTicks(const Prompt &prompt);
    void addSkirmish(const Prompt &prompt);
    void addManoeuvres(const Prompt &prompt);
    /// The choice of opponent before a battle, and the odds of standing a charge.
    void addBattleExtras(const Prompt &prompt);
    void addBattleOrders(const Prompt &prompt);
    void addSiegeChoices(const Prompt &prompt);
    void addEventChoices(const Prompt &prompt);
    void addUmpire(const Prompt &prompt);
    void addEnding();
    void addFeints();
    /// For two people at this computer: how they will fight, or their battle on a table.
    void addSharedBattle(const Prompt &prompt);
    void addOtherSide();
    void addInPairs(const QList<QPushButton *> &buttons);
    WrappingButton *optionButton(const Option &option, bool isMain = false);
    /// Whether a lesson asks for this answer, which then gets the blue button.
    bool isLessonsMove(const Answer &answer) const;
    void setMain(QWidget *widget);
    void openSkirmish();

    GameDocument &m_document;
    SkirmishHabit m_habit;
    QWidget *m_account;
    QWidget *m_post;
    QLabel *m_question;
    QVBoxLayout *m_preface;
    CouncilPanel *m_council;
    QScrollArea *m_scroll;
    QVBoxLayout *m_controls;
    QVBoxLayout *m_foot;
    QWidget *m_main = nullptr;
    bool m_carriesOn = true;
};

} // namespace scoutmaster
