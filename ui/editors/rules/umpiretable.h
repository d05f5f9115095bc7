#pragma once

#include "core/procedures/settling.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QStackedWidget;

namespace scoutmaster {

class EntryView;
class OddsBar;
class ProcedureForm;

/// Settles single rules, and gives their odds, for a campaign that is kept on paper. It deletes itself when closed.
class UmpireTable : public QDialog
{
    Q_OBJECT
public:
    UmpireTable(std::shared_ptr<const Rules> rules, QWidget *parent);

    void setRules(std::shared_ptr<const Rules> rules);

private:
    QLayout *formPane();
    QWidget *diceRequest();
    QLayout *logPane();
    QLayout *resultPane();
    QWidget *resultCard();
    ProcedureForm &form() const;
    void showProcedure(int position);
    /// Drops any roll that is half made, since it was for other figures.
    void showOdds();
    void roll();
    /// The dice so far, with those that are being typed.
    Throws typedThrows() const;
    void goOn(const Throws &throws, WhenDiceRunOut then);
    void showSettlement(const Settlement &settlement);
    void record(const Settlement &settlement);
    void askForRoll(const std::optional<WantedRoll> &wanted);

    std::shared_ptr<const Rules> m_rules;
    std::uint64_t m_seed = 0;
    Throws m_throws;
    std::optional<WantedRoll> m_wanted;
    int m_settled = 0;
    QLabel *m_title;
    QLabel *m_purpose;
    QStackedWidget *m_forms;
    QLabel *m_fault;
    QWidget *m_request = nullptr;
    QLabel *m_asking;
    QLineEdit *m_faces;
    QCheckBox *m_ownDice;
    QPushButton *m_roll;
    QLabel *m_oddsTitle;
    OddsBar *m_odds;
    QLabel *m_headline;
    QLabel *m_detail;
    EntryView *m_dice;
    QPlainTextEdit *m_log;
    QPushButton *m_copy;
};

} // namespace scoutmaster
