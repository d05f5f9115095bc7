#pragma once

#include "core/base/tables/rules.h"

#include <QWidget>
#include <map>

class QLabel;
class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace scoutmaster {

/// The tables by group, each with its mark, under a search of their titles, rows and words.
class TableList : public QWidget
{
    Q_OBJECT
public:
    /// The rules must outlive it.
    explicit TableList(const Rules &rules);

    /// Emits nothing.
    void select(TableId id);
    void showMarks(const std::map<TableId, QString> &faults);

signals:
    void chosen(TableId id);

private:
    void search();

    const Rules &m_rules;
    QLineEdit *m_search;
    QLabel *m_nothing;
    QTreeWidget *m_tree;
    std::map<TableId, QTreeWidgetItem *> m_items;
};

} // namespace scoutmaster
