#pragma once

#include "core/base/tables/table.h"

#include <QDialog>

namespace scoutmaster {

/// One rule table, marked published or house, with a row picked out.
class TableDialog : public QDialog
{
    Q_OBJECT
public:
    TableDialog(const Table &table, std::string_view row, QWidget *parent);
};

} // namespace scoutmaster
