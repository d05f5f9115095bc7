#include "core/storage/imports/workbookbuilder.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/storage/imports/package.h"

#include <charconv>
#include <ranges>
#include <utf8proc.h>

namespace scoutmaster {

namespace {

constexpr int mostSheets = 250;
constexpr std::size_t mostCellsInSheet = 200'000;
constexpr std::size_t mostCellsInBook = 1'000'000;

InputError hugeWorkbook()
{
    return InputError(
        Phrase("A workbook may have {most} sheets and {limit} cells at most. Copy and paste the roster's cells."),
        {{"most", mostSheets}, {"limit", static_cast<int>(mostCellsInBook)}});
}

/// The XML parser lets any bytes through.
void checkUnicode(std::string_view text)
{
    if (utf8proc_decompose(reinterpret_cast<const utf8proc_uint8_t *>(text.data()), std::ssize(text), nullptr, 0,
                           UTF8PROC_STABLE)
        < 0)
        throw damagedWorkbook();
}

} // namespace

auto WorkbookBuilder::rowsIn(int top, int bottom)
{
    return std::ranges::subrange(m_rows.lower_bound(top), m_rows.lower_bound(std::max(top, bottom)));
}

void WorkbookBuilder::beginSheet(std::string_view name, bool hidden)
{
    endSheet();
    if (countOf(m_sheets) == mostSheets)
        throw hugeWorkbook();
    checkUnicode(name);
    m_sheets.push_back({.name = typedCell(name).text, .hidden = hidden});
}

void WorkbookBuilder::fill(const CellRange &range, const SheetCell &cell)
{
    if (cell.text.empty() || range.left >= range.right || range.top >= range.bottom || m_sheets.back().fault)
        return;
    checkUnicode(cell.text);
    for (int row = range.top; row < range.bottom && !m_sheets.back().fault; ++row)
        for (int column = range.left; column < range.right && !m_sheets.back().fault; ++column)
            put(row, column, cell);
}

void WorkbookBuilder::merge(const CellRange &range)
{
    if (range.top < range.bottom && range.left < range.right && range.left < limits::rosterColumns)
        m_merges.push_back(range);
}

void WorkbookBuilder::hideRows(int top, int bottom)
{
    for (auto &[index, row] : rowsIn(top, bottom))
        row.hidden = true;
}

void WorkbookBuilder::hideColumns(int left, int right)
{
    for (int column = left; column < std::min(right, limits::rosterColumns); ++column) {
        spend(1);
        m_sheets.back().hiddenColumns.insert(column);
    }
}

std::vector<Worksheet> WorkbookBuilder::finish()
{
    endSheet();
    std::erase_if(m_sheets, [](const Worksheet &sheet) { return sheet.rows.empty() && !sheet.fault; });
    if (m_sheets.empty())
        throw InputError(Phrase("The workbook is empty."));
    return std::move(m_sheets);
}

void WorkbookBuilder::endSheet()
{
    spreadMerges();
    for (auto &[index, row] : m_rows)
        if (!m_sheets.back().fault)
            m_sheets.back().rows.push_back(std::move(row));
    m_rows.clear();
    m_merges.clear();
    m_sheetBytes = m_sheetCells = 0;
}

void WorkbookBuilder::spreadMerges()
{
    // What a merged cell covers may still be in the file, but nobody sees it.
    for (const CellRange &range : m_merges) {
        for (auto &[index, row] : rowsIn(range.top, range.bottom)) {
            spend(1);
            const int right = std::min(range.right, countOf(row.cells));
            for (int column = range.left + (index == range.top ? 1 : 0); column < right; ++column) {
                spend(1);
                row.cells[column] = {};
            }
        }
    }
    // A row with nothing of its own is only a gap, whatever is merged across it.
    std::erase_if(m_rows, [](const auto &each) { return each.second.filled() == 0; });
    for (const CellRange &range : m_merges) {
        if (!m_rows.contains(range.top) || m_sheets.back().fault)
            continue;
        SheetCell cell = m_rows.at(range.top).at(range.left);
        if (cell.text.empty())
            continue;
        cell.wide = range.right > range.left + 1;
        for (const auto &[index, row] : rowsIn(range.top, range.bottom)) {
            cell.fromAbove = index > range.top;
            put(index, range.left, cell);
        }
    }
}

void WorkbookBuilder::put(int row, int column, const SheetCell &cell)
{
    if (m_sheets.back().fault)
        return;
    SheetRow &into = m_rows.try_emplace(row, SheetRow{row + 1}).first->second;
    const int added = std::clamp(column + 1 - countOf(into.cells), 1, limits::rosterColumns);
    spend(added);
    m_sheetCells += added;
    m_sheetBytes += cell.text.size();
    m_bookBytes += cell.text.size();
    if (column >= limits::rosterColumns || countOf(m_rows) > limits::workbookRows || m_sheetCells > mostCellsInSheet
        || m_sheetBytes > limits::rosterBytes || m_bookBytes > limits::unpackedBytes) {
        refuseSheet();
        return;
    }
    into.cells.resize(std::max(countOf(into.cells), column + 1));
    into.cells[column] = cell;
}

void WorkbookBuilder::spend(std::size_t cells)
{
    m_bookCells += cells;
    if (m_bookCells > mostCellsInBook)
        throw hugeWorkbook();
}

void WorkbookBuilder::refuseSheet()
{
    m_sheets.back().fault = InputError(
        Phrase(
            "The sheet is too large. The limit is {rows_limit} rows, {columns_limit} columns, {most} cells and {limit} MB of text."),
        {{"rows_limit", limits::workbookRows},
         {"columns_limit", limits::rosterColumns},
         {"most", static_cast<int>(mostCellsInSheet)},
         {"limit", static_cast<int>(limits::rosterBytes >> 20)}});
}

double savedNumber(std::string_view text)
{
    text = trimmed(text);
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size())
        throw damagedWorkbook();
    return number;
}

SheetCell percentCell(double share)
{
    return {numberCell(100 * share).text + '%'};
}

SheetCell truthCell(bool truth)
{
    return {truth ? "TRUE" : "FALSE"};
}

SheetCell unsavedCell(std::string_view formula)
{
    return {typedCell('=' + std::string(formula)).text, CellKind::Unsaved};
}

} // namespace scoutmaster
