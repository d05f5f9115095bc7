#pragma once

#include "core/base/dice/roll.h"

#include <string>
#include <vector>

namespace scoutmaster {

enum class Source { Published, House };
constexpr auto wordsOf(Source)
{
    return words("source", "published", "house");
}

/// Bands are looked up by a number; a grid by the name of its row. A list is a grid of one column.
enum class Shape { Bands, Grid };
constexpr auto wordsOf(Shape)
{
    return words("shape", "bands", "grid");
}

struct Bounds {
    int least = 0;
    int most = 0;

    bool operator==(const Bounds &) const = default;
};

struct TableRow {
    std::string name; ///< Of a band, as written: "7", "2-3", "5 or more".
    Bounds band;
    Source source = Source::House;
    std::vector<int> cells;
    std::vector<Bounds> bounds; ///< What each cell may be changed to.
};

struct TableColumn {
    std::string name;
    bool holdsWords = false; ///< Its cells are then positions in Table::words.
};

struct Table {
    /// Totals beyond the table take its ends.
    const TableRow &band(int total) const;
    /// Asking for a name that the table lacks is a fault in the program: std::logic_error.
    const TableRow &row(std::string_view rowName) const;
    int cell(const TableRow &row, std::string_view column) const;
    int cell(std::string_view rowName, std::string_view column) const { return cell(row(rowName), column); }

    /// Its row of the same name or, for a band, of the same span however that is written. May be nullptr.
    const TableRow *counterpartOf(const TableRow &other) const;
    /// Whether it has this row, with these cells.
    bool holds(const TableRow &other) const;
    bool hasRowsOf(const Table &other) const;

    /// Empty for a word such as "none" that the enum lacks.
    template <Named Enum>
    std::optional<Enum> word(const TableRow &row, std::string_view column) const
    {
        return named<Enum>(words[cell(row, column)]);
    }

    std::string name;
    Shape shape = Shape::Grid;
    Source source = Source::House;
    std::optional<Dice> dice;
    std::string heading; ///< Of the first column, which names the rows.
    std::vector<TableColumn> columns;
    std::vector<TableRow> rows;
    std::string family; ///< Under which its words are translated.
    std::vector<std::string> words;
};

} // namespace scoutmaster
