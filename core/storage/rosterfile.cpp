#include "core/storage/rosterfile.h"

#include "core/base/inputerror.h"
#include "core/base/limits.h"
#include "core/base/text.h"

#include <algorithm>
#include <csv.h>
#include <map>
#include <regex>

namespace scoutmaster {
namespace {

struct CsvRow {
    int line = 0;
    std::vector<std::string> cells;
};

struct CsvTable {
    std::vector<CsvRow> rows;
    CsvRow open{1, {}};
    int line = 1;
};

/// Rows that have nothing in them are left out.
std::vector<CsvRow> rowsOf(std::string_view text, char separator)
{
    const auto endCell = [](void *data, std::size_t size, void *into) {
        const std::string_view cell(static_cast<const char *>(data), size);
        static_cast<CsvTable *>(into)->open.cells.emplace_back(trimmed(cell));
    };
    const auto endRow = [](int, void *into) {
        CsvTable &table = *static_cast<CsvTable *>(into);
        if (std::ranges::any_of(table.open.cells, [](const std::string &cell) { return !cell.empty(); }))
            table.rows.push_back(table.open);
        table.open.cells.clear();
        table.open.line = 0;
    };
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_set_space_func(&parser, [](unsigned char letter) { return static_cast<int>(letter == ' '); });
    CsvTable table;
    // A line at a time, so that each row knows where it began.
    for (std::size_t start = 0; start < text.size(); ++table.line) {
        std::size_t end = std::min(text.find_first_of("\r\n", start), text.size() - 1) + 1;
        end += text.substr(end - 1).starts_with("\r\n") ? 1 : 0;
        table.open.line = table.open.line == 0 ? table.line : table.open.line;
        csv_parse(&parser, text.data() + start, end - start, endCell, endRow, &table);
        start = end;
    }
    csv_fini(&parser, endCell, endRow, &table);
    csv_free(&parser);
    return table.rows;
}

enum class Column { Regiment, Type, Men, Grade, Quality, Corps };
using Columns = std::map<Column, std::size_t>;

/// A word without the marks that people put after one.
std::string bareWord(std::string_view cell)
{
    return keyword(trimmed(cell.substr(0, cell.find_last_not_of(".:* ") + 1)));
}

std::optional<Column> columnHeaded(std::string_view cell)
{
    static const std::map<std::string, Column> headings{
        {"regiment", Column::Regiment}, {"name", Column::Regiment}, {"unit", Column::Regiment},
        {"type", Column::Type},         {"troops", Column::Type},   {"arm", Column::Type},
        {"men", Column::Men},           {"strength", Column::Men},  {"grade", Column::Grade},
        {"quality", Column::Quality},   {"corps", Column::Corps},   {"wing", Column::Corps},
        {"command", Column::Corps}};
    const auto found = headings.find(bareWord(cell.substr(0, cell.find('('))));
    return found == headings.end() ? std::nullopt : std::optional(found->second);
}

int headingsIn(const CsvRow &row)
{
    return static_cast<int>(
        std::ranges::count_if(row.cells, [](const std::string &cell) { return columnHeaded(cell).has_value(); }));
}

Columns columnsOf(const CsvRow &header)
{
    Columns columns;
    for (std::size_t i = 0; i < header.cells.size(); ++i)
        if (const auto column = columnHeaded(header.cells[i]); column && !columns.emplace(*column, i).second)
            throw InputError(Phrase("The columns \"{one}\" and \"{other}\" mean the same. Rename one of them."),
                             {{"one", header.cells[columns[*column]]}, {"other", header.cells[i]}}, header.line);
    for (const auto &[column, names] : {std::pair{Column::Regiment, "Regiment, Name, Unit"},
                                        {Column::Type, "Type, Troops, Arm"},
                                        {Column::Men, "Men, Strength"}})
        if (!columns.contains(column))
            throw InputError(Phrase("A column is missing. It needs one of these headings: {choices}."),
                             {{"choices", names}}, header.line);
    return columns;
}

TroopType typeOf(std::string_view cell, int line)
{
    using enum TroopType;
    static const std::map<std::string, TroopType> everyday{{"musketeers", Shot},
                                                           {"muskets", Shot},
                                                           {"arquebusiers", Shot},
                                                           {"pikemen", Pikes},
                                                           {"pike", Pikes},
                                                           {"cavalry", Pistols},
                                                           {"cuirassiers", Pistols},
                                                           {"harquebusiers", Pistols},
                                                           {"reiters", Pistols},
                                                           {"artillery", Guns},
                                                           {"cannon", Guns},
                                                           {"infantry", Foot},
                                                           {"pike-and-shot", Foot},
                                                           {"archers", Bows},
                                                           {"light-cavalry", LightHorse}};
    const std::string word = bareWord(cell);
    for (const std::string &form : {word, word + 's'}) {
        if (const auto type = named<TroopType>(form))
            return *type;
        if (const auto found = everyday.find(form); found != everyday.end())
            return found->second;
    }
    throw InputError(Phrase("\"{text}\" is not a troop type. The types are: {choices}."),
                     {{"text", cell}, {"choices", listed(wordsFor<TroopType>.names)}}, line);
}

/// By its name or its initial. Blank is the first, ordinary one.
template <Named Enum>
Enum wordOrInitial(std::string_view cell, int line)
{
    const std::string word = bareWord(cell);
    for (const Enum value : allOf<Enum>())
        if (word.empty() || word == nameOf(value) || word == nameOf(value).substr(0, 1))
            return value;
    throw InputError(Phrase("\"{text}\" will not do for {key}. The choices are: {choices}."),
                     {{"text", cell}, {"key", wordsFor<Enum>.family}, {"choices", listed(wordsFor<Enum>.names)}}, line);
}

/// Men come whole, so 1.500 and 1,500 are both fifteen hundred, and 200.00 is two hundred.
int menOf(const std::string &cell, int line)
{
    static const std::regex whole(
        "\\+?([0-9]{1,9}|[1-9][0-9]{0,2}((?:[.,' ]|\u00a0|\u202f|\u2019)[0-9]{3}){1,2})([.,]00?)?");
    std::smatch parts;
    std::string digits = cell.size() < 30 && std::regex_match(cell, parts, whole) ? parts.str(1) : "";
    std::erase_if(digits, [](char letter) { return letter < '0' || letter > '9'; });
    const int men = wholeNumber(digits).value_or(0);
    if (men < 1 || men > limits::men)
        throw InputError(Phrase("\"{text}\" is not a number of men. It must be a whole number from 1 to {most}."),
                         {{"text", cell}, {"most", limits::men}}, line);
    return men;
}

std::string cellOf(const CsvRow &row, const Columns &columns, Column column)
{
    const auto position = columns.find(column);
    return position == columns.end() || position->second >= row.cells.size() ? std::string()
                                                                             : row.cells[position->second];
}

bool isTotal(const CsvRow &row, const Columns &columns)
{
    const auto saysTotal = [](const std::string &cell) {
        return bareWord(cell).starts_with("total") || bareWord(cell).ends_with("total") || bareWord(cell) == "sum"
               || bareWord(cell) == "in-all";
    };
    const std::string type = cellOf(row, columns, Column::Type);
    return saysTotal(type)
           || (type.empty()
               && (cellOf(row, columns, Column::Regiment).empty() || std::ranges::any_of(row.cells, saysTotal)));
}

Regiment regimentOf(const CsvRow &row, const Columns &columns)
{
    const auto cell = [&](Column column) { return cellOf(row, columns, column); };
    Regiment regiment;
    regiment.name = cell(Column::Regiment);
    regiment.corps = cell(Column::Corps);
    if (regiment.name.empty() || std::max(regiment.name.size(), regiment.corps.size()) > limits::nameBytes)
        throw InputError(Phrase("{key} must have from 1 to {limit} characters."),
                         {{"key", regiment.corps.size() > limits::nameBytes ? "Corps" : "Regiment"},
                          {"limit", static_cast<int>(limits::nameBytes)}},
                         row.line);
    regiment.troops = {typeOf(cell(Column::Type), row.line), wordOrInitial<Grade>(cell(Column::Grade), row.line),
                       wordOrInitial<Quality>(cell(Column::Quality), row.line)};
    regiment.men = menOf(cell(Column::Men), row.line);
    regiment.establishment = regiment.men;
    return regiment;
}

/// From the row of headings on, under the separator that finds the most of them. What is above is skipped.
std::vector<CsvRow> tableOf(std::string_view text, std::vector<int> &skipped)
{
    std::vector<CsvRow> best;
    std::ptrdiff_t header = 0;
    int mostHeadings = 1;
    for (const char separator : {',', ';', '\t'}) {
        std::vector<CsvRow> rows = rowsOf(text, separator);
        const auto found = std::ranges::max_element(rows, {}, headingsIn);
        if (found != rows.end() && headingsIn(*found) > mostHeadings) {
            mostHeadings = headingsIn(*found);
            header = found - rows.begin();
            best = std::move(rows);
        }
    }
    if (best.empty())
        throw InputError(Phrase(
            "There is no row of headings. A roster needs the columns Regiment, Type and Men, separated by commas, semicolons or tabs."));
    std::transform(best.begin(), best.begin() + header, std::back_inserter(skipped),
                   [](const CsvRow &row) { return row.line; });
    best.erase(best.begin(), best.begin() + header);
    return best;
}

} // namespace

Roster readRoster(std::string_view text)
{
    if (text.size() > limits::rosterBytes)
        throw InputError(Phrase("The file is larger than the limit of {limit} MB."),
                         {{"limit", static_cast<int>(limits::rosterBytes >> 20)}});
    Roster roster;
    const std::vector<CsvRow> rows = tableOf(text, roster.skippedLines);
    const CsvRow &header = rows.front();
    const Columns columns = columnsOf(header);
    for (const CsvRow &row : std::span(rows).subspan(1)) {
        if (isTotal(row, columns) || row.cells == header.cells) {
            roster.skippedLines.push_back(row.line);
            continue;
        }
        if (std::any_of(row.cells.begin() + std::min(countOf(row.cells), countOf(header.cells)), row.cells.end(),
                        [](const std::string &cell) { return !cell.empty(); }))
            throw InputError(
                Phrase(
                    "This row has more cells than there are headings. A name or number with a comma in it needs quotation marks."),
                {}, row.line);
        roster.regiments.push_back(regimentOf(row, columns));
        roster.regiments.back().id = RegimentId(countOf(roster.regiments) - 1);
        if (countOf(roster.regiments) > limits::regiments || menIn(roster.regiments) > limits::men)
            throw InputError(Phrase("An army may have {regiments_limit} regiments and {limit} men at most."),
                             {{"regiments_limit", limits::regiments}, {"limit", limits::men}}, row.line);
    }
    if (roster.regiments.empty())
        throw InputError(Phrase("There are no regiments under the headings."), {}, header.line);
    return roster;
}

} // namespace scoutmaster
