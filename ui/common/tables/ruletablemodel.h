#pragma once

#include "core/base/inputerror.h"
#include "core/base/tables/rules.h"

#include <QAbstractTableModel>

namespace scoutmaster {

const Table &standardVersionOf(const Table &table);
/// "published", "house rule" or "changed".
QString markOf(const Table &table);
QString rowName(const Table &table, const TableRow &row);
QString cellText(const Table &table, const TableRow &row, int column);

/// One table, with each row's chance and source. It keeps whatever is typed, even if that will not do.
class RuleTableModel : public QAbstractTableModel
{
    Q_OBJECT
public:
    RuleTableModel(bool editable, QObject *parent);

    void setTable(const Table &table);
    const Table &table() const { return m_table; }
    /// Why the reader of table files would refuse it. Empty if it would not.
    const QString &fault() const { return m_fault; }
    void addBandAfter(int row);
    void removeBand(int row);

    int rowCount(const QModelIndex & = {}) const override { return countOf(m_table.rows); }
    int columnCount(const QModelIndex & = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role = Qt::DisplayRole) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role = Qt::EditRole) override;

signals:
    void edited();

private:
    void check();
    void refuse(const InputError &error);
    QVariant cellData(const TableRow &row, int column, int role) const;
    QVariant chanceData(int row, int role) const;
    QVariant sourceData(const TableRow &row, int role) const;

    bool m_editable;
    bool m_rolled = false;
    Table m_table;
    std::vector<double> m_chances;
    QString m_fault;
    std::vector<int> m_faultyRows;
};

} // namespace scoutmaster
