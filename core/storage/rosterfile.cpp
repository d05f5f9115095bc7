#include "core/storage/rosterfile.h"

#include "core/base/inputerror.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/storage/csvrows.h"
#include "core/storage/periodfile.h"

#include "core/storage/rulesfile.h"
#include <algorithm>
#include <map>

namespace scoutmaster {
namespace {

enum class Column { Regiment, Type, Men, Grade, Quality, Corps, Formation };
using Columns = std::map<Column, std::size_t>;

/// A word without the marks that people put after one.
std::string bareWord(std::string_view cell)
{
    return keyword(trimmed(cell.substr(0, cell.find_last_not_of(".:* ") + 1)));
}

std::optional<Column> columnHeaded(std::string_view cell)
{
    static const std::map<std::string, Column> headings{
        {"regiment", Column::Regiment}, {"name", Column::Regiment},      {"unit", Column::Regiment},
        {"type", Column::Type},         {"troops", Column::Type},        {"arm", Column::Type},
        {"men", Column::Men},           {"strength", Column::Men},       {"grade", Column::Grade},
        {"quality", Column::Quality},   {"corps", Column::Corps},        {"wing", Column::Corps},
        {"command", Column::Corps},     {"formation", Column::Formation}};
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

std::optional<Troops> typeIn(std::string_view cell)
{
    return periodNamed().kindCalled(bareWord(cell));
}

Troops typeOf(std::string_view cell, int line)
{
    if (const auto type = typeIn(cell))
        return *type;
    if (cell.empty())
        throw InputError(Phrase("This row has no troop type. Give it one, or leave the row out."), {}, line);
    throw InputError(Phrase("\"{text}\" is not a troop type. The types are: {choices}."),
                     {{"text", cell}, {"choices", listed(wordsFor<TroopType>.names)}}, line);
}

/// By its name or its initial. Blank is the first, ordinary one.
template <Named Enum>
std::optional<Enum> wordIn(std::string_view cell)
{
    const std::string word = bareWord(cell);
    for (const Enum value : allOf<Enum>())
        if (word.empty() || word == nameOf(value) || word == nameOf(value).substr(0, 1))
            return value;
    return std::nullopt;
}

template <Named Enum>
Enum wordOrInitial(std::string_view cell, int line)
{
    if (const auto value = wordIn<Enum>(cell))
        return *value;
    throw InputError(Phrase("\"{text}\" will not do for {key}. The choices are: {choices}."),
                     {{"text", cell}, {"key", wordsFor<Enum>.family}, {"choices", listed(wordsFor<Enum>.names)}}, line);
}

int menOf(const std::string &cell, int line)
{
    const int men = wholeNumber(cell).value_or(0);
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
    regiment.name = textInCell(cell(Column::Regiment));
    regiment.corps = textInCell(cell(Column::Corps));
    const bool longCorps = charactersIn(regiment.corps) > limits::nameCharacters;
    if (longCorps || regiment.name.empty() || charactersIn(regiment.name) > limits::nameCharacters)
        throw InputError(
            Phrase("{key} must have from 1 to {limit} characters."),
            {{"key", longCorps ? "Corps" : "Regiment"}, {"limit", static_cast<int>(limits::nameCharacters)}}, row.line);
    regiment.troops = typeOf(cell(Column::Type), row.line);
    if (const std::string formation = cell(Column::Formation); !bareWord(formation).empty() && formation != "-")
        regiment.formation = readFormation(formation, regiment.troops.type, row.line);
    if (!cell(Column::Grade).empty())
        regiment.troops.grade = wordOrInitial<Grade>(cell(Column::Grade), row.line);
    if (!cell(Column::Quality).empty())
        regiment.troops.quality = wordOrInitial<Quality>(cell(Column::Quality), row.line);
    regiment.men = menOf(cell(Column::Men), row.line);
    regiment.establishment = regiment.men;
    return regiment;
}

/// What most of a column's cells are, so that one bad cell is blamed on its own line. Empty for a blank column.
std::optional<Column> kindOfColumn(std::span<const CsvRow> rows, std::size_t position)
{
    std::map<Column, int> votes;
    for (const CsvRow &row : rows) {
        if (position >= row.cells.size() || row.cells[position].empty())
            continue;
        const std::string &cell = row.cells[position];
        ++votes[wholeNumber(cell)       ? Column::Men
                : typeIn(cell)          ? Column::Type
                : wordIn<Grade>(cell)   ? Column::Grade
                : wordIn<Quality>(cell) ? Column::Quality
                                        : Column::Regiment];
    }
    std::optional<Column> kind;
    for (const auto &[column, count] : votes)
        if (!kind || count >= votes[*kind])
            kind = column;
    return kind;
}

/// Without headings, each column must be the only one of its kind, or all must stand as they are exported.
Columns columnsByContents(std::span<const CsvRow> rows, std::size_t width)
{
    constexpr std::size_t mostRowsWeighed = 50;
    rows = rows.first(std::min(rows.size(), mostRowsWeighed));
    const auto holds = [&](Column kind) {
        return kindOfColumn(rows, static_cast<std::size_t>(kind)).value_or(kind) == kind;
    };
    Columns columns;
    if (width == 6
        && std::ranges::all_of(std::array{Column::Type, Column::Men, Column::Grade, Column::Quality}, holds)) {
        for (std::size_t i = 0; i < width; ++i)
            columns[static_cast<Column>(i)] = i;
        return columns;
    }
    for (std::size_t i = 0; i < width; ++i)
        if (const auto kind = kindOfColumn(rows, i); kind && !columns.emplace(*kind, i).second)
            throw InputError(
                Phrase(
                    "There is no row of headings, and columns {one} and {other} cannot be told apart. Put the headings Regiment, Type and Men above their columns."),
                {{"one", static_cast<int>(columns[*kind]) + 1}, {"other", static_cast<int>(i) + 1}});
    for (
        const auto &[column, phrase] :
        {std::pair{
             Column::Type,
             Phrase(
                 "There is no row of headings, and no column holds troop types. A roster needs the columns Regiment, Type and Men.")},
         {Column::Men,
          Phrase(
              "There is no row of headings, and no column holds numbers of men. A roster needs the columns Regiment, Type and Men.")},
         {Column::Regiment,
          Phrase(
              "There is no row of headings, and no column holds names. A roster needs the columns Regiment, Type and Men.")}})
        if (!columns.contains(column))
            throw InputError(phrase);
    return columns;
}

bool hasSeveralCells(const CsvRow &row)
{
    return countOf(row.cells) - std::ranges::count(row.cells, std::string()) > 1;
}

struct Sheet {
    std::vector<CsvRow> rows;
    std::size_t first = 0; ///< The row of headings, or else the first that is no title.
    bool headed = false;
    int misquotedLine = 0;
};

/// Under the separator that finds the most headings or, failing any, that parts the most rows.
Sheet sheetOf(std::string_view text, Quoting quoting)
{
    Sheet best;
    std::pair<int, std::ptrdiff_t> bestScore{0, 0};
    for (const char separator : {'\t', ';', ','}) {
        auto [rows, misquotedLine] = csvRows(text, separator, quoting);
        const auto header = std::ranges::max_element(rows, {}, headingsIn);
        const bool headed = header != rows.end() && headingsIn(*header) > 1;
        const std::pair score{headed ? headingsIn(*header) : 0, std::ranges::count_if(rows, hasSeveralCells)};
        if (score > bestScore) {
            bestScore = score;
            const auto first = (headed ? header : std::ranges::find_if(rows, hasSeveralCells)) - rows.begin();
            best = {std::move(rows), static_cast<std::size_t>(first), headed, misquotedLine};
        } else if (best.rows.empty()) {
            // With no row to go by, the separator that read furthest knows best where the fault is.
            best.misquotedLine = std::max(best.misquotedLine, misquotedLine);
        }
    }
    if (best.misquotedLine > 0)
        throw InputError(
            Phrase(
                "A quotation mark in this row is out of place, or is never closed. Put the whole cell in quotation marks, and write each one inside it twice: \"The \"\"Blue\"\" Regiment\"."),
            {}, best.misquotedLine);
    if (best.rows.empty())
        throw InputError(Phrase(
            "There is no row of headings. A roster needs the columns Regiment, Type and Men, separated by commas, semicolons or tabs."));
    return best;
}

SkippedRow skippedRow(CsvRow row)
{
    std::erase(row.cells, std::string());
    return {row.line, listed(row.cells)};
}

Roster rosterIn(std::string_view text, Quoting quoting)
{
    if (text.size() > limits::rosterBytes)
        throw InputError(Phrase("The file is larger than the limit of {limit} MB."),
                         {{"limit", static_cast<int>(limits::rosterBytes >> 20)}});
    const Sheet sheet = sheetOf(text, quoting);
    const CsvRow &top = sheet.rows[sheet.first];
    const auto body = std::span(sheet.rows).subspan(sheet.first + (sheet.headed ? 1 : 0));
    const Columns columns = sheet.headed ? columnsOf(top) : columnsByContents(body, top.cells.size());
    Roster roster;
    roster.headed = sheet.headed;
    std::ranges::transform(std::span(sheet.rows).first(sheet.first), std::back_inserter(roster.skipped), skippedRow);
    for (const CsvRow &row : body) {
        if (isTotal(row, columns) || (sheet.headed && row.cells == top.cells)) {
            roster.skipped.push_back(skippedRow(row));
            continue;
        }
        if (std::any_of(row.cells.begin() + std::min(countOf(row.cells), countOf(top.cells)), row.cells.end(),
                        [](const std::string &cell) { return !cell.empty(); }))
            throw InputError(
                sheet.headed
                    ? Phrase(
                          "This row has more cells than there are headings. A name or number with a comma in it needs quotation marks.")
                    : Phrase("This row has more cells than the first. Put a row of headings above them all."),
                {}, row.line);
        roster.regiments.push_back(regimentOf(row, columns));
        roster.regiments.back().id = RegimentId(countOf(roster.regiments) - 1);
        roster.lines.push_back(row.line);
        checkArmySize(roster.regiments, row.line);
    }
    if (roster.regiments.empty())
        throw InputError(Phrase("There are no regiments under the headings."), {}, top.line);
    return roster;
}

} // namespace

Roster readRoster(std::string_view text)
{
    return rosterIn(text, Quoting::Csv);
}

Roster readPastedRoster(std::string_view text)
{
    return rosterIn(text, Quoting::Clipboard);
}

void checkArmySize(const Regiments &regiments, int line)
{
    if (countOf(regiments) > limits::regiments || menIn(regiments) > limits::men)
        throw InputError(Phrase("An army may have {regiments_limit} regiments and {limit} men at most."),
                         {{"regiments_limit", limits::regiments}, {"limit", limits::men}}, line);
}

std::string rosterText(const Regiments &regiments)
{
    const bool formed =
        std::ranges::any_of(regiments, [](const Regiment &regiment) { return regiment.formation.has_value(); });
    std::string text = std::string("Regiment,Type,Men,Grade,Quality,Corps") + (formed ? ",Formation\r\n" : "\r\n");
    for (const Regiment &regiment : regiments) {
        text.append(cellForText(regiment.name)).append(",").append(nameOf(regiment.troops.type)).append(",");
        text.append(std::to_string(regiment.men)).append(",").append(nameOf(regiment.troops.grade)).append(",");
        text.append(nameOf(regiment.troops.quality)).append(",").append(cellForText(regiment.corps));
        text.append(formed ? "," : "")
            .append(regiment.formation ? nameOf(formationOf(*standardRules(), regiment)) : "")
            .append("\r\n");
    }
    return text;
}

Formation readFormation(std::string_view text, TroopType type, int line)
{
    static const std::map<std::string, Formation, std::less<>> otherNames{
        {"brigade", Formation::Brigade},      {"swedish", Formation::Brigade}, {"battalia", Formation::Battalion},
        {"stand-of-pikes", Formation::Stand}, {"pike-keil", Formation::Keil},  {"unlimbered", Formation::Battery}};
    const std::string word = bareWord(text);
    const std::optional<Formation> formation = otherNames.contains(word) ? otherNames.at(word) : named<Formation>(word);
    std::vector<std::string_view> choices;
    for (const Formation each : formationsFor(*standardRules(), type)) {
        if (each == formation)
            return each;
        choices.push_back(nameOf(each));
    }
    throw InputError(Phrase("\"{text}\" is no formation for {type}. The choices are: {choices}."),
                     {{"text", text}, {"type", nameOf(type)}, {"choices", listed(choices)}}, line);
}

} // namespace scoutmaster
