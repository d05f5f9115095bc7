#include "core/storage/csvrows.h"

#include "core/base/text.h"

#include <algorithm>
#include <csv.h>

namespace scoutmaster {
namespace {

struct CsvReading {
    std::vector<SheetRow> rows;
    SheetRow open;
};

bool opensCellOfSeveralLines(std::string_view line)
{
    return std::ranges::any_of(split(line, '\t'), [](std::string_view cell) {
        return cell.starts_with('"') && std::ranges::count(cell, '"') % 2 == 1;
    });
}

bool quotesAreText(std::string_view text, char separator, Quoting quoting)
{
    return quoting == Quoting::Clipboard && separator == '\t'
           && std::ranges::none_of(split(text, '\n'), opensCellOfSeveralLines);
}

bool needsApostrophe(std::string_view text)
{
    return !text.empty()
           && (text.find_first_of("=+-@'") == 0
               || text.find_first_not_of("0123456789.,:/-% ") == std::string_view::npos);
}

} // namespace

CsvTable csvRows(std::string_view text, char separator, Quoting quoting)
{
    const auto endCell = [](void *data, std::size_t size, void *into) {
        const std::string_view cell(static_cast<const char *>(data), size);
        static_cast<CsvReading *>(into)->open.cells.push_back(typedCell(cell));
    };
    const auto endRow = [](int, void *into) {
        CsvReading &table = *static_cast<CsvReading *>(into);
        if (table.open.filled() > 0)
            table.rows.push_back(table.open);
        table.open = {};
    };
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL | CSV_STRICT | CSV_STRICT_FINI);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_set_quote(&parser, quotesAreText(text, separator, quoting) ? 0 : CSV_QUOTE);
    csv_set_space_func(&parser, [](unsigned char letter) { return static_cast<int>(letter == ' '); });
    CsvReading table;
    bool sound = true;
    // A line at a time, so that each row knows where it began.
    int line = 1;
    for (std::size_t start = 0; sound && start < text.size(); ++line) {
        std::size_t end = std::min(text.find_first_of("\r\n", start), text.size() - 1) + 1;
        end += text.substr(end - 1).starts_with("\r\n") ? 1 : 0;
        table.open.line = table.open.line == 0 ? line : table.open.line;
        sound = csv_parse(&parser, text.data() + start, end - start, endCell, endRow, &table) == end - start;
        start = end;
    }
    sound = sound && csv_fini(&parser, endCell, endRow, &table) == 0;
    csv_free(&parser);
    return {std::move(table.rows), sound ? 0 : table.open.line};
}

std::string cellForText(std::string_view text)
{
    text = trimmed(text);
    const std::string guarded = (needsApostrophe(text) ? "'" : "") + std::string(text);
    std::string cell(csv_write(nullptr, 0, guarded.data(), guarded.size()), ' ');
    csv_write(cell.data(), cell.size(), guarded.data(), guarded.size());
    return cell;
}

std::string textInCell(std::string_view cell)
{
    if (cell.starts_with('\'') && needsApostrophe(cell.substr(1)))
        cell.remove_prefix(1);
    return std::string(cell);
}

} // namespace scoutmaster
