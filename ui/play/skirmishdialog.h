#pragma once

#include "core/contact/skirmish.h"
#include "ui/common/document/gamedocument.h"
#include "ui/common/widgets/oddsbar.h"

#include <QDialog>

class QButtonGroup;
class QLabel;
class QVBoxLayout;

namespace scoutmaster {

/// What the player sent last time, offered again.
struct SkirmishHabit {
    std::vector<Option> sent;
    Shift shift = Shift::None;
};

/// As many as went last time, with fresh squadrons in the place of blown ones while there are any. The first time, it
/// is the staff's choice.
Answer usualSkirmish(const GameDocument &document, const SkirmishHabit &habit);
std::vector<Detachment> skirmishersOf(const Board &board, const Prompt &prompt, const Answer &answer);
QList<OddsBar::Share> oddsOfSkirmish(const Board &board, const Prompt &prompt, const Answer &answer);
/// Empty unless blown squadrons are to go.
QString founderingText(const Board &board, const Prompt &prompt, const Answer &answer);
void fightSkirmish(GameDocument &document, SkirmishHabit &habit, const Answer &answer, bool onTable = false);

/// Who goes and how boldly, for an army's skirmish or for scouts who stand. The result is told with the news.
class SkirmishDialog : public QDialog
{
    Q_OBJECT
public:
    SkirmishDialog(GameDocument &document, SkirmishHabit &habit, QWidget *parent);

private:
    void showCommitment();
    QWidget *tickBoxes();
    QLayout *aggressionRow();
    Answer commitment() const;
    void showOdds();
    void fight(bool onTable);

    GameDocument &m_document;
    SkirmishHabit &m_habit;
    Prompt m_prompt;
    std::vector<Detachment> m_detachments;
    Answer m_usual;
    QVBoxLayout *m_layout;
    QButtonGroup *m_ticks;
    QButtonGroup *m_shifts;
    QLabel *m_lesson = nullptr; ///< Only in the guided example.
    QLabel *m_sending = nullptr;
    OddsBar *m_odds = nullptr;
    QPushButton *m_fight = nullptr;
};

} // namespace scoutmaster
