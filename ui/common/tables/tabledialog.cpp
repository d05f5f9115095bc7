#include "ui/common/tables/tabledialog.h"

#include "ui/common/tables/ruletableview.h"
#include "ui/common/text/wording.h"

#include <QDialogButtonBox>
#include <QTableView>
#include <QVBoxLayout>

namespace scoutmaster {

TableDialog::TableDialog(const Table &table, std::string_view row, QWidget *parent) : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(term("table", table.name));
    auto *view = new RuleTableView(false);
    view->showTable(table);
    if (const auto found = std::ranges::find(table.rows, row, &TableRow::name); found != table.rows.end())
        view->grid().selectRow(static_cast<int>(found - table.rows.begin()));

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(view, 1);
    layout->addWidget(buttons);
    resize(sizeHint());
}

} // namespace scoutmaster
