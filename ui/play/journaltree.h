#pragma once

#include <QTreeView>

namespace scoutmaster {

/// The journal's lines. Long ones wrap, a click opens their dice, and the latest stays in view.
class JournalTree : public QTreeView
{
    Q_OBJECT
public:
    explicit JournalTree(QAbstractItemModel *lines);

protected:
    void resizeEvent(QResizeEvent *event) override;
};

} // namespace scoutmaster
