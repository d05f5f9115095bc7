#include "ui/editors/rules/rulesdialog.h"

#include "core/storage/rulesfile.h"
#include "ui/common/art/theme.h"
#include "ui/common/tables/ruletableview.h"
#include "ui/common/widgets/celldelegate.h"
#include "ui/common/widgets/controls.h"
#include "ui/common/widgets/filechooser.h"
#include "ui/common/widgets/typing.h"
#include "ui/editors/rules/setpreview.h"
#include "ui/editors/rules/tablelist.h"

#include <QTableView>

namespace scoutmaster {

RulesDialog::RulesDialog(const GameStore &store, std::shared_ptr<const Rules> rules, QWidget *parent)
    : QDialog(parent),
      m_store(store),
      m_rules(std::move(rules)),
      m_draft(*m_rules),
      m_list(new TableList(m_draft)),
      m_view(new RuleTableView(true)),
      m_fault(plainLabel())
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("The rule tables"));
    m_fault->setObjectName("fault");
    m_fault->setMinimumHeight(2 * fontMetrics().height());
    m_list->setFixedWidth(320);

    auto *right = new QVBoxLayout;
    right->addWidget(m_view, 1);
    right->addWidget(m_fault);
    right->addLayout(tableButtons());
    auto *panes = new QHBoxLayout;
    panes->setSpacing(16);
    right->setSpacing(6);
    panes->addWidget(m_list);
    panes->addLayout(right, 1);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(panes, 1);
    layout->addSpacing(8);
    layout->addLayout(setButtons());
    // Enter belongs to the search and the cells, and must not shut the window.
    for (QPushButton *each : findChildren<QPushButton *>()) {
        each->setAutoDefault(false);
        each->setDefault(false);
    }

    connect(m_list, &TableList::chosen, this, &RulesDialog::showTable);
    connect(&m_view->model(), &RuleTableModel::edited, this, &RulesDialog::takeEdit);
    connect(m_view->grid().selectionModel(), &QItemSelectionModel::currentChanged, this, &RulesDialog::showState);
    // A button that is greyed out cannot take the focus, and so would never finish the cell.
    const auto *cells = m_view->findChild<CellDelegate *>();
    connect(cells, &CellDelegate::typingBegan, this, [this] {
        m_use->setEnabled(true);
        m_export->setEnabled(m_faults.empty());
    });
    connect(cells, &CellDelegate::closeEditor, this, &RulesDialog::showState);
    resize(1200, 680);
    showTable(m_shown);
}

QLayout *RulesDialog::tableButtons()
{
    m_addBand = button("add_band", tr("Add a row"), [this] {
        RuleTableModel &model = m_view->model();
        const QModelIndex current = m_view->grid().currentIndex();
        const int after = current.isValid() ? current.row() : model.rowCount() - 1;
        model.addBandAfter(after);
        m_view->grid().setFocus();
        m_view->grid().setCurrentIndex(model.index(after + 1, 0));
        m_view->grid().edit(model.index(after + 1, 0));
    });
    m_removeBand = button("remove_band", tr("Remove the row"),
                          [this] { m_view->model().removeBand(m_view->grid().currentIndex().row()); });
    m_reset = button("reset", tr("Reset this table"), [this] {
        m_view->showTable((*standardRules())[m_shown]);
        takeEdit();
    });
    auto *row = new QHBoxLayout;
    row->addWidget(m_addBand);
    row->addWidget(m_removeBand);
    row->addStretch();
    row->addWidget(m_reset);
    return row;
}

QLayout *RulesDialog::setButtons()
{
    const QString filter = tr("Rule tables (*.toml)");
    QPushButton *importing = button("import", tr("Import a set…"), [this, filter] {
        chooseFileToRead(this, tr("Import a set of tables"), filter, [this](const QString &path) { importSet(path); });
    });
    m_export = button("export", tr("Export my changes…"), [this, filter] {
        if (!finishTyping(*this))
            return;
        chooseFileToWrite(this, tr("Export the changed tables"), filter, tr("house-rules.toml"),
                          [this](const QString &path) { exportSet(path); });
    });
    m_resetAll = button("reset_all", tr("Reset all"), [this] {
        confirm(this, tr("Put every table back to the standard?"), tr("Reset all"),
                [this] { replaceDraft(*standardRules()); });
    });
    m_cancel = button("cancel", {}, [this] { reject(); });
    m_use = mainButton("main", tr("Use these tables"), [this] { accept(); });
    auto *row = new QHBoxLayout;
    for (QPushButton *each : {importing, m_export, m_resetAll})
        row->addWidget(each);
    row->addStretch();
    row->addWidget(m_cancel);
    row->addWidget(m_use);
    return row;
}

void RulesDialog::showTable(TableId id)
{
    m_shown = id;
    m_list->select(id);
    m_view->showTable(m_draft[id]);
    showState();
}

void RulesDialog::takeEdit()
{
    m_draft.tables[static_cast<std::size_t>(m_shown)] = m_view->model().table();
    m_faults.erase(m_shown);
    if (!m_view->model().fault().isEmpty())
        m_faults[m_shown] = m_view->model().fault();
    showState();
}

void RulesDialog::replaceDraft(const Rules &rules)
{
    for (const TableId id : tablesThatDiffer(rules, m_draft))
        m_faults.erase(id);
    m_draft = rules;
    showTable(m_shown);
}

void RulesDialog::showState()
{
    m_list->showMarks(m_faults);
    QPalette colours = palette();
    colours.setColor(QPalette::WindowText,
                     m_faults.empty() ? palette().color(QPalette::PlaceholderText) : faultColour());
    m_fault->setPalette(colours);
    m_fault->setText(m_faults.empty()             ? tr("To change a cell, double-click it or start typing.")
                     : m_faults.contains(m_shown) ? m_faults[m_shown]
                                                  : m_faults.begin()->second);

    const Table &table = m_draft[m_shown];
    const bool changed = !tablesThatDiffer(m_draft, *standardRules()).empty();
    const bool edited = !tablesThatDiffer(m_draft, *m_rules).empty();
    m_addBand->setVisible(table.shape == Shape::Bands);
    m_removeBand->setVisible(table.shape == Shape::Bands);
    m_removeBand->setEnabled(m_view->grid().currentIndex().isValid() && table.rows.size() > 1);
    m_reset->setEnabled(!table.hasRowsOf(standardVersionOf(table)));
    m_resetAll->setEnabled(changed);
    m_export->setEnabled(changed && m_faults.empty());
    m_use->setEnabled(edited);
    m_cancel->setText(edited ? tr("Cancel") : tr("Close"));
}

std::shared_ptr<const Rules> RulesDialog::draftAsRead() const
{
    return layOver(m_rules, changesText(m_draft, *m_rules));
}

void RulesDialog::importSet(const QString &path)
{
    auto *preview = new SetPreview(m_draft, *m_store.tables(path), this);
    connect(preview, &QDialog::accepted, this, [this, preview] {
        const std::vector<TableId> changing = tablesThatDiffer(preview->rules(), m_draft);
        replaceDraft(preview->rules());
        showTable(changing.front());
    });
    preview->open();
}

void RulesDialog::exportSet(const QString &path) const
{
    m_store.write(path, "format = " + QByteArray::number(tablesFormat) + "\n\n"
                            + QByteArray::fromStdString(changesText(*draftAsRead(), *standardRules())));
}

void RulesDialog::accept()
{
    if (!finishTyping(*this))
        return;
    if (!m_faults.empty()) {
        showTable(m_faults.begin()->first);
        showMessage(this, windowTitle(), m_faults.begin()->second);
        return;
    }
    m_rules = draftAsRead();
    QDialog::accept();
}

void RulesDialog::reject()
{
    if (finishTyping(*this) && tablesThatDiffer(m_draft, *m_rules).empty())
        QDialog::reject();
    else
        confirm(this, tr("Close the tables, and lose the changes that you have just made?"), tr("Lose the changes"),
                [this] { QDialog::reject(); });
}

} // namespace scoutmaster
