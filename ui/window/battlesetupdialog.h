#pragma once

#include "ui/parts/gamestore.h"

#include <QDialog>

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace scoutmaster {

class RosterEditor;

/// The two armies of Zell, for a battle without a campaign.
std::shared_ptr<const Scenario> sampleBattle();

/// Two generals, two rosters and a kind of country, for a battle without a campaign.
class BattleSetupDialog : public QDialog
{
    Q_OBJECT
public:
    BattleSetupDialog(const GameStore &store, QWidget *parent);

    std::shared_ptr<const Scenario> scenario() const;

private:
    QWidget *armyBox(Side side, const General &general);

    PerSide<RosterEditor *> m_rosters;
    PerSide<QLineEdit *> m_generals;
    PerSide<QSpinBox *> m_abilities;
    QLineEdit *m_name;
    QComboBox *m_terrain;
    QPushButton *m_begin;
};

} // namespace scoutmaster
