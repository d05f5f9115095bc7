#include "core/storage/imports/xlsx.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <chrono>
#include <cmath>
#include <utf8proc.h>

namespace scoutmaster {

namespace {

/// Where a part says that another is, and what that one is for.
struct Relation {
    std::string role;
    std::string part;
};
using Relations = std::map<std::string, Relation, std::less<>>;

std::string partFrom(const std::string &folder, std::string_view target)
{
    const std::string path = (target.starts_with('/') ? "" : folder) + std::string(target);
    std::string part;
    for (const std::string_view step : split(path, '/')) {
        if (step == "..")
            part.resize(part.empty() ? 0 : part.rfind('/'));
        else if (!step.empty() && step != ".")
            part.append("/").append(step);
    }
    return part.erase(0, 1);
}

Relations relationsOf(Package &package, const std::string &part)
{
    const std::string folder = part.substr(0, part.rfind('/') + 1);
    const pugi::xml_document list = package.read(folder + "_rels/" + part.substr(folder.size()) + ".rels");
    if (folder.size() > limits::nameCharacters)
        throw damagedWorkbook();
    Relations relations;
    for (const pugi::xml_node &each : childrenNamed(list.document_element(), "Relationship")) {
        // Only its last word is the same in the strict and the transitional standard.
        const std::string_view type = valueOf(each, "Type");
        relations.emplace(valueOf(each, "Id"), Relation{std::string(type.substr(type.rfind('/') + 1)),
                                                        partFrom(folder, valueOf(each, "Target"))});
    }
    return relations;
}

/// An empty document, if there is none. A cell that needs it finds that out.
pugi::xml_document readRelated(Package &package, const Relations &relations, std::string_view role)
{
    for (const auto &[id, relation] : relations)
        if (relation.role == role && package.has(relation.part))
            return package.read(relation.part);
    return {};
}

bool isSet(const pugi::xml_node &node, std::string_view attribute)
{
    return valueOf(node, attribute) == "1" || valueOf(node, attribute) == "true";
}

/// Takes one such as _x000D_ off the front of the text.
std::optional<int> takeEscape(std::string_view &text)
{
    unsigned unit = 0;
    if (text.size() < 7 || !text.starts_with("_x") || text[6] != '_'
        || std::from_chars(&text[2], &text[6], unit, 16).ptr != &text[6])
        return std::nullopt;
    text.remove_prefix(7);
    return static_cast<int>(unit);
}

std::string unescaped(std::string_view text)
{
    std::string plain;
    while (!text.empty()) {
        if (std::optional<int> letter = takeEscape(text)) {
            if (*letter >= 0xd800 && *letter < 0xdc00)
                letter = 0x10000 + (*letter - 0xd800) * 0x400 + takeEscape(text).value_or(0) % 0x400;
            std::array<utf8proc_uint8_t, 4> bytes{};
            plain.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(*letter, bytes.data()));
        } else {
            plain += text.front();
            text.remove_prefix(1);
        }
    }
    return plain;
}

/// Plain, or in runs of several styles. The runs that tell how to pronounce it are no part of it.
SheetCell richText(const pugi::xml_node &holder)
{
    std::string text = unescaped(childNamed(holder, "t").text().get());
    for (const pugi::xml_node &run : childrenNamed(holder, "r"))
        text += unescaped(childNamed(run, "t").text().get());
    return typedCell(text);
}

/// Only its style tells a date or a percentage from a number.
enum class ShownAs { Number, Percentage, Date };

ShownAs shownByCode(std::string_view code)
{
    bool digits = false;
    for (std::size_t i = 0; i < code.size() && code[i] != ';'; ++i) {
        const auto isAmong = [&](std::string_view marks) { return marks.find(code[i]) != std::string_view::npos; };
        if (isAmong("\"["))
            i = std::min(code.find(code[i] == '[' ? ']' : '"', i + 1), code.size());
        else if (isAmong("\\_*"))
            ++i;
        else if (isAmong("0#?"))
            digits = true;
        else if (isAmong("%"))
            return ShownAs::Percentage;
        else if (isAmong("ymdhsYMDHS") && !digits)
            return ShownAs::Date;
    }
    return ShownAs::Number;
}

/// The formats that the standard numbers, and that no file spells out.
ShownAs shownById(int id)
{
    for (const auto &[first, last] : {std::pair{14, 22}, {27, 36}, {45, 47}, {50, 58}})
        if (id >= first && id <= last)
            return ShownAs::Date;
    return id == 9 || id == 10 ? ShownAs::Percentage : ShownAs::Number;
}

std::vector<ShownAs> stylesIn(const pugi::xml_node &styles)
{
    std::map<int, ShownAs> spelled;
    for (const pugi::xml_node &format : childrenNamed(childNamed(styles, "numFmts"), "numFmt"))
        spelled[countIn(format, "numFmtId", 0)] = shownByCode(valueOf(format, "formatCode"));
    std::vector<ShownAs> shown;
    for (const pugi::xml_node &style : childrenNamed(childNamed(styles, "cellXfs"), "xf")) {
        const int id = countIn(style, "numFmtId", 0);
        shown.push_back(spelled.contains(id) ? spelled.at(id) : shownById(id));
    }
    return shown;
}

/// As 1643-07-13, or as 01:20 if it is only a time.
SheetCell dateCell(double serial, bool from1904)
{
    using namespace std::chrono;
    constexpr int mostDays = 3'000'000;
    if (std::isnan(serial) || std::abs(serial) > mostDays)
        return {"########"};
    const auto two = [](auto number) { return (number < 10 ? "0" : "") + std::to_string(number); };
    if (serial >= 0 && serial < 1) {
        const long minute = std::lround(serial * 24 * 60);
        return {two(minute / 60) + ':' + two(minute % 60)};
    }
    const year_month_day date(sys_days(from1904 ? 1904y / January / 1 : 1899y / December / 30)
                              + days(static_cast<int>(std::floor(serial))));
    return {std::to_string(static_cast<int>(date.year())) + '-' + two(static_cast<unsigned>(date.month())) + '-'
            + two(static_cast<unsigned>(date.day()))};
}

/// From a reference such as AB12.
CellRange cellAt(std::string_view reference)
{
    constexpr std::size_t mostLetters = 3;
    const std::string name = keyword(reference);
    const std::size_t letters = name.find_first_not_of("abcdefghijklmnopqrstuvwxyz");
    const int row = letters > 0 && letters <= mostLetters ? wholeNumber(name.substr(letters)).value_or(0) : 0;
    if (row < 1 || row > limits::number)
        throw damagedWorkbook();
    int column = 0;
    for (const char letter : name.substr(0, letters))
        column = 26 * column + (letter - 'a' + 1);
    return {row - 1, column - 1, row, column};
}

/// What all the sheets of a workbook share.
class XlsxCells
{
public:
    XlsxCells(Package &package, const Relations &relations, const pugi::xml_node &workbook)
        : m_styles(stylesIn(readRelated(package, relations, "styles").document_element())),
          m_from1904(isSet(childNamed(workbook, "workbookPr"), "date1904")),
          m_awaitsCalculation(isSet(childNamed(workbook, "calcPr"), "fullCalcOnLoad"))
    {
        const pugi::xml_document strings = readRelated(package, relations, "sharedStrings");
        for (const pugi::xml_node &each : childrenNamed(strings.document_element(), "si"))
            m_strings.push_back(richText(each));
    }

    void read(const pugi::xml_node &cell, const CellRange &place, WorkbookBuilder &book) const
    {
        const std::string_view value = childNamed(cell, "v").text().get();
        if (valueOf(cell, "t") != "s" || value.empty()) {
            book.fill(place, ownValue(cell, value));
            return;
        }
        const int index = wholeNumber(value).value_or(-1);
        if (index < 0 || index >= countOf(m_strings))
            throw damagedWorkbook();
        book.fill(place, m_strings[index]);
    }

private:
    SheetCell ownValue(const pugi::xml_node &cell, std::string_view value) const
    {
        const std::string_view type = valueOf(cell, "t");
        if (type == "inlineStr" && !childNamed(cell, "is").empty())
            return richText(childNamed(cell, "is"));
        // A library that cannot calculate saves nothing, or saves 0 and asks the spreadsheet to do it.
        if (const pugi::xml_node formula = childNamed(cell, "f");
            !formula.empty()
            && ((value.empty() && (type != "str" || childNamed(cell, "v").empty()))
                || (value == "0" && m_awaitsCalculation)))
            return unsavedCell(formula.text().get());
        if (trimmed(value).empty())
            return {};
        if (type == "b")
            return truthCell(value == "1" || value == "true");
        if (type == "e")
            return {typedCell(value).text, CellKind::Error};
        if (!type.empty() && type != "n")
            return typedCell(unescaped(value));
        const double number = savedNumber(value);
        const int style = countIn(cell, "s", 0);
        const ShownAs shown = style < countOf(m_styles) ? m_styles[style] : ShownAs::Number;
        return shown == ShownAs::Date         ? dateCell(number, m_from1904)
               : shown == ShownAs::Percentage ? percentCell(number)
                                              : numberCell(number);
    }

    std::vector<SheetCell> m_strings;
    std::vector<ShownAs> m_styles;
    bool m_from1904;
    bool m_awaitsCalculation;
};

void readXlsxSheet(const pugi::xml_node &sheet, const XlsxCells &cells, WorkbookBuilder &book)
{
    for (const pugi::xml_node &columns : childrenNamed(childNamed(sheet, "cols"), "col"))
        if (isSet(columns, "hidden"))
            book.hideColumns(countIn(columns, "min", 1) - 1, countIn(columns, "max", 0));
    // A row or a cell that does not say where it is follows the last.
    int line = 0;
    for (const pugi::xml_node &row : childrenNamed(childNamed(sheet, "sheetData"), "row")) {
        line = std::max(1, countIn(row, "r", line + 1));
        CellRange place{line - 1, -1, line, 0};
        for (const pugi::xml_node &cell : childrenNamed(row, "c")) {
            const std::string_view reference = valueOf(cell, "r");
            place = reference.empty() ? CellRange{place.top, place.right, place.bottom, place.right + 1}
                                      : cellAt(reference);
            cells.read(cell, place, book);
        }
        line = place.bottom;
        if (isSet(row, "hidden"))
            book.hideRows(line - 1, line);
    }
    for (const pugi::xml_node &merged : childrenNamed(childNamed(sheet, "mergeCells"), "mergeCell")) {
        const std::string_view corners = valueOf(merged, "ref");
        const CellRange first = cellAt(corners.substr(0, corners.find(':')));
        const CellRange last = cellAt(corners.substr(corners.find(':') + 1));
        book.merge({first.top, first.left, last.bottom, last.right});
    }
}

} // namespace

void readXlsx(Package &package, WorkbookBuilder &book)
{
    std::string main;
    for (const auto &[id, relation] : relationsOf(package, ""))
        if (relation.role == "officeDocument")
            main = relation.part;
    // Excel's binary workbook is such a package too, and so is a letter.
    if (main.ends_with(".bin"))
        throw noWorkbook();
    const pugi::xml_document document = package.read(main);
    const pugi::xml_node workbook = document.document_element();
    if (localName(workbook) != "workbook")
        throw noWorkbook();

    const Relations relations = relationsOf(package, main);
    const XlsxCells cells(package, relations, workbook);
    for (const pugi::xml_node &sheet : childrenNamed(childNamed(workbook, "sheets"), "sheet")) {
        const auto relation = relations.find(valueOf(sheet, "id"));
        if (relation == relations.end() && !valueOf(sheet, "id").empty())
            throw damagedWorkbook();
        // A sheet may also be a chart, or a module of macros.
        if (relation == relations.end() || relation->second.role != "worksheet")
            continue;
        const std::string_view state = valueOf(sheet, "state");
        book.beginSheet(unescaped(valueOf(sheet, "name")), state == "hidden" || state == "veryHidden");
        readXlsxSheet(package.read(relation->second.part).document_element(), cells, book);
    }
}

} // namespace scoutmaster
