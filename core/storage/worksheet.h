// A table's cells, from a workbook or from text, before any meaning is given to them.
#pragma once

#include "core/base/inputerror.h"

#include <optional>
#include <set>
#include <string>
#include <vector>

namespace scoutmaster {

enum class CellKind {
    Text,    ///< As a person would type it. So are dates, percentages and truths, which count nothing.
    Number,  ///< Written as C writes it, so a point never parts thousands.
    Error,   ///< What a formula gave, such as #DIV/0!
    Unsaved, ///< A formula that no spreadsheet has worked out.
};

struct SheetCell {
    std::string text; ///< Trimmed, and on one line.
    CellKind kind = CellKind::Text;
    bool fromAbove = false; ///< It is merged with the cell above, and has its value.
    bool wide = false;      ///< It is merged with the cell on its right, which is empty.
};

struct SheetRow {
    int line = 0;
    std::vector<SheetCell> cells{};
    bool hidden = false;

    /// An empty one, beyond the last.
    const SheetCell &at(std::size_t position) const;
    /// How many cells are not empty.
    int filled() const;
};

struct Worksheet {
    std::string name{};
    /// A text file has this and no rows, for its separator is known only by its headings.
    std::string csv{};
    std::vector<SheetRow> rows{}; ///< Those that have something in them.
    std::set<int> hiddenColumns{};
    bool hidden = false;
    std::optional<InputError> fault{}; ///< Why it has no rows. The workbook's other sheets can still be read.
};

SheetCell typedCell(std::string_view text);
SheetCell numberCell(double number);
/// A number cell's own, or the whole number that was typed.
std::optional<double> numberIn(const SheetCell &cell);

} // namespace scoutmaster
