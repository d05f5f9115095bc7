#pragma once

#include "ui/common/widgets/wrappingbutton.h"
#include "ui/play/skirmishdialog.h"

namespace scoutmaster {

class CouncilPanel;

/// Makes the buttons, ticks and odds by which the open question is answered.
class PromptControls : public QObject
{
    Q_OBJECT
public:
    /// The parts of the panel that it fills, from the top down.
    struct Rooms {
        QWidget *panel;
        QLabel *question;
        QVBoxLayout *preface;
        CouncilPanel *council;
        QVBoxLayout *choices;
        QVBoxLayout *foot;
    };

    PromptControls(GameDocument &document, const Rooms &rooms) : m_document(document), m_rooms(rooms) {}

    /// For the open question, or the end of the game. The rooms must be empty.
    void fill();
    /// The one obvious way on, which it has put at the foot.
    QWidget *mainControl() const { return m_main; }

signals:
    /// They must be made again, though the game has not changed.
    void outdated();
    void summaryWanted();
    void diaryWanted();
    void readingWanted();
    void briefingWanted();
    void profileWanted();
    void reportWanted();

private:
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
    Rooms m_rooms;
    SkirmishHabit m_habit;
    QWidget *m_main = nullptr;
    bool m_carriesOn = true;
};

} // namespace scoutmaster
