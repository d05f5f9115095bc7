#include "core/storage/rostercolumns.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/storage/periodfile.h"

#include <algorithm>
#include <set>

namespace scoutmaster {

namespace {

std::optional<RosterColumn> columnCalled(std::string_view heading, const RosterOptions &options)
{
    for (const auto &[name, column] : options.columns)
        if (!heading.empty() && keyword(name) == keyword(heading))
            return column;
    return periodIn(options).columnHeaded(heading);
}

const std::string *meaningOf(std::string_view cell, const RosterOptions &options)
{
    const auto found =
        std::ranges::find(options.words, stemOf(cell), [](const auto &word) { return stemOf(word.first); });
    return found == options.words.end() ? nullptr : &found->second;
}

bool hasSeveralCells(const SheetRow &row)
{
    return row.filled() > 1;
}

int headingsIn(const SheetRow &row, const RosterOptions &options)
{
    std::set<RosterColumn> found;
    for (const SheetCell &cell : row.cells)
        if (!cell.text.empty() && cell.text.size() < limits::nameBytes)
            // Pikes are as likely to be a regiment's type.
            if (const auto column = columnCalled(cell.text, options); column && column != RosterColumn::Pikes)
                found.insert(*column);
    return countOf(found);
}

/// With the row that has most headings or, failing any, the first that is no title. It has no rows if all are titles.
RosterSheet withHeadingsFound(std::vector<SheetRow> rows, const RosterOptions &options)
{
    const auto headings = [&](const SheetRow &row) { return headingsIn(row, options); };
    auto first = std::ranges::max_element(rows, {}, headings);
    const bool headed = first != rows.end() && headings(*first) > 1;
    if (!headed)
        first = std::ranges::find_if(rows, hasSeveralCells);
    if (first == rows.end())
        return {};
    // Of headings in two tiers, the lower says more exactly what each column holds.
    while (headed && first + 1 != rows.end() && headings(first[1]) == headings(*first)
           && std::ranges::any_of(first[1].cells, &SheetCell::fromAbove))
        ++first;
    const auto position = static_cast<std::size_t>(first - rows.begin());
    return {std::move(rows), position, headed};
}

/// What most of a column's cells are, so that one bad cell is blamed on its own line.
RosterColumn kindOfColumn(std::span<const SheetRow> rows, std::size_t position, const RosterOptions &options)
{
    constexpr std::size_t mostRowsWeighed = 50;
    std::map<RosterColumn, int> votes;
    for (const SheetRow &row : rows.first(std::min(rows.size(), mostRowsWeighed))) {
        if (row.at(position).text.empty() || !hasSeveralCells(row))
            continue;
        const std::string &cell = row.at(position).text;
        const auto isOf = [&](RosterColumn column, const auto &names) {
            return std::ranges::any_of(names,
                                       [&](std::string_view name) {
                                           return bareWord(cell) == name || bareWord(cell) == name.substr(0, 1);
                                       })
                       ? std::optional(column)
                       : std::nullopt;
        };
        Troops troops;
        ++votes[numberIn(row.at(position)) ? RosterColumn::Men
                : troopsCalled(cell, options)
                    ? RosterColumn::Type
                    : isOf(RosterColumn::Grade, wordsFor<Grade>.names)
                          .value_or(qualifyBy(troops, cell, RosterColumn::Quality, options) ? RosterColumn::Quality
                                                                                            : RosterColumn::Name)];
    }
    RosterColumn kind = RosterColumn::Unused;
    for (const auto &[column, count] : votes)
        if (kind == RosterColumn::Unused || count >= votes[kind])
            kind = column;
    return kind;
}

std::vector<RosterColumn> columnsByContents(std::span<const SheetRow> rows, std::size_t width,
                                            const RosterOptions &options)
{
    using enum RosterColumn;
    std::vector<RosterColumn> columns;
    columns.reserve(width);
    for (std::size_t i = 0; i < width; ++i)
        columns.push_back(kindOfColumn(rows, i, options));
    // Six that stand as they are exported need not each be of a kind of its own.
    const std::vector exported{Name, Type, Men, Grade, Quality, Corps};
    const auto fits = [&](std::size_t i) { return columns[i] == exported[i] || columns[i] == Unused; };
    return width == exported.size() && fits(1) && fits(2) && fits(3) && fits(4) ? exported : columns;
}

/// "C" and "3" are both the third.
std::optional<std::size_t> positionNamed(std::string_view name)
{
    const std::string word = keyword(name);
    if (word.size() == 1 && word[0] >= 'a' && word[0] <= 'z')
        return word[0] - 'a';
    const std::optional<int> number = wholeNumber(word);
    return number > 0 ? std::optional<std::size_t>(*number - 1) : std::nullopt;
}

/// What the player has said comes first, and takes a meaning from any other column that seemed to have it.
void takeHisWord(Roster &roster, const SheetRow &top, const RosterOptions &options)
{
    std::map<std::size_t, RosterColumn> said;
    for (const auto &[name, column] : options.columns) {
        const auto heading =
            std::ranges::find(top.cells, keyword(name), [](const SheetCell &cell) { return keyword(cell.text); });
        const auto position = roster.headed && heading != top.cells.end()
                                  ? std::optional<std::size_t>(heading - top.cells.begin())
                                  : positionNamed(name);
        if (position && *position < top.cells.size())
            said[*position] = column;
        else
            roster.faults.push_back({InputError(Phrase("There is no column \"{text}\"."), {{"text", name}}, top.line)});
    }
    for (const auto &[position, column] : said)
        std::ranges::replace_if(
            roster.columns,
            [column = column](RosterColumn other) {
                return other == column || (isStrength(other) && isStrength(column));
            },
            RosterColumn::Unused);
    for (const auto &[position, column] : said) {
        const RosterColumn headed = periodIn(options).columnHeaded(top.cells[position].text).value_or(column);
        roster.columns[position] = column == RosterColumn::Men && isStrength(headed) ? headed : column;
    }
}

void checkColumns(Roster &roster, const SheetRow &top)
{
    using enum RosterColumn;
    const std::vector<RosterColumn> &columns = roster.columns;
    for (int i = 0; i < countOf(columns); ++i) {
        const int first = static_cast<int>(std::ranges::find(columns, columns[i]) - columns.begin());
        if (first == i || columns[i] == Unused)
            continue;
        roster.faults.push_back(
            {roster.headed
                 ? InputError(Phrase("The columns \"{one}\" and \"{other}\" mean the same. Rename one of them."),
                              {{"one", top.cells[first].text}, {"other", top.cells[i].text}}, top.line)
                 : InputError(
                       Phrase(
                           "There is no row of headings, and columns {one} and {other} cannot be told apart. Put the headings Regiment, Type and Men above their columns."),
                       {{"one", first + 1}, {"other", i + 1}}),
             i});
    }
    const auto need = [&](bool found, const char *headings, Phrase unheaded) {
        if (!found)
            roster.faults.push_back(
                {roster.headed ? InputError(Phrase("A column is missing. It needs one of these headings: {choices}."),
                                            {{"choices", headings}}, top.line)
                               : InputError(unheaded)});
    };
    const auto needName = [&] {
        need(
            std::ranges::count(columns, Name) > 0, "Regiment, Name, Unit",
            Phrase(
                "There is no row of headings, and no column holds names. A roster needs the columns Regiment, Type and Men."));
    };
    if (roster.headed)
        needName();
    need(
        std::ranges::count(columns, Type) > 0, "Type, Troops, Arm",
        Phrase(
            "There is no row of headings, and no column holds troop types. A roster needs the columns Regiment, Type and Men."));
    need(
        std::ranges::any_of(columns, isStrength), "Men, Strength, Figures, Bases",
        Phrase(
            "There is no row of headings, and no column holds numbers of men. A roster needs the columns Regiment, Type and Men."));
    if (!roster.headed)
        needName();
}

} // namespace

const Period &periodIn(const RosterOptions &options)
{
    return options.period ? *options.period : periodNamed();
}

std::string bareWord(std::string_view cell)
{
    return keyword(trimmed(cell.substr(0, cell.find_last_not_of(".:* ") + 1)));
}

std::optional<Troops> troopsCalled(std::string_view cell, const RosterOptions &options)
{
    const std::string *meaning = meaningOf(cell, options);
    if (Troops unused; !meaning || periodIn(options).qualify(unused, *meaning))
        return periodIn(options).kindCalled(cell);
    return periodIn(options).readTroops(*meaning);
}

bool qualifyBy(Troops &troops, std::string_view cell, RosterColumn column, const RosterOptions &options)
{
    const std::string *meaning = meaningOf(cell, options);
    const auto byInitial = [&]<Named Enum>(Enum &value) {
        for (const Enum each : allOf<Enum>())
            if (bareWord(cell) == nameOf(each).substr(0, 1))
                return value = each, true;
        return false;
    };
    return (meaning && periodIn(options).qualify(troops, *meaning)) || periodIn(options).qualify(troops, cell)
           || (column == RosterColumn::Grade ? byInitial(troops.grade) : byInitial(troops.quality));
}

RosterSheet rosterSheet(std::string_view text, Quoting quoting, const RosterOptions &options)
{
    if (text.size() > limits::rosterBytes)
        throw InputError(Phrase("The file is larger than the limit of {limit} MB."),
                         {{"limit", static_cast<int>(limits::rosterBytes >> 20)}});
    // Under the separator that finds the most headings or, failing any, that parts the most rows.
    RosterSheet best;
    int misquoted = 0;
    std::pair<int, std::ptrdiff_t> bestScore{0, 0};
    for (const char separator : {'\t', ';', ','}) {
        auto [rows, misquotedLine] = csvRows(text, separator, quoting);
        RosterSheet sheet = withHeadingsFound(std::move(rows), options);
        const std::pair score{sheet.headed ? headingsIn(sheet.rows[sheet.first], options) : 0,
                              std::ranges::count_if(sheet.rows, hasSeveralCells)};
        if (score > bestScore) {
            bestScore = score;
            best = std::move(sheet);
            misquoted = misquotedLine;
        } else if (best.rows.empty()) {
            // With no row to go by, the separator that read furthest knows best where the fault is.
            misquoted = std::max(misquoted, misquotedLine);
        }
    }
    if (misquoted > 0)
        throw InputError(
            Phrase(
                "A quotation mark in this row is out of place, or is never closed. Put the whole cell in quotation marks, and write each one inside it twice: \"The \"\"Blue\"\" Regiment\"."),
            {}, misquoted);
    if (best.rows.empty())
        throw InputError(Phrase(
            "There is no row of headings. A roster needs the columns Regiment, Type and Men, separated by commas, semicolons or tabs."));
    return best;
}

RosterSheet rosterSheet(const Worksheet &worksheet, Quoting quoting, const RosterOptions &options)
{
    if (worksheet.fault)
        throw InputError(*worksheet.fault);
    if (worksheet.rows.empty())
        return rosterSheet(worksheet.csv, quoting, options);
    RosterSheet sheet = withHeadingsFound(worksheet.rows, options);
    if (sheet.rows.empty())
        throw InputError(Phrase("There is no row of headings. A roster needs the columns Regiment, Type and Men."));
    // No cell of a workbook can have slipped out of its column, so one beyond the headings is only a remark.
    std::vector<SheetCell> &top = sheet.rows[sheet.first].cells;
    for (const SheetRow &row : sheet.rows)
        top.resize(std::max(top.size(), row.cells.size()));
    sheet.hiddenColumns = worksheet.hiddenColumns;
    return sheet;
}

void findColumns(Roster &roster, const RosterSheet &sheet, const RosterOptions &options)
{
    using enum RosterColumn;
    const SheetRow &top = sheet.rows[sheet.first];
    if (countOf(top.cells) > limits::rosterColumns) {
        roster.faults.push_back({InputError(Phrase("A roster may have {limit} columns at most."),
                                            {{"limit", limits::rosterColumns}}, top.line)});
        return;
    }
    if (sheet.headed)
        for (const SheetCell &heading : top.cells)
            roster.columns.push_back(periodIn(options).columnHeaded(heading.text).value_or(Unused));
    else
        roster.columns = columnsByContents(std::span(sheet.rows).subspan(sheet.first), top.cells.size(), options);

    // A hidden column gives way to one that is seen and means the same.
    for (const int hidden : sheet.hiddenColumns)
        for (int i = 0; i < countOf(roster.columns) && hidden < countOf(roster.columns); ++i)
            if (roster.columns[i] == roster.columns[hidden] && !sheet.hiddenColumns.contains(i))
                roster.columns[hidden] = Unused;
    // Men are better than figures, and figures than bases. Of two columns of lesser things, the first is enough.
    for (const RosterColumn better : {Men, Figures})
        if (std::ranges::count(roster.columns, better) > 0)
            std::ranges::replace_if(
                roster.columns, [better](RosterColumn other) { return isStrength(other) && other > better; }, Unused);
    for (auto column = roster.columns.begin(); column != roster.columns.end() && sheet.headed; ++column)
        if (*column >= Quality && std::find(roster.columns.begin(), column, *column) != column)
            *column = Unused;
    // Traits of the player's own rules are not ours.
    for (std::size_t i = 0; i < roster.columns.size(); ++i)
        if (roster.columns[i] == Traits && std::ranges::none_of(sheet.rows, [&](const SheetRow &row) {
                return periodIn(options).namesATrait(row.at(i).text);
            }))
            roster.columns[i] = Unused;
    takeHisWord(roster, top, options);
    for (std::size_t i = 0; i < top.cells.size() && sheet.headed; ++i)
        if (roster.columns[i] == Unused && !top.cells[i].text.empty())
            roster.leftOut.push_back(top.cells[i].text);
    checkColumns(roster, top);
}

bool looksLikeRoster(const Worksheet &worksheet, const RosterOptions &options)
{
    try {
        Roster roster;
        const RosterSheet sheet = rosterSheet(worksheet, Quoting::Csv, options);
        roster.headed = sheet.headed;
        findColumns(roster, sheet, options);
        return roster.faults.empty();
    } catch (const InputError &) {
        return false;
    }
}

} // namespace scoutmaster
