#include "core/storage/tomlnesting.h"

#include "core/base/inputerror.h"
#include "core/base/limits.h"

#include <algorithm>
#include <string>
#include <vector>

namespace scoutmaster {
namespace {

/// The position after the string that opens at `start`.
std::size_t endOfTomlString(std::string_view text, std::size_t start)
{
    const char quote = text[start];
    const bool severalLines = text.substr(start).starts_with(std::string(3, quote));
    const std::string closing(severalLines ? 3 : 1, quote);
    for (std::size_t at = start + closing.size(); at < text.size(); ++at) {
        if (text[at] == '\\' && quote == '"')
            ++at;
        else if (text.substr(at).starts_with(closing))
            // The text of a long string may itself end in quotation marks.
            return severalLines ? std::min(text.find_first_not_of(quote, at), text.size()) : at + 1;
        else if (text[at] == '\n' && !severalLines)
            return at;
    }
    return text.size();
}

/// Follows the marks that stand outside strings and comments.
class TomlDepth
{
public:
    int levels() const { return m_levels; }

    void take(char mark)
    {
        if (mark == '.' && m_inKey) {
            ++m_levels;
        } else if (mark == '=') {
            m_inKey = false;
        } else if (mark == '[' && m_inKey && m_open.empty()) {
            m_inHeader = true;
            m_levels = 1;
        } else if (mark == '[' || mark == '{') {
            m_inKey = mark == '{';
            m_open.push_back({++m_levels, m_inKey});
        } else if ((mark == ']' || mark == '}') && !m_open.empty()) {
            m_open.pop_back();
            m_inKey = false;
        } else if (mark == ',' && !m_open.empty()) {
            m_levels = m_open.back().levels;
            m_inKey = m_open.back().holdsKeys;
        } else if (mark == '\n' && m_open.empty()) {
            m_levels = m_headerLevels = m_inHeader ? m_levels : m_headerLevels;
            m_inHeader = false;
            m_inKey = true;
        }
    }

private:
    struct Bracket {
        int levels;
        bool holdsKeys;
    };

    std::vector<Bracket> m_open;
    int m_levels = 0;
    int m_headerLevels = 0;
    bool m_inKey = true;
    bool m_inHeader = false;
};

} // namespace

void checkTomlNesting(std::string_view text)
{
    TomlDepth depth;
    for (std::size_t at = 0; at < text.size();) {
        if (text[at] == '#')
            at = text.find('\n', at);
        else if (text[at] == '"' || text[at] == '\'')
            at = endOfTomlString(text, at);
        else
            depth.take(text[at++]);
        if (depth.levels() > limits::tomlNesting)
            throw InputError(Phrase("Keys, tables and lists are nested more deeply than the limit of {limit} levels."),
                             {{"limit", limits::tomlNesting}},
                             1 + static_cast<int>(std::ranges::count(text.substr(0, at), '\n')));
    }
}

} // namespace scoutmaster
