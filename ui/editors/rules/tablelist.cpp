#include "ui/editors/rules/tablelist.h"

#include "ui/common/art/theme.h"
#include "ui/common/tables/ruletablemodel.h"
#include "ui/common/tables/tablenotes.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QTreeWidget>

namespace scoutmaster {
namespace {

/// Empty unless a group begins with this table.
QString groupFrom(TableId id)
{
    switch (id) {
    case TableId::Terrain: return TableList::tr("The campaign");
    case TableId::EnemyCommitment: return TableList::tr("Armies in contact");
    case TableId::Troops: return TableList::tr("Troops");
    case TableId::Command: return TableList::tr("The battle");
    case TableId::Exploration: return TableList::tr("The encounter");
    case TableId::Valley: return TableList::tr("Kerriman's Valley");
    case TableId::Weather: return TableList::tr("The war");
    case TableId::Formations: return TableList::tr("Regiments and ground");
    case TableId::Strongholds: return TableList::tr("Sieges");
    case TableId::Winter: return TableList::tr("Invasion and winter");
    case TableId::CorpsOrders: return TableList::tr("Your table");
    case TableId::OfficerTraits: return TableList::tr("The story");
    case TableId::Approach: return TableList::tr("The fog");
    case TableId::Generals: return TableList::tr("Two generals");
    default: return {};
    }
}

QString searchedText(TableId id, const Table &table)
{
    QStringList words{term(id), markOf(table), tableNote(id)};
    for (const TableColumn &column : table.columns)
        words << headingText(column.name);
    for (const TableRow &row : table.rows)
        words << rowName(table, row);
    for (const std::string &word : table.words)
        words << term(table.family, word);
    return words.join('\n');
}

} // namespace

TableList::TableList(const Rules &rules)
    : m_rules(rules),
      m_search(new QLineEdit),
      m_nothing(plainLabel(tr("No table mentions that."))),
      m_tree(new QTreeWidget)
{
    m_search->setObjectName("search");
    m_search->setPlaceholderText(tr("Search: winter, pikes, changed…"));
    m_search->setAccessibleName(tr("Search the tables"));
    m_search->setClearButtonEnabled(true);
    m_tree->setAccessibleName(tr("Tables"));
    m_tree->setColumnCount(2);
    m_tree->setHeaderHidden(true);
    m_tree->setRootIsDecorated(false);
    m_tree->setItemsExpandable(false);
    m_tree->setIndentation(10);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_tree->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    QTreeWidgetItem *group = nullptr;
    for (const TableId id : allOf<TableId>()) {
        if (const QString title = groupFrom(id); !title.isEmpty()) {
            group = new QTreeWidgetItem(m_tree, {title});
            group->setFlags(Qt::ItemIsEnabled);
            group->setFont(0, periodFont(17, true));
            group->setSizeHint(0, {0, 30});
        }
        m_items[id] = new QTreeWidgetItem(group, {term(id)});
        m_items[id]->setData(0, Qt::UserRole, static_cast<int>(id));
        m_items[id]->setSizeHint(0, {0, fontMetrics().height() + 6});
    }
    m_tree->expandAll();

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_search);
    layout->addWidget(m_nothing);
    layout->addWidget(m_tree);
    m_nothing->hide();
    connect(m_search, &QLineEdit::textChanged, this, &TableList::search);
    connect(m_tree, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem *item) {
        if (item && item->parent())
            emit chosen(static_cast<TableId>(item->data(0, Qt::UserRole).toInt()));
    });
}

void TableList::select(TableId id)
{
    const QSignalBlocker quiet(this);
    if (m_items[id]->isHidden())
        m_search->clear();
    m_tree->setCurrentItem(m_items[id]);
}

void TableList::showMarks(const std::map<TableId, QString> &faults)
{
    for (const auto &[id, item] : m_items) {
        const Table &table = m_rules[id];
        item->setText(1, faults.contains(id) ? tr("will not do") : markOf(table));
        item->setForeground(1, faults.contains(id)                         ? faultColour()
                               : table.hasRowsOf(standardVersionOf(table)) ? palette().color(QPalette::PlaceholderText)
                                                                           : changeColour());
    }
}

void TableList::search()
{
    const QStringList wanted = m_search->text().split(' ', Qt::SkipEmptyParts);
    for (const auto &[id, item] : m_items)
        item->parent()->setHidden(true);
    QTreeWidgetItem *first = nullptr;
    for (const auto &[id, item] : m_items) {
        const QString text = searchedText(id, m_rules[id]);
        const bool found =
            std::ranges::all_of(wanted, [&](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
        item->setHidden(!found);
        if (found) {
            item->parent()->setHidden(false);
            first = first ? first : item;
        }
    }
    m_nothing->setVisible(!first);
    const QTreeWidgetItem *current = m_tree->currentItem();
    if (first && (!current || current->isHidden()))
        m_tree->setCurrentItem(first);
}

} // namespace scoutmaster
