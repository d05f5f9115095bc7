#include "ui/parts/celldelegate.h"

#include "ui/parts/theme.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QPainter>
#include <QSpinBox>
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
        auto *spin = new QSpinBox(parent);
        spin->setRange(index.data(Least).toInt(), index.data(Most).toInt());
        spin->setAlignment(Qt::AlignRight);
        editor = spin;
    } else {
        editor = new QLineEdit(parent);
    }
    editor->setAccessibleName(index.model()->headerData(index.column(), Qt::Horizontal).toString());
    return editor;
}

void CellDelegate::setEditorData(QWidget *editor, const QModelIndex &index) const
{
    if (auto *list = qobject_cast<QComboBox *>(editor))
        list->setCurrentIndex(index.data(Qt::EditRole).toInt());
    else
        QStyledItemDelegate::setEditorData(editor, index);
}

void CellDelegate::setModelData(QWidget *editor, QAbstractItemModel *model, const QModelIndex &index) const
{
    if (auto *list = qobject_cast<QComboBox *>(editor))
        model->setData(index, list->currentIndex());
    else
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
