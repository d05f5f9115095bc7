#include "core/storage/imports/ods.h"

#include "core/base/limits.h"

#include <algorithm>

namespace scoutmaster {

namespace {

int deeper(int depth)
{
    if (depth >= limits::nesting)
        throw damagedWorkbook();
    return depth + 1;
}

void addParagraph(std::string &text, const pugi::xml_node &paragraph, int depth)
{
    constexpr int mostSpaces = 50;
    for (const pugi::xml_node &node : paragraph.children()) {
        const std::string_view name = localName(node);
        if (node.type() != pugi::node_element)
            text += node.value();
        else if (name == "s")
            text.append(std::min(countIn(node, "c", 1), mostSpaces), ' ');
        else if (name == "tab" || name == "line-break")
            text += '\n';
        else if (name != "annotation" && name != "note" && name != "ruby-text")
            addParagraph(text, node, deeper(depth));
    }
}

/// Its own paragraphs, and not those of a comment or a drawing that is fixed to it.
std::string shownIn(const pugi::xml_node &cell)
{
    std::string text;
    for (const pugi::xml_node &paragraph : cell.children()) {
        if (localName(paragraph) == "p" || localName(paragraph) == "h") {
            addParagraph(text, paragraph, 0);
            text += '\n';
        }
    }
    return text;
}

SheetCell odsCell(const pugi::xml_node &cell)
{
    const std::string_view type = valueOf(cell, "value-type");
    const std::string_view value = valueOf(cell, "value");
    const std::string shown = shownIn(cell);
    // The standard has no type for an error, so LibreOffice adds a second attribute of the same name.
    if (std::ranges::any_of(cell.attributes(), [](const pugi::xml_attribute &each) {
            return std::string_view(each.name()).ends_with(":value-type") && std::string_view(each.value()) == "error";
        }))
        return {typedCell(shown).text, CellKind::Error};
    if (!value.empty() && (type == "float" || type == "currency"))
        return numberCell(savedNumber(value));
    if (!value.empty() && type == "percentage")
        return percentCell(savedNumber(value));
    if (type == "boolean")
        return truthCell(valueOf(cell, "boolean-value") == "true");
    for (const std::string_view saved : {valueOf(cell, "string-value"), valueOf(cell, "date-value"),
                                         std::string_view(shown), valueOf(cell, "time-value")})
        if (!saved.empty())
            return typedCell(saved);
    const std::string_view formula = valueOf(cell, "formula");
    return formula.empty() || type == "string" ? SheetCell() : unsavedCell(formula.substr(formula.find('=') + 1));
}

/// Rows, columns and cells say only how often they are repeated, so their places are found by counting.
class OdsTable
{
public:
    explicit OdsTable(WorkbookBuilder &book) : m_book(book) {}

    void read(const pugi::xml_node &group, bool collapsed, int depth)
    {
        for (const pugi::xml_node &node : group.children()) {
            const std::string_view name = localName(node);
            const std::string_view visibility = valueOf(node, "visibility");
            const bool hidden = collapsed || visibility == "collapse" || visibility == "filter";
            if (name == "table-row") {
                readRow(node, hidden);
            } else if (name == "table-column") {
                const int left = advance(m_column, node, "number-columns-repeated");
                if (hidden)
                    m_book.hideColumns(left, m_column);
            } else if (name.starts_with("table-")) {
                // A group, or the rows that are printed on every page.
                read(node, collapsed || valueOf(node, "display") == "false", deeper(depth));
            }
        }
    }

private:
    /// Gives where it was.
    static int advance(int &position, const pugi::xml_node &node, std::string_view repeats)
    {
        const int first = position;
        position += countIn(node, repeats, 1);
        if (position > limits::number)
            throw damagedWorkbook();
        return first;
    }

    void readRow(const pugi::xml_node &row, bool hidden)
    {
        const int top = advance(m_row, row, "number-rows-repeated");
        int right = 0;
        for (const pugi::xml_node &cell : row.children()) {
            if (!localName(cell).ends_with("table-cell"))
                continue;
            const int left = advance(right, cell, "number-columns-repeated");
            m_book.fill({top, left, m_row, right}, odsCell(cell));
            const int rows = countIn(cell, "number-rows-spanned", 1);
            const int columns = countIn(cell, "number-columns-spanned", 1);
            if (rows > 1 || columns > 1)
                m_book.merge({top, left, top + rows, left + columns});
        }
        if (hidden)
            m_book.hideRows(top, m_row);
    }

    WorkbookBuilder &m_book;
    int m_row = 0;
    int m_column = 0;
};

bool isEncrypted(Package &package)
{
    constexpr std::string_view part = "META-INF/manifest.xml";
    const pugi::xml_document manifest = package.has(part) ? package.read(part) : pugi::xml_document();
    return std::ranges::any_of(
        childrenNamed(manifest.document_element(), "file-entry"),
        [](const pugi::xml_node &entry) { return !childNamed(entry, "encryption-data").empty(); });
}

} // namespace

void readOds(Package &package, WorkbookBuilder &book)
{
    if (isEncrypted(package))
        throw lockedWorkbook();
    if (!package.has("content.xml"))
        throw package.has("mimetype") || package.has("[Content_Types].xml") ? damagedWorkbook() : noWorkbook();
    const pugi::xml_document content = package.read("content.xml");
    const pugi::xml_node root = content.document_element();
    const pugi::xml_node tables = childNamed(childNamed(root, "body"), "spreadsheet");
    if (tables.empty())
        throw noWorkbook();

    std::set<std::string_view> hiding;
    for (const pugi::xml_node &style : childrenNamed(childNamed(root, "automatic-styles"), "style"))
        if (valueOf(childNamed(style, "table-properties"), "display") == "false")
            hiding.insert(valueOf(style, "name"));
    for (const pugi::xml_node &table : childrenNamed(tables, "table")) {
        book.beginSheet(valueOf(table, "name"), hiding.contains(valueOf(table, "style-name")));
        OdsTable(book).read(table, false, 0);
    }
}

} // namespace scoutmaster
