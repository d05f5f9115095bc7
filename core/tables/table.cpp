#include "core/tables/table.h"

#include <algorithm>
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

bool Table::holds(const TableRow &other) const
{
    return std::ranges::any_of(rows, [&](const TableRow &own) {
        return (shape == Shape::Bands ? own.band == other.band : own.name == other.name) && own.cells == other.cells;
    });
}

bool Table::hasRowsOf(const Table &other) const
{
    return rows.size() == other.rows.size()
           && std::ranges::all_of(other.rows, [this](const TableRow &each) { return holds(each); });
}

} // namespace scoutmaster
