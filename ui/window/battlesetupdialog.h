#pragma once

#include "ui/parts/gamestore.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;
class QTreeWidget;

namespace scoutmaster {

/// The two armies of Zell, for a battle without a campaign.
std::shared_ptr<const Scenario> sampleBattle();

/// Two generals, two rosters and a kind of country, for a battle without a campaign.
class BattleSetupDialog : public QDialog
{
    Q_OBJECT
public:
    BattleSetupDialog(const GameStore &store, QWidget *parent);

    /// A roster that cannot be read leaves that army as it was, and says why.
    void loadRoster(Side side, const QString &path);
    std::shared_ptr<const Scenario> scenario() const;

private:
    QWidget *armyBox(Side side, const General &general);
    void showArmy(Side side, const QString &remark);

    const GameStore &m_store;
    PerSide<Regiments> m_regiments;
    PerSide<QLineEdit *> m_generals;
    PerSide<QSpinBox *> m_abilities;
    PerSide<QTreeWidget *> m_lists;
    PerSide<QLabel *> m_remarks;
    QLineEdit *m_name;
    QComboBox *m_terrain;
    QComboBox *m_encoding;
};

} // namespace scoutmaster
