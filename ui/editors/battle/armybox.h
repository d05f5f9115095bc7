#pragma once

#include "core/campaign/board/scenario.h"
#include <QComboBox>
#include <QFormLayout>
#include <QGroupBox>
#include <QLineEdit>

namespace scoutmaster {

class GameStore;
class NumberField;
class RosterEditor;

/// Left blank, it stands for its placeholder.
QLineEdit *nameEdit();
void showName(QLineEdit &edit, const std::string &name);
std::string nameIn(const QLineEdit &edit);

/// One side of a battle: its general, plan, regiments and corps commanders.
class ArmyBox : public QGroupBox
{
    Q_OBJECT

public:
    ArmyBox(const GameStore &store, Side side);

    void readFrom(const Scenario &battle);
    void writeTo(Scenario &battle) const;

signals:
    void edited();

private:
    struct CorpsRow {
        std::string corps;
        QLineEdit *name;
        NumberField *ability;
    };

    std::vector<CorpsListing> commanders() const;
    std::vector<std::string> corpsNamed(const std::vector<CorpsListing> &listings) const;
    /// A row for each corps that the roster names.
    void showCorps(const std::vector<CorpsListing> &listings);

    Side m_side;
    QLineEdit *m_general;
    NumberField *m_ability;
    QComboBox *m_plan;
    RosterEditor *m_roster;
    QWidget *m_corps = nullptr;
    std::vector<std::string> m_shown;
    std::vector<CorpsRow> m_rows;
};

} // namespace scoutmaster
