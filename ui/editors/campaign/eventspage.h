#pragma once

#include "ui/editors/campaign/form.h"
#include "ui/editors/campaign/listpane.h"
#include "ui/editors/roster/rostereditor.h"

class QScrollArea;
class QTabWidget;

namespace scoutmaster {

/// The scenario's own events: when each comes, what it does, what it asks, and any army that it brings.
class EventsPage : public QWidget
{
    Q_OBJECT
public:
    EventsPage(ScenarioDocument &document, const GameStore &store);

    void chooseEvent(int index) { m_list->setIndex(index); }

private:
    using Test = std::function<bool()>;

    /// The one that is chosen in the list.
    auto &chosenIn(auto &scenario) const { return scenario.events[m_list->index()]; }
    const EventCard &chosen() const { return m_document.scenario().events[m_list->index()]; }
    /// It shows while an event is chosen, and the test holds.
    Form *form(const Test &applies = [] { return true; });

    QWidget *listOfEvents();
    void addEvent(bool withArmy);
    Form *occasionForm();
    Form *taleForm();
    void addEffects(Form &parent, const QString &name, const Test &applies, const Field<Effects> &effects);
    QWidget *choicesTab();
    QWidget *armyTab();
    void refresh();

    ScenarioDocument &m_document;
    ListPane *m_list;
    ListPane *m_choices;
    RosterEditor *m_roster;
    QTabWidget *m_tabs;
    QScrollArea *m_details;
    QWidget *m_none;
    bool m_editingRoster = false;
};

} // namespace scoutmaster
