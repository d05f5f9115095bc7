// Rows and cells, as spreadsheets save and copy them.
#pragma once

#include "core/storage/worksheet.h"

namespace scoutmaster {

struct CsvTable {
    std::vector<SheetRow> rows;
    int misquotedLine = 0; ///< Where the row begins at which reading stopped, or 0 if all was read.
};

/// On the clipboard, a spreadsheet quotes only a cell of several lines. Other quotation marks are the cell's own.
enum class Quoting { Csv, Clipboard };

/// Rows that have nothing in them are left out.
CsvTable csvRows(std::string_view text, char separator, Quoting quoting);

/// Quoted, and behind an apostrophe if a spreadsheet would take it for a formula, a number or a date.
std::string cellForText(std::string_view text);

/// A cell's text, without the apostrophe that cellForText() may have added.
std::string textInCell(std::string_view cell);

} // namespace scoutmaster
