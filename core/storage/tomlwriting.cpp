#include "core/storage/tomlwriting.h"

#include "core/base/text.h"

#include <charconv>
#include <sstream>
#include <toml++/toml.h>

namespace scoutmaster {
namespace {

constexpr std::size_t pageWidth = 110;
/// Even if every byte needs an escape, this many stay inside the limit for a line.
constexpr std::size_t longestRun = 500;

std::string escaped(std::string_view text, toml::format_flags flags = toml::format_flags::allow_unicode_strings)
{
    std::ostringstream stream;
    stream << toml::toml_formatter(toml::value<std::string>(std::string(text)), flags);
    const std::string inQuotes = stream.str();
    return inQuotes.substr(1, inQuotes.size() - 2);
}

/// The first position from `at` on that is not in the middle of a character.
std::size_t characterFrom(std::string_view text, std::size_t at)
{
    while (at < text.size() && (static_cast<unsigned char>(text[at]) & 0xc0U) == 0x80U)
        ++at;
    return std::min(at, text.size());
}

/// Before the last word that starts on the page, or failing that, anywhere.
std::size_t foldIn(std::string_view line)
{
    if (line.size() <= pageWidth)
        return line.size();
    const std::size_t space = line.rfind(' ', pageWidth);
    return space == std::string_view::npos ? characterFrom(line, longestRun) : space + 1;
}

std::string folded(std::string_view line)
{
    std::string text;
    while (true) {
        const std::size_t fold = foldIn(line);
        text += escaped(line.substr(0, fold));
        line.remove_prefix(fold);
        if (line.empty())
            return text;
        // A reader skips any kind of space after a fold, unless it is escaped.
        const std::string_view first = line.substr(0, characterFrom(line, 1));
        text += "\\\n" + (first == " " ? "\\u0020" : escaped(first, toml::format_flags::none));
        line.remove_prefix(first.size());
    }
}

} // namespace

std::string tomlString(std::string_view text)
{
    return '"' + escaped(text) + '"';
}

std::string tomlParagraphs(std::string_view text)
{
    if (text.size() <= pageWidth && text.find('\n') == std::string_view::npos)
        return tomlString(text);
    std::string lines = R"(""")";
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        lines += '\n' + folded(text.substr(start, end - start));
        start = end + 1;
    }
    return lines + R"(""")";
}

std::string tomlDecimal(double value)
{
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr};
}

std::string tomlLines(const TomlKeys &keys)
{
    std::string text;
    for (const auto &[key, value] : keys)
        if (!value.empty())
            text.append(key).append(" = ").append(value).append("\n");
    return text;
}

std::string tomlInline(const TomlKeys &keys)
{
    std::vector<std::string> pairs;
    for (const auto &[key, value] : keys)
        if (!value.empty())
            pairs.push_back(std::string(key) + " = " + value);
    return "{ " + listed(pairs) + " }";
}

std::string tomlColumn(const std::vector<std::string> &items, bool required)
{
    if (items.empty())
        return required ? "[]" : "";
    std::string text = "[\n";
    for (const std::string &item : items)
        text.append("    ").append(item).append(",\n");
    return text + ']';
}

std::string tomlRow(const std::vector<std::string> &items, int depth)
{
    if (const std::string line = listed(items); line.size() <= pageWidth)
        return '[' + line + ']';
    const std::string newLine = '\n' + std::string(4 * static_cast<std::size_t>(depth), ' ');
    std::string text = "[";
    std::size_t used = pageWidth;
    for (const std::string &item : items) {
        if (used + item.size() > pageWidth) {
            text.append(newLine).append("   ");
            used = 0;
        }
        text.append(" ").append(item).append(",");
        used += item.size() + 2;
    }
    return text + newLine + ']';
}

} // namespace scoutmaster
