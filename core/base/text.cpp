#include "core/base/text.h"

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <memory>
#include <regex>
#include <utf8proc.h>

namespace scoutmaster {
namespace {

/// Digits, with a minus sign or none, and nothing else.
std::optional<int> plainNumber(std::string_view text)
{
    int number = 0;
    const char *last = text.data() + text.size();
    const auto [end, error] = std::from_chars(text.begin(), last, number);
    return error == std::errc() && end == last ? std::optional(number) : std::nullopt;
}

/// The digits of 1,500, 200.00 or 2.00E+02. Empty if the text is no number, or has a fraction.
std::string wholeDigitsOf(const std::string &text)
{
    static const std::regex grouped("([1-9][0-9]{0,2}([.,' ]|\u00a0|\u202f|\u2009|\u2019)[0-9]{3}(?:\\2[0-9]{3})*)"
                                    "(?:(?!\\2)[.,]0+)?");
    static const std::regex decimal("([0-9]+)(?:[.,]([0-9]+))?(?:[eE]\\+?([0-9]{1,2}))?");
    std::smatch parts;
    if (std::regex_match(text, parts, grouped)) {
        std::string digits = parts.str(1);
        std::erase_if(digits, [](char letter) { return letter < '0' || letter > '9'; });
        return digits;
    }
    if (!std::regex_match(text, parts, decimal))
        return {};
    const auto exponent = static_cast<std::size_t>(plainNumber(parts.str(3)).value_or(0));
    std::string fraction = parts.str(2);
    if (fraction.find_first_not_of('0', exponent) != std::string::npos)
        return {};
    fraction.resize(exponent, '0');
    return parts.str(1) + fraction;
}

/// Unicode's folding for names, so an accent that stands apart, a ligature or a no-break space matters no more than
/// case. What is not UTF-8 stays as it is.
std::string caseFolded(std::string_view text)
{
    utf8proc_uint8_t *letters = nullptr;
    const utf8proc_ssize_t size =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t *>(text.data()), std::ssize(text), &letters,
                     static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT
                                                    | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE));
    const std::unique_ptr<void, void (*)(void *)> owner(letters, std::free);
    return size < 0 ? std::string(text) : std::string(letters, letters + size);
}

} // namespace

std::string_view trimmed(std::string_view text)
{
    // The last two are the no-break spaces that spreadsheets and web pages leave behind.
    constexpr std::string_view blanks[] = {" ", "\t", "\r", "\n", "\u00a0", "\u202f"};
    const auto isInk = [](char letter) { return letter > ' ' && letter <= '~'; };
    if (!text.empty() && isInk(text.front()) && isInk(text.back()))
        return text;
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view blank : blanks) {
            if (text.starts_with(blank))
                text.remove_prefix(blank.size());
            if (text.ends_with(blank))
                text.remove_suffix(blank.size());
        }
    }
    return text;
}

std::string keyword(std::string_view text)
{
    text = trimmed(text);
    // Every key of every file comes this way, and nearly all are ASCII, which needs no tables.
    const bool ascii = std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
    std::string word = ascii ? std::string(text) : caseFolded(text);
    for (char &letter : word) {
        if (letter >= 'A' && letter <= 'Z')
            letter = static_cast<char>(letter - 'A' + 'a');
        else if (letter == ' ' || letter == '_')
            letter = '-';
    }
    return word;
}

std::vector<std::string_view> split(std::string_view text, char separator)
{
    std::vector<std::string_view> parts;
    if (trimmed(text).empty())
        return parts;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        parts.push_back(trimmed(text.substr(start, end - start)));
        start = end + 1;
    }
    return parts;
}

std::optional<int> wholeNumber(std::string_view text)
{
    text = trimmed(text);
    if (const std::optional<int> number = plainNumber(text))
        return number;
    // Matching a pattern takes stack in proportion to the text.
    constexpr std::size_t longestNumber = 40;
    if (text.size() > longestNumber)
        return std::nullopt;
    for (const std::string_view sign : {"+", "-", "\u2212", ""})
        if (text.starts_with(sign))
            return plainNumber((sign.empty() || sign == "+" ? "" : "-")
                               + wholeDigitsOf(std::string(text.substr(sign.size()))));
    return std::nullopt;
}

std::size_t charactersIn(std::string_view text)
{
    const auto beginsOne = [](char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80U; };
    return static_cast<std::size_t>(std::ranges::count_if(text, beginsOne));
}

std::string fillGaps(std::string_view pattern, const std::function<std::string(std::string_view)> &valueFor)
{
    std::string filled;
    while (true) {
        const std::size_t open = pattern.find('{');
        const std::size_t close = pattern.find('}', open);
        if (close == std::string_view::npos)
            return filled.append(pattern);
        filled.append(pattern.substr(0, open)).append(valueFor(pattern.substr(open + 1, close - open - 1)));
        pattern.remove_prefix(close + 1);
    }
}

} // namespace scoutmaster
