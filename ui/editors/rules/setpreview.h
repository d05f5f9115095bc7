#pragma once

#include "core/base/tables/rules.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QTreeWidget;

namespace scoutmaster {

/// What importing a set of tables would change, row by row.
class SetPreview : public QDialog
{
    Q_OBJECT
public:
    SetPreview(Rules present, Rules imported, QWidget *parent);

    /// The tables as they would be.
    Rules rules() const;

private:
    void showChanges();

    Rules m_present;
    Rules m_imported;
    QCheckBox *m_keep;
    QLabel *m_verdict;
    QTreeWidget *m_changes;
    QPushButton *m_take;
};

} // namespace scoutmaster
