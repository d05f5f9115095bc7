#include "core/storage/rulesfile.h"

#include "core/base/limits.h"
#include "core/storage/bundled.h"
#include "core/storage/tabletext.h"
#include "core/storage/tomlreading.h"

#include <algorithm>
#include <sstream>

namespace scoutmaster {
namespace {

constexpr int mostRows = 200;
constexpr int mostColumns = 30;
constexpr int openEnd = 1'000'000;

std::vector<std::string> textsOf(const std::vector<TomlValue> &values)
{
    std::vector<std::string> texts(values.size());
    std::ranges::transform(values, texts.begin(), &TomlValue::text);
    return texts;
}

template <class Things>
std::vector<std::string> namesOf(const Things &things)
{
    std::vector<std::string> names(things.size());
    std::ranges::transform(things, names.begin(), [](const auto &thing) { return thing.name; });
    return names;
}

/// A bundled table defines the shape, columns, rows and limits to which a player's version is held.
Table readOutline(std::string_view name, TomlSection &section)
{
    Table table;
    table.name = name;
    table.source = section["source"].word<Source>();
    if (const auto dice = section.find("dice")) {
        const std::string text = dice->text();
        table.dice = Dice{*wholeNumber(split(text, 'D').front()), *wholeNumber(split(text, 'D').back())};
    }
    if (const auto family = section.find("family"))
        table.family = family->text();
    table.words = textsOf(section.list("words", mostRows));

    const std::vector<std::string> headings = textsOf(section["columns"].list(mostColumns));
    const std::vector<TomlValue> rows = section["rows"].list(mostRows);
    const std::vector<TomlValue> firstRow = rows.front().list(mostColumns);
    table.heading = headings.front();
    table.shape = readBand(firstRow.front().text()) ? Shape::Bands : Shape::Grid;
    for (std::size_t i = 1; i < headings.size(); ++i)
        table.columns.push_back({headings[i], firstRow[i].node().is_string()});

    const auto boundsFor = [&](const std::string &row, const std::string &column) {
        if (const auto limits = section.find("limits"))
            for (const std::string &key : {row, column, std::string("all")})
                if (const auto pair = TomlSection(*limits).find(key))
                    return Bounds{pair->list(2).front().number({-openEnd, openEnd}),
                                  pair->list(2).back().number({-openEnd, openEnd})};
        return Bounds{};
    };
    const Source other = table.source == Source::House ? Source::Published : Source::House;
    const std::vector<std::string> exceptions = textsOf(section.list(std::string(nameOf(other)) + "_rows", mostRows));
    for (const TomlValue &value : rows) {
        TableRow &row = table.rows.emplace_back();
        row.name = value.list(mostColumns).front().text();
        row.source = std::ranges::count(exceptions, row.name) > 0 ? other : table.source;
        row.cells.resize(table.columns.size());
        for (const TableColumn &column : table.columns)
            row.bounds.push_back(boundsFor(row.name, column.name));
    }
    return table;
}

/// The position in the table of each column that the file gives after the first.
std::vector<int> columnsGiven(const Table &table, TomlSection &section)
{
    std::vector<int> positions(table.columns.size());
    std::iota(positions.begin(), positions.end(), 0);
    const std::vector<TomlValue> given = section.list("columns", mostColumns);
    if (given.empty())
        return positions;
    positions.clear();
    for (std::size_t i = 1; i < given.size(); ++i) {
        const int position = given[i].choice(namesOf(table.columns));
        if (std::ranges::count(positions, position) > 0)
            throw InputError(Phrase("{key} is given twice."), {{"key", given[i].text()}}, given[i].line());
        positions.push_back(position);
    }
    if (table.shape == Shape::Bands && positions.size() != table.columns.size())
        throw InputError(Phrase("The table {table} needs all of these columns: {choices}."),
                         {{"table", table.name}, {"choices", listed(namesOf(table.columns))}}, given.front().line());
    return positions;
}

void checkBands(const Table &table, int line)
{
    if (table.rows.empty())
        throw InputError(Phrase("The table {table} has no rows."), {{"table", table.name}}, line);
    for (std::size_t i = 1; i < table.rows.size(); ++i) {
        const TableRow &low = table.rows[i - 1];
        const TableRow &high = table.rows[i];
        if (high.band.least - 1LL != low.band.most)
            throw InputError(high.band.least > low.band.most
                                 ? Phrase("The table {table} has a gap between the rows {low} and {high}.")
                                 : Phrase("In the table {table}, the rows {low} and {high} overlap."),
                             {{"table", table.name}, {"low", low.name}, {"high", high.name}}, line);
    }
    if (table.dice
        && (table.rows.front().band.least > table.dice->count
            || table.rows.back().band.most < table.dice->count * table.dice->sides))
        throw InputError(
            Phrase("The table {table} must cover every roll from {least} to {most}."),
            {{"table", table.name}, {"least", table.dice->count}, {"most", table.dice->count * table.dice->sides}},
            line);
}

TableRow bandRow(const Table &standard, const TomlValue &name)
{
    const std::optional<Bounds> band = readBand(name.text());
    if (!band)
        throw InputError(Phrase("\"{text}\" is not a roll or a span of rolls, such as 7, \"2-3\" or \"5 or more\"."),
                         {{"text", name.text()}}, name.line());
    const auto same = std::ranges::find(standard.rows, *band, &TableRow::band);
    TableRow row = same == standard.rows.end() ? standard.rows.front() : *same;
    row.name = name.text();
    row.band = *band;
    return row;
}

/// Bands are replaced whole. In a grid, rows and columns that the file leaves out stay as they are.
void readRows(Table &table, TomlSection &section)
{
    const Table standard = table;
    const std::vector<int> columns = columnsGiven(table, section);
    if (table.shape == Shape::Bands)
        table.rows.clear();
    std::set<int> seen;
    for (const TomlValue &value : section["rows"].list(mostRows)) {
        const std::vector<TomlValue> cells = TomlValue(value.node(), table.name).list(mostColumns);
        if (cells.size() != columns.size() + 1)
            throw InputError(Phrase("Each row of the table {table} needs {count} entries."),
                             {{"table", table.name}, {"count", countOf(columns) + 1}}, value.line());
        const int position =
            table.shape == Shape::Bands ? countOf(table.rows) : cells.front().choice(namesOf(table.rows));
        if (!seen.insert(position).second)
            throw InputError(Phrase("{key} is given twice."), {{"key", cells.front().text()}}, value.line());
        TableRow &row = table.shape == Shape::Bands ? table.rows.emplace_back(bandRow(standard, cells.front()))
                                                    : table.rows[position];
        for (std::size_t i = 0; i < columns.size(); ++i) {
            const TableColumn &column = table.columns[columns[i]];
            const TomlValue cell(cells[i + 1].node(), table.name + " / " + row.name + " / " + column.name);
            row.cells[columns[i]] = column.holdsWords ? cell.choice(table.words) : cell.number(row.bounds[columns[i]]);
        }
    }
    if (table.shape == Shape::Bands) {
        std::ranges::stable_sort(table.rows, {}, [](const TableRow &row) { return row.band.least; });
        checkBands(table, section["rows"].line());
    }
}

/// A band's name may be anything that was typed into the rules browser.
std::string asTomlString(const std::string &text)
{
    std::ostringstream out;
    out << toml::toml_formatter(toml::value(text), toml::format_flags::allow_unicode_strings);
    return out.str();
}

void readTables(Rules &rules, std::string_view toml, bool bundled)
{
    const toml::table document = parseToml(toml);
    TomlSection file(TomlValue(document, {}));
    if (const int format = file.number("format", {1, limits::number}, tablesFormat); format > tablesFormat)
        throw NewerFormat(format, tablesFormat);
    if (document.size() == (file.find("format") ? 1U : 0U))
        throw InputError(Phrase("The file holds no tables."));
    for (const TableId id : allOf<TableId>()) {
        const std::optional<TomlValue> value = file.find(nameOf(id));
        if (!value)
            continue;
        TomlSection section(*value);
        Table &table = rules.tables[static_cast<std::size_t>(id)];
        if (bundled)
            table = readOutline(nameOf(id), section);
        readRows(table, section);
        // So that a copy of a bundled file can be edited and used as it is.
        for (const char *fixed : {"source", "dice", "family", "words", "limits", "published_rows", "house_rows"})
            section.find(fixed);
        section.refuseOtherKeys();
    }
    file.refuseOtherKeys();
}

} // namespace

std::optional<Bounds> readBand(const std::string &name)
{
    std::string text = keyword(name);
    if (const auto dash = text.find("\u2013"); dash != std::string::npos)
        text.replace(dash, std::string_view("\u2013").size(), "-");
    const auto before = [&](std::string_view ending) {
        return text.ends_with(ending) ? wholeNumber(text.substr(0, text.size() - ending.size())) : std::nullopt;
    };
    if (const auto only = before(""))
        return Bounds{*only, *only};
    if (const auto most = before("-or-less"))
        return Bounds{-openEnd, *most};
    if (const auto least = text.ends_with('+') ? before("+") : before("-or-more"))
        return Bounds{*least, openEnd};
    for (const std::string_view joint : {"-to-", "---", "-"}) {
        const std::size_t at = text.find(joint, 1);
        if (at == std::string::npos)
            continue;
        const auto least = wholeNumber(text.substr(0, at));
        const auto most = wholeNumber(text.substr(at + joint.size()));
        if (least && most && *least <= *most)
            return Bounds{*least, *most};
    }
    return std::nullopt;
}

std::shared_ptr<const Rules> standardRules()
{
    static const std::shared_ptr<const Rules> standard = [] {
        auto rules = std::make_shared<Rules>();
        for (const BundledFile &file : bundledFiles())
            if (file.folder == "rules")
                readTables(*rules, file.text, true);
        return rules;
    }();
    return standard;
}

std::shared_ptr<const Rules> readRules(std::string_view toml)
{
    auto rules = std::make_shared<Rules>(*standardRules());
    readTables(*rules, toml, false);
    return rules;
}

std::shared_ptr<const Rules> layOver(const std::shared_ptr<const Rules> &rules, std::string_view toml)
{
    if (toml.empty())
        return rules;
    auto changed = std::make_shared<Rules>(*rules);
    readTables(*changed, toml, false);
    return changed;
}

std::string tableText(const Table &table)
{
    std::string text = "[" + table.name + "]\ncolumns = [" + asTomlString(table.heading);
    for (const TableColumn &column : table.columns)
        text += ", " + asTomlString(column.name);
    text += "]\nrows = [\n";
    for (const TableRow &row : table.rows) {
        text += "    [" + asTomlString(row.name);
        for (std::size_t i = 0; i < row.cells.size(); ++i)
            text += ", "
                    + (table.columns[i].holdsWords ? asTomlString(table.words[row.cells[i]])
                                                   : std::to_string(row.cells[i]));
        text += "],\n";
    }
    return text + "]\n\n";
}

int lineOfRow(int row)
{
    constexpr int linesAbove = 3;
    return linesAbove + row + 1;
}

void checkTable(const Table &table)
{
    layOver(standardRules(), tableText(table));
}

std::string rulesText(const Rules &rules)
{
    std::string text;
    for (const Table &table : rules.tables)
        text += tableText(table);
    return text;
}

std::vector<TableId> tablesThatDiffer(const Rules &one, const Rules &other)
{
    std::vector<TableId> differing;
    std::ranges::copy_if(allOf<TableId>(), std::back_inserter(differing),
                         [&](TableId id) { return !one[id].hasRowsOf(other[id]); });
    return differing;
}

std::string changesText(const Rules &rules, const Rules &under)
{
    std::string text;
    for (const TableId id : tablesThatDiffer(rules, under)) {
        Table changes = rules[id];
        if (changes.shape == Shape::Grid)
            std::erase_if(changes.rows, [&](const TableRow &row) { return under[id].holds(row); });
        text += tableText(changes);
    }
    return text;
}

bool holdsTables(std::string_view toml)
{
    const toml::table document = parseToml(toml);
    TomlSection file(TomlValue(document, {}));
    return !document.empty() && !file.find("name") && !file.find("map");
}

} // namespace scoutmaster
