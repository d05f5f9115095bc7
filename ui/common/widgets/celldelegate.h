#pragma once

#include <QPointer>
#include <QStyledItemDelegate>

class QTableView;

namespace scoutmaster {

/// Edits a cell with a drop-down if it has choices, a number field if it has a range, and otherwise as text.
/// The cell's Qt::EditRole is the position of the choice, the number or the text. A share is drawn as a bar.
class CellDelegate : public QStyledItemDelegate
{
    Q_OBJECT
public:
    enum Role { Choices = Qt::UserRole, Least, Most, Share };

    /// Gives a table this delegate, and the look and keys that all editable tables share.
    explicit CellDelegate(QTableView *view);

    /// Takes in the cell that is being typed, if any. False if its number will not do.
    bool finish();

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    void setEditorData(QWidget *editor, const QModelIndex &index) const override;
    void setModelData(QWidget *editor, QAbstractItemModel *model, const QModelIndex &index) const override;
    void updateEditorGeometry(QWidget *editor, const QStyleOptionViewItem &option,
                              const QModelIndex &index) const override;

signals:
    void typingBegan() const;

protected:
    bool eventFilter(QObject *editor, QEvent *event) override;

private:
    mutable QPointer<QWidget> m_editor;
};

} // namespace scoutmaster
