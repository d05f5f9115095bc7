#pragma once

#include "core/campaign/board/scenario.h"
#include "ui/common/background.h"
#include "ui/common/document/gamestore.h"
#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QTabWidget;

namespace scoutmaster {

class ArmyBox;
class FieldCanvas;
class NumberField;

/// The two armies of Zell, for a battle without a campaign.
std::shared_ptr<const Scenario> sampleBattle();

/// The editor of a battle without a campaign: its armies and its field.
class BattleSetupDialog : public QDialog
{
    Q_OBJECT

public:
    BattleSetupDialog(const GameStore &store, QWidget *parent);

    /// Throws InputError, but not once the dialog has been accepted.
    std::shared_ptr<const Scenario> scenario() const;
    /// These throw FileError.
    void openFile(const QString &path);
    void saveFile(const QString &path);

    void accept() override;
    /// Asks first if anything has been changed.
    void reject() override;

private:
    QWidget *fieldPage();
    QLayout *buttonRow();
    Scenario draft() const;
    void showBattle(const Scenario &battle);
    void noteEdit();
    void setWidth(int width);
    /// Says why, if the battle cannot be fought as it stands.
    bool isSound();
    void unlessChanged(const std::function<void()> &then);
    void tryIt();

    const GameStore &m_store;
    Scenario m_battle; ///< What no control holds.
    PerSide<ArmyBox *> m_armies;
    FieldCanvas *m_field;
    QLineEdit *m_name;
    QComboBox *m_terrain;
    QComboBox *m_attacker;
    NumberField *m_width;
    QTabWidget *m_tabs;
    QLabel *m_trial;
    QPushButton *m_begin;
    bool m_edited = false;
    Background m_work;
};

} // namespace scoutmaster
