#pragma once

#include "core/storage/worksheet.h"

#include <map>

namespace scoutmaster {

/// From the first row and column to just past the last, counted from 0.
struct CellRange {
    int top = 0;
    int left = 0;
    int bottom = 0;
    int right = 0;
};

/// Gathers a workbook's cells, a sheet at a time. A few bytes of a file can ask for a billion, so it counts what it
/// does. Throws InputError.
class WorkbookBuilder
{
public:
    void beginSheet(std::string_view name, bool hidden);
    void fill(const CellRange &range, const SheetCell &cell);
    void merge(const CellRange &range);
    /// After their cells have been filled.
    void hideRows(int top, int bottom);
    void hideColumns(int left, int right);
    std::vector<Worksheet> finish();

private:
    void endSheet();
    void spreadMerges();
    void put(int row, int column, const SheetCell &cell);
    void spend(std::size_t cells);
    void refuseSheet();
    auto rowsIn(int top, int bottom);

    std::vector<Worksheet> m_sheets;
    std::map<int, SheetRow> m_rows;
    std::vector<CellRange> m_merges;
    std::size_t m_sheetBytes = 0;
    std::size_t m_sheetCells = 0;
    std::size_t m_bookBytes = 0;
    std::size_t m_bookCells = 0;
};

/// From a number as XML writes it. Throws InputError if it is none.
double savedNumber(std::string_view text);
SheetCell percentCell(double share);
SheetCell truthCell(bool truth);
SheetCell unsavedCell(std::string_view formula);

} // namespace scoutmaster
