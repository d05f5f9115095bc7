#pragma once

#include "ui/editors/campaign/form.h"
#include "ui/editors/campaign/listpane.h"
#include "ui/editors/roster/rostereditor.h"

namespace scoutmaster {

/// One side's forces: a list of them, and the general and regiments of the one that is chosen.
class ForcesPage : public QWidget
{
    Q_OBJECT
public:
    ForcesPage(ScenarioDocument &document, const GameStore &store, Side side);

    void showForce(int index);

signals:
    /// An army is made by putting it on the map.
    void newArmyWanted();
    void placeWanted(scoutmaster::LocationId place);

private:
    QStringList lines() const;
    void addArmyControls(Form &general, Form &details);
    void addHostControls(Form &general, Form &details);
    QWidget *spareGenerals();
    void takeRegiments();
    void refresh();

    ScenarioDocument &m_document;
    Side m_side;
    ListPane *m_list;
    RosterEditor *m_roster;
    QWidget *m_chosen;
    QWidget *m_none;
    bool m_editingRoster = false;
};

} // namespace scoutmaster
