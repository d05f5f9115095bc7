#pragma once

#include "ui/common/tables/ruletablemodel.h"

#include <QWidget>

class QLabel;
class QTableView;

namespace scoutmaster {

/// A table under its title, with where it comes from and how it is used.
class RuleTableView : public QWidget
{
    Q_OBJECT
public:
    explicit RuleTableView(bool editable);

    void showTable(const Table &table);
    RuleTableModel &model() const { return *m_model; }
    QTableView &grid() const { return *m_grid; }

private:
    void describe();
    void fitColumns();

    RuleTableModel *m_model;
    QLabel *m_title;
    QLabel *m_source;
    QLabel *m_note;
    QTableView *m_grid;
};

} // namespace scoutmaster
