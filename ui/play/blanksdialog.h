#pragma once

#include "ui/common/document/gamedocument.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QHBoxLayout;
class QLabel;

namespace scoutmaster {

class NumberField;
struct TableProfile;

/// The form for a fight on the player's own table: its outcome, and the men that each regiment lost.
class BlanksDialog : public QDialog
{
    Q_OBJECT
public:
    BlanksDialog(GameDocument &document, QWidget *parent);

    /// Asks first if any of it has been filled in.
    void reject() override;

protected:
    /// Enter goes on to the next blank, and from the last to the button.
    void keyPressEvent(QKeyEvent *event) override;

private:
    void addBlanks(QHBoxLayout &columns);
    void addTicks(const TableProfile &profile);
    PerSide<int> totals(int (*of)(const Blank &, int typed)) const;
    void showTotals();
    void enter();

    GameDocument &m_document;
    Prompt m_prompt;
    QComboBox *m_outcome;
    QCheckBox *m_pursuit;
    PerSide<QFormLayout *> m_forms;
    PerSide<QLabel *> m_totals;
    QList<NumberField *> m_boxes;
    QList<QWidget *> m_order;
    bool m_begun = false;
};

/// Opens the form. Between two people it first makes sure that the battle is over, if it would show an army on the
/// march.
void askForResult(GameDocument &document, QWidget *parent);

} // namespace scoutmaster
