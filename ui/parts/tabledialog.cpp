#include "ui/parts/tabledialog.h"

#include "ui/parts/controls.h"
#include "ui/text/wording.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QTableWidget>

namespace scoutmaster {

TableDialog::TableDialog(const Table &table, std::string_view row, QWidget *parent) : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(term("table", table.name));
    QStringList headings{table.dice ? tr("%1D%2").arg(table.dice->count).arg(table.dice->sides)
                                    : headingText(table.heading)};
    for (const TableColumn &column : table.columns)
        headings << headingText(column.name);
    headings << tr("source");

    auto *grid = new QTableWidget(countOf(table.rows), headings.size());
    grid->setAccessibleName(windowTitle());
    grid->setHorizontalHeaderLabels(headings);
    grid->verticalHeader()->hide();
    grid->setEditTriggers(QAbstractItemView::NoEditTriggers);
    grid->setSelectionBehavior(QAbstractItemView::SelectRows);
    grid->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    for (int line = 0; line < countOf(table.rows); ++line) {
        const TableRow &each = table.rows[line];
        QStringList cells{headingText(each.name)};
        for (std::size_t i = 0; i < each.cells.size(); ++i)
            cells << (table.columns[i].holdsWords ? term(table.family, table.words[each.cells[i]])
                                                  : number(each.cells[i]));
        cells << term(each.source);
        for (int column = 0; column < cells.size(); ++column)
            grid->setItem(line, column, new QTableWidgetItem(cells[column]));
        if (each.name == row)
            grid->selectRow(line);
    }
    grid->resizeColumnsToContents();
    grid->resizeRowsToContents();
    grid->horizontalHeader()->setStretchLastSection(true);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(headingLabel(windowTitle()));
    layout->addWidget(plainLabel(table.source == Source::Published
                                     ? tr("A published table.")
                                     : tr("A house table: these numbers are Scoutmaster's, except where marked.")));
    layout->addWidget(grid);
    layout->addWidget(buttons);
}

} // namespace scoutmaster
