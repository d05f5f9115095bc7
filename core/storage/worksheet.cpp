#include "core/storage/worksheet.h"

#include "core/base/text.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace scoutmaster {

const SheetCell &SheetRow::at(std::size_t position) const
{
    static const SheetCell none;
    return position < cells.size() ? cells[position] : none;
}

int SheetRow::filled() const
{
    return static_cast<int>(std::ranges::count_if(cells, [](const SheetCell &cell) { return !cell.text.empty(); }));
}

SheetCell typedCell(std::string_view text)
{
    std::string line;
    bool broken = false;
    for (const char letter : text) {
        const bool isBreak = static_cast<unsigned char>(letter) < ' ';
        broken = isBreak || (broken && letter == ' ');
        if (!broken)
            line += letter;
        else if (!line.ends_with(' '))
            line += ' ';
    }
    return {std::string(trimmed(line))};
}

SheetCell numberCell(double number)
{
    // A spreadsheet shows no more, and so 1.1 * 700 is 770 there.
    constexpr int digitsShown = 15;
    std::array<char, 32> text{};
    char *end =
        std::to_chars(text.data(), text.data() + text.size(), number, std::chars_format::general, digitsShown).ptr;
    return {{text.data(), end}, CellKind::Number};
}

std::optional<double> numberIn(const SheetCell &cell)
{
    if (cell.kind != CellKind::Number)
        return wholeNumber(cell.text);
    double number = 0;
    std::from_chars(cell.text.data(), cell.text.data() + cell.text.size(), number);
    return number;
}

} // namespace scoutmaster
