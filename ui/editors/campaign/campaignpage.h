#pragma once

#include "ui/common/document/gamestore.h"
#include "ui/editors/campaign/form.h"

namespace scoutmaster {

/// The name, the calendar, the enemy's pace, victory and the house rules.
class CampaignPage : public QWidget
{
    Q_OBJECT
public:
    CampaignPage(ScenarioDocument &document, const GameStore &store);

    void showVictory();

private:
    Form *section(const QString &title);
    Form *descriptionForm();
    Form *calendarForm();
    Form *paceForm();
    Form *victoryForm();
    Form *rulesForm();
    void editOfficersNames(Side side);

    ScenarioDocument &m_document;
    const GameStore &m_store;
    NumberField *m_toWin = nullptr;
};

} // namespace scoutmaster
