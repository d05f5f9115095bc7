#pragma once

#include "core/contact/skirmish.h"
#include "ui/common/document/gamedocument.h"

#include <QDialog>

class QButtonGroup;
class QLabel;
class QVBoxLayout;

namespace scoutmaster {

class OddsBar;

/// What the player sent last time, offered again.
struct SkirmishHabit {
    std::vector<Option> sent;
    Shift shift = Shift::None;
};

/// One dialog from commitment to result, for an army's skirmish or for scouts who stand.
class SkirmishDialog : public QDialog
{
    Q_OBJECT
public:
    SkirmishDialog(GameDocument &document, SkirmishHabit &habit, QWidget *parent);

signals:
    void tableWanted(const QString &table, const QString &row);

private:
    void showCommitment();
    QWidget *tickBoxes();
    QLayout *aggressionRow();
    bool isBlownNow(int position) const;
    /// As many as went last time, with fresh squadrons in the place of blown ones while there are any.
    std::vector<Option> usualChoice() const;
    Answer commitment() const;
    void showOdds();
    void useTable(bool onTable);
    void fight();
    void showResult();

    GameDocument &m_document;
    SkirmishHabit &m_habit;
    Prompt m_prompt;
    std::vector<Detachment> m_detachments;
    int m_firstEntry = 0;
    QVBoxLayout *m_layout;
    QButtonGroup *m_ticks;
    QButtonGroup *m_shifts;
    QLabel *m_lesson = nullptr; ///< Only in the guided example.
    QLabel *m_sending = nullptr;
    OddsBar *m_odds = nullptr;
    QPushButton *m_fight = nullptr;
};

} // namespace scoutmaster
