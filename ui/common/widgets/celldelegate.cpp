#include "ui/common/widgets/celldelegate.h"

#include "ui/common/art/theme.h"
#include "ui/common/widgets/numberfield.h"

#include <QComboBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QTableView>

namespace scoutmaster {

CellDelegate::CellDelegate(QTableView *view) : QStyledItemDelegate(view)
{
    view->setItemDelegate(this);
    view->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::SelectedClicked
                          | QAbstractItemView::EditKeyPressed | QAbstractItemView::AnyKeyPressed);
    view->setTabKeyNavigation(false);
    view->setAlternatingRowColors(true);
    view->setShowGrid(false);
    view->setWordWrap(false);
    view->verticalHeader()->hide();
    view->verticalHeader()->setDefaultSectionSize(view->fontMetrics().height() + 10);
    view->horizontalHeader()->setHighlightSections(false);
}

void CellDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    QStyledItemDelegate::paint(painter, option, index);
    if (const double share = index.data(Share).toDouble(); share > 0) {
        QRectF bar = option.rect.adjusted(2, 4, -2, -4);
        bar.setWidth(share * bar.width());
        painter->fillRect(bar, faded(option.palette.color(QPalette::Link), 70));
    }
}

QSize CellDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    // There are no grid lines, so space must part the columns.
    return QStyledItemDelegate::sizeHint(option, index) + QSize(10, 0);
}

QWidget *CellDelegate::createEditor(QWidget *parent, const QStyleOptionViewItem &, const QModelIndex &index) const
{
    QWidget *editor = nullptr;
    if (const QVariant choices = index.data(Choices); choices.isValid()) {
        auto *list = new QComboBox(parent);
        list->addItems(choices.toStringList());
        list->setMaxVisibleItems(20);
        connect(list, &QComboBox::activated, this,
                [this, list] { emit const_cast<CellDelegate *>(this)->commitData(list); });
        editor = list;
    } else if (index.data(Most).isValid()) {
        auto *field = new NumberField({index.data(Least).toInt(), index.data(Most).toInt()}, 0, parent);
        field->setAlignment(Qt::AlignRight);
        editor = field;
    } else {
        editor = new QLineEdit(parent);
    }
    editor->setAccessibleName(index.model()->headerData(index.column(), Qt::Horizontal).toString());
    m_editor = editor;
    emit typingBegan();
    return editor;
}

bool CellDelegate::finish()
{
    if (!m_editor || !m_editor->isVisible())
        return true;
    if (auto *field = qobject_cast<NumberField *>(m_editor); field && !field->finish())
        return false;
    emit commitData(m_editor);
    emit closeEditor(m_editor);
    return true;
}

bool CellDelegate::eventFilter(QObject *editor, QEvent *event)
{
    // A number that will not do stays open in its cell, until it is put right or Escape is pressed.
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    const bool leaving = event->type() == QEvent::FocusOut || key == Qt::Key_Return || key == Qt::Key_Enter
                         || key == Qt::Key_Tab || key == Qt::Key_Backtab;
    if (auto *field = qobject_cast<NumberField *>(editor); field && leaving && !field->fault().isEmpty()) {
        if (key != 0) {
            field->finish();
            field->selectAll();
        }
        return key != 0;
    }
    return QStyledItemDelegate::eventFilter(editor, event);
}

void CellDelegate::setEditorData(QWidget *editor, const QModelIndex &index) const
{
    if (auto *list = qobject_cast<QComboBox *>(editor))
        list->setCurrentIndex(index.data(Qt::EditRole).toInt());
    else
        QStyledItemDelegate::setEditorData(editor, index);
    if (auto *field = qobject_cast<NumberField *>(editor))
        field->selectAll();
}

void CellDelegate::setModelData(QWidget *editor, QAbstractItemModel *model, const QModelIndex &index) const
{
    if (auto *list = qobject_cast<QComboBox *>(editor))
        model->setData(index, list->currentIndex());
    else if (auto *field = qobject_cast<NumberField *>(editor); !field || field->finish())
        QStyledItemDelegate::setModelData(editor, model, index);
}

void CellDelegate::updateEditorGeometry(QWidget *editor, const QStyleOptionViewItem &option, const QModelIndex &) const
{
    QRect place = option.rect;
    place.setWidth(std::max(place.width(), editor->minimumSizeHint().width()));
    place.moveRight(std::min(place.right(), editor->parentWidget()->width() - 1));
    editor->setGeometry(place);
}

} // namespace scoutmaster
