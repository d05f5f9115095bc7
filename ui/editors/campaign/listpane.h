#pragma once

#include "ui/editors/campaign/scenariodocument.h"

#include <QBoxLayout>
#include <QListWidget>

namespace scoutmaster {

/// A list of armies, hosts, generals or events, with buttons under it.
class ListPane : public QWidget
{
    Q_OBJECT
public:
    ListPane(ScenarioDocument &document, const QString &name, const QString &title, std::function<QStringList()> lines);

    /// Negative only when the list is empty.
    int index() const;
    void setIndex(int index) { m_list->setCurrentRow(index); }
    void addButton(const QString &name, const QString &text, const std::function<bool()> &allowed,
                   const std::function<void()> &action);

    /// For when its lines have changed without the document.
    void refresh();

signals:
    void indexChanged();

private:
    ScenarioDocument &m_document;
    std::function<QStringList()> m_lines;
    QListWidget *m_list;
    QBoxLayout *m_buttons;
};

} // namespace scoutmaster
