#include "ui/editors/campaign/listpane.h"

#include "ui/common/widgets/controls.h"

#include <QBoxLayout>

namespace scoutmaster {

ListPane::ListPane(ScenarioDocument &document, const QString &name, const QString &title,
                   std::function<QStringList()> lines)
    : m_document(document),
      m_lines(std::move(lines)),
      m_list(new QListWidget),
      m_buttons(new QHBoxLayout)
{
    m_list->setObjectName(name);
    m_list->setAccessibleName(title);
    m_list->setSpacing(2);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(headingLabel(title, 19));
    column->addWidget(m_list);
    column->addLayout(m_buttons);
    connect(&document, &ScenarioDocument::changed, this, &ListPane::refresh);
    connect(m_list, &QListWidget::currentRowChanged, this, [this] {
        m_document.endRun();
        emit indexChanged();
    });
}

int ListPane::index() const
{
    // By the document and not the widget, which may be a change behind.
    return std::min(std::max(0, m_list->currentRow()), countOf(m_lines()) - 1);
}

void ListPane::addButton(const QString &name, const QString &text, const std::function<bool()> &allowed,
                         const std::function<void()> &action)
{
    QPushButton *made = button(name, text, action);
    m_buttons->addWidget(made);
    const auto enable = [made, allowed] { made->setEnabled(allowed()); };
    connect(&m_document, &ScenarioDocument::changed, made, enable);
    connect(this, &ListPane::indexChanged, made, enable);
}

void ListPane::refresh()
{
    const QStringList lines = m_lines();
    const int row = index();
    const QSignalBlocker quiet(m_list);
    while (m_list->count() > lines.size())
        delete m_list->takeItem(m_list->count() - 1);
    while (m_list->count() < lines.size())
        m_list->addItem(QString());
    for (int i = 0; i < lines.size(); ++i)
        m_list->item(i)->setText(lines[i]);
    m_list->setCurrentRow(row);
}

} // namespace scoutmaster
