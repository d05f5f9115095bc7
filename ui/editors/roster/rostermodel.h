#pragma once

#include "core/army/regiment.h"

#include <QAbstractTableModel>

namespace scoutmaster {

/// "8 regiments, 6,150 men"
QString armySizeText(const Regiments &regiments);

/// A row for each regiment. It takes no value that a roster file could not hold.
class RosterModel : public QAbstractTableModel
{
    Q_OBJECT
public:
    enum Column {
        NameColumn,
        TypeColumn,
        MenColumn,
        GradeColumn,
        QualityColumn,
        CorpsColumn,
        FormationColumn,
        PikesColumn,
        ColonelColumn,
        TraitsColumn,
        NotesColumn,
        ColumnCount
    };

    using QAbstractTableModel::QAbstractTableModel;

    const Regiments &regiments() const { return m_regiments; }
    void setRegiments(const Regiments &regiments);

    int rowCount(const QModelIndex & = {}) const override { return countOf(m_regiments); }
    int columnCount(const QModelIndex & = {}) const override { return ColumnCount; }
    QVariant headerData(int section, Qt::Orientation orientation, int role = Qt::DisplayRole) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role = Qt::EditRole) override;

signals:
    void refused(const QString &why);

private:
    Regiments m_regiments;
};

} // namespace scoutmaster
