#include "ui/editors/rules/setpreview.h"

#include "core/storage/rulesfile.h"
#include "ui/common/art/theme.h"
#include "ui/common/tables/ruletablemodel.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QTreeWidget>

namespace scoutmaster {
namespace {

/// The cells of `row` that are not as in `other`.
QString cellsThatDiffer(const Table &table, const TableRow *row, const TableRow *other)
{
    if (!row)
        return SetPreview::tr("no such row");
    QStringList cells;
    for (int column = 0; column < countOf(table.columns); ++column)
        if (!other || other->cells[column] != row->cells[column])
            cells << (table.columns.size() == 1 ? QString() : headingText(table.columns[column].name) + ' ')
                         + cellText(table, *row, column);
    return cells.join(", ");
}

void listChanges(QTreeWidgetItem *under, const Table &now, const Table &then)
{
    const auto add = [&](const TableRow *before, const TableRow *after, const TableRow &either) {
        new QTreeWidgetItem(under, {capitalised(rowName(now, either)), cellsThatDiffer(now, before, after),
                                    cellsThatDiffer(then, after, before)});
    };
    for (const TableRow &row : now.rows)
        if (!then.holds(row))
            add(&row, then.counterpartOf(row), row);
    for (const TableRow &row : then.rows)
        if (!now.counterpartOf(row))
            add(nullptr, &row, row);
}

} // namespace

SetPreview::SetPreview(Rules present, Rules imported, QWidget *parent)
    : QDialog(parent),
      m_present(std::move(present)),
      m_imported(std::move(imported)),
      m_keep(new QCheckBox(tr("&Keep my changes to the tables that this set leaves standard"))),
      m_verdict(plainLabel()),
      m_changes(new QTreeWidget),
      m_take(mainButton("take", tr("Make these changes"), [this] { accept(); }))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Import a set of tables"));
    m_keep->setObjectName("keep");
    m_keep->setChecked(true);
    m_changes->setAccessibleName(tr("What will change"));
    m_changes->setHeaderLabels({tr("Table and row"), tr("Now"), tr("Will be")});
    m_changes->header()->setSectionResizeMode(QHeaderView::Stretch);
    connect(m_keep, &QCheckBox::toggled, this, &SetPreview::showChanges);

    auto *buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(button("cancel", tr("Cancel"), [this] { reject(); }));
    buttons->addWidget(m_take);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(headingLabel(windowTitle()));
    layout->addWidget(m_verdict);
    layout->addWidget(m_changes, 1);
    layout->addWidget(m_keep);
    layout->addLayout(buttons);
    m_keep->setHidden(tablesThatDiffer(rules(), m_imported).empty());
    resize(780, 460);
    showChanges();
}

Rules SetPreview::rules() const
{
    Rules merged = m_keep->isChecked() ? m_present : m_imported;
    for (const TableId id : tablesThatDiffer(m_imported, *standardRules()))
        merged.tables[static_cast<std::size_t>(id)] = m_imported[id];
    return merged;
}

void SetPreview::showChanges()
{
    const Rules then = rules();
    const std::vector<TableId> changing = tablesThatDiffer(m_present, then);
    m_changes->clear();
    for (const TableId id : changing) {
        auto *item = new QTreeWidgetItem(m_changes, {term(id)});
        item->setFont(0, periodFont(16, true));
        listChanges(item, m_present[id], then[id]);
    }
    m_changes->expandAll();
    m_verdict->setText(changing.empty() ? tr("This set would change nothing.") : tr("These rows will change."));
    m_take->setEnabled(!changing.empty());
}

} // namespace scoutmaster
