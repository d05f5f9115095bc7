#include "ui/play/journaltree.h"

#include <QCache>
#include <QResizeEvent>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace scoutmaster {
namespace {

/// A tree wraps its text, but measures each row as if there were no end to its width.
class WrappingDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const auto &tree = *static_cast<const QTreeView *>(parent());
        QStyleOptionViewItem narrowed = option;
        narrowed.rect =
            tree.viewport()->rect().adjusted(tree.indentation() * (index.parent().isValid() ? 2 : 1), 0, 0, 0);
        initStyleOption(&narrowed, index);
        // The tree asks about the same rows many times over, and setting their text is the dear part.
        const QString key = narrowed.text + narrowed.font.key()
                            + QString::asprintf("/%d/%d", narrowed.rect.width(),
                                                narrowed.icon.isNull() ? 0 : narrowed.decorationSize.width());
        if (!m_sizes.contains(key))
            m_sizes.insert(key, new QSize(QStyledItemDelegate::sizeHint(narrowed, index)));
        return *m_sizes[key];
    }

private:
    mutable QCache<QString, QSize> m_sizes{500};
};

} // namespace

JournalTree::JournalTree(QAbstractItemModel *lines)
{
    setAccessibleName(tr("Journal"));
    setModel(lines);
    setItemDelegate(new WrappingDelegate(this));
    setWordWrap(true);
    setHeaderHidden(true);
    setExpandsOnDoubleClick(false);
    setMinimumHeight(50);
    // A bar that came and went would change the width, and so the height that called for it.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QTreeView::clicked, this,
            [this](const QModelIndex &index) { setExpanded(index, !isExpanded(index)); });
    connect(this, &QTreeView::expanded, this, [this](const QModelIndex &entry) {
        scrollTo(model()->index(model()->rowCount(entry) - 1, 0, entry));
        scrollTo(entry);
    });
    connect(lines, &QAbstractItemModel::rowsInserted, this, &QTreeView::scrollToBottom, Qt::QueuedConnection);
    QMetaObject::invokeMethod(this, &QTreeView::scrollToBottom, Qt::QueuedConnection);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, [this, bottom = 0](int, int newBottom) mutable {
        if (verticalScrollBar()->value() >= std::exchange(bottom, newBottom) && !hasFocus())
            verticalScrollBar()->setValue(newBottom);
    });
}

void JournalTree::resizeEvent(QResizeEvent *event)
{
    QTreeView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        scheduleDelayedItemsLayout();
}

} // namespace scoutmaster
