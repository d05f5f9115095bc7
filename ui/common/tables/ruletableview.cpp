#include "ui/common/tables/ruletableview.h"

#include "ui/common/tables/tablenotes.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/celldelegate.h"
#include "ui/common/widgets/controls.h"

#include <QHeaderView>
#include <QTableView>

namespace scoutmaster {

RuleTableView::RuleTableView(bool editable)
    : m_model(new RuleTableModel(editable, this)),
      m_title(headingLabel({}, 24)),
      m_source(plainLabel()),
      m_note(plainLabel()),
      m_grid(new QTableView)
{
    m_source->setObjectName("source");
    m_source->setForegroundRole(QPalette::PlaceholderText);
    m_grid->setObjectName("grid");
    m_grid->setModel(m_model);
    new CellDelegate(m_grid);
    m_grid->setSelectionMode(QAbstractItemView::SingleSelection);
    m_grid->setSelectionBehavior(editable ? QAbstractItemView::SelectItems : QAbstractItemView::SelectRows);
    m_grid->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    if (!editable)
        m_grid->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_title);
    layout->addWidget(m_source);
    layout->addWidget(m_note);
    layout->addWidget(m_grid, 1);
    connect(m_model, &RuleTableModel::edited, this, &RuleTableView::describe);
}

void RuleTableView::showTable(const Table &table)
{
    m_model->setTable(table);
    describe();
}

void RuleTableView::describe()
{
    const Table &table = m_model->table();
    const bool published = table.source == Source::Published;
    m_title->setText(term("table", table.name));
    m_grid->setAccessibleName(m_title->text());
    if (!table.hasRowsOf(standardVersionOf(table)))
        m_source->setText(published ? tr("A published table, changed where marked.")
                                    : tr("A house table, changed where marked."));
    else
        m_source->setText(published ? tr("A published table, except where marked.")
                                    : tr("A house table: these numbers are Scoutmaster's, except where marked."));
    m_note->setText(tableNote(named<TableId>(table.name).value()));
    m_note->setHidden(m_note->text().isEmpty());
    fitColumns();
}

void RuleTableView::fitColumns()
{
    // A table of few columns has room to breathe, and one of many must fit.
    const int columns = m_model->columnCount();
    m_grid->horizontalHeader()->setStretchLastSection(false);
    m_grid->horizontalHeader()->setMinimumSectionSize(columns <= 5 ? 130 : 56);
    m_grid->resizeColumnsToContents();
    m_grid->horizontalHeader()->setStretchLastSection(true);
}

} // namespace scoutmaster
