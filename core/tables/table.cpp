#include "core/tables/table.h"

#include <stdexcept>

namespace scoutmaster {

const TableRow &Table::band(int total) const
{
    for (const TableRow &candidate : rows)
        if (total <= candidate.band.most)
            return candidate;
    return rows.back();
}

const TableRow &Table::row(std::string_view rowName) const
{
    for (const TableRow &candidate : rows)
        if (candidate.name == rowName)
            return candidate;
    throw std::logic_error("table " + name + " has no row " + std::string(rowName));
}

int Table::cell(const TableRow &row, std::string_view column) const
{
    for (std::size_t i = 0; i < columns.size(); ++i)
        if (columns[i].name == column)
            return row.cells[i];
    throw std::logic_error("table " + name + " has no column " + std::string(column));
}

} // namespace scoutmaster
