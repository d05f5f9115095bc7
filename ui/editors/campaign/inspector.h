#pragma once

#include "ui/editors/campaign/form.h"

namespace scoutmaster {

/// The forms for whatever is selected on the map.
class Inspector : public QWidget
{
    Q_OBJECT
public:
    explicit Inspector(ScenarioDocument &document);

signals:
    void armyWanted(int index);
    void hostWanted(int index);

private:
    Form *addForm(std::function<bool()> applies);
    void addPlaceForms();
    void addCentreForm();
    void addForceForms();
    void addLineForm();
    void addLetteringForm();
    /// None unless a place alone is selected.
    LocationId place() const { return m_document.selection().isPlace() ? m_document.selection().place : LocationId(); }

    ScenarioDocument &m_document;
    std::vector<QLineEdit *> m_names;
};

} // namespace scoutmaster
