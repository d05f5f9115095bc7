#include "core/base/tables/table.h"

#include <algorithm>
#include <stdexcept>

namespace scoutmaster {
namespace {

/// Forecasts look up millions of rows, and the first letter rules most of them out.
bool isNamed(std::string_view name, std::string_view wanted)
{
    return name.size() == wanted.size() && (name.empty() || name.front() == wanted.front()) && name == wanted;
}

} // namespace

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
        if (isNamed(candidate.name, rowName))
            return candidate;
    throw std::logic_error("table " + name + " has no row " + std::string(rowName));
}

int Table::cell(const TableRow &row, std::string_view column) const
{
    for (std::size_t i = 0; i < columns.size(); ++i)
        if (isNamed(columns[i].name, column))
            return row.cells[i];
    throw std::logic_error("table " + name + " has no column " + std::string(column));
}

const TableRow *Table::counterpartOf(const TableRow &other) const
{
    const auto found = std::ranges::find_if(rows, [&](const TableRow &own) {
        return shape == Shape::Bands ? own.band == other.band : own.name == other.name;
    });
    return found == rows.end() ? nullptr : &*found;
}

bool Table::holds(const TableRow &other) const
{
    const TableRow *own = counterpartOf(other);
    return own && own->cells == other.cells;
}

bool Table::hasRowsOf(const Table &other) const
{
    const auto within = [](const Table &part, const Table &whole) {
        return std::ranges::all_of(part.rows, [&](const TableRow &each) { return whole.holds(each); });
    };
    return rows.size() == other.rows.size() && within(other, *this) && within(*this, other);
}

} // namespace scoutmaster
