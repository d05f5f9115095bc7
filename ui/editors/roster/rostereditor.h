#pragma once

#include "ui/common/document/gamestore.h"
#include "ui/editors/roster/rosterpreview.h"

#include <QWidget>

class QCheckBox;
class QTableView;

namespace scoutmaster {

class RosterModel;

/// An army's regiments in a table, to be typed, pasted, imported and exported. It may be left empty.
class RosterEditor : public QWidget
{
    Q_OBJECT
public:
    explicit RosterEditor(const GameStore &store, QWidget *parent = nullptr);

    /// Whose words an imported roster may use.
    void setPeriod(std::shared_ptr<const Period> period) { m_period = std::move(period); }
    /// Emits nothing.
    void setRegiments(const Regiments &regiments);
    /// Once regiments have been added or removed, their ids count from 0.
    const Regiments &regiments() const;

    /// Each opens a preview, and changes nothing until that is agreed to.
    void importFile(const QString &path);
    void paste();
    /// Throws FileError.
    void exportFile(const QString &path) const;

signals:
    void edited();

private:
    QLayout *buttons();
    void preview(RosterPreview::Origin origin, const RosterPreview::Reader &reader);
    void addRegiment();
    void removeSelected();
    void change(Regiments regiments);
    void showState();

    const GameStore &m_store;
    std::shared_ptr<const Period> m_period;
    RosterModel *m_model;
    QTableView *m_view;
    QLabel *m_total;
    QCheckBox *m_everyColumn;
    QPushButton *m_add = nullptr;
    QPushButton *m_remove = nullptr;
    QPushButton *m_export = nullptr;
};

} // namespace scoutmaster
