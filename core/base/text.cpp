#include "core/base/text.h"

#include <charconv>

namespace scoutmaster {

std::string_view trimmed(std::string_view text)
{
    // The last two are the no-break spaces that spreadsheets and web pages leave behind.
    constexpr std::string_view blanks[] = {" ", "\t", "\r", "\n", "\u00a0", "\u202f"};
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
    std::string word(trimmed(text));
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
    if (text.starts_with('+'))
        text.remove_prefix(1);
    int number = 0;
    const char *last = text.data() + text.size();
    const auto [end, error] = std::from_chars(text.begin(), last, number);
    return error == std::errc() && end == last ? std::optional(number) : std::nullopt;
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
