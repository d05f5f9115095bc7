#include "core/army/period.h"

#include "core/base/inputerror.h"
#include "core/base/text.h"
#include <algorithm>

namespace scoutmaster {
std::string stemOf(std::string_view text)
{
    std::string stem = keyword(text);
    std::erase_if(stem, [](char letter) { return std::string_view("-.:*'").find(letter) != std::string_view::npos; });
    if (stem.size() > 1 && stem.ends_with('s'))
        stem.pop_back();
    return stem;
}

Period::Period()
{
    for (const TroopType type : allOf<TroopType>())
        addKind(nameOf(type), {type});
    for (const Grade grade : allOf<Grade>())
        addWord(nameOf(grade), grade);
    for (const Quality quality : allOf<Quality>())
        addWord(nameOf(quality), quality);
}

std::optional<Troops> Period::kindCalled(std::string_view text) const
{
    if (const auto found = m_kinds.find(stemOf(text)); found != m_kinds.end())
        return found->second;
    constexpr std::size_t longest = 80;
    std::string plain(text.substr(0, longest));
    std::ranges::replace_if(plain, [](char letter) { return letter == '(' || letter == ')' || letter == ','; }, ' ');
    const std::string_view words = trimmed(plain);
    if (!words.empty() && words.find(' ') != std::string_view::npos && text.size() <= longest) {
        const std::size_t first = words.find(' ');
        const std::size_t last = words.rfind(' ');
        for (const auto &[word, rest] :
             {std::pair{words.substr(0, first), words.substr(first)}, {words.substr(last), words.substr(0, last)}}) {
            Troops unused;
            if (!qualify(unused, word))
                continue;
            std::optional<Troops> troops = kindCalled(rest);
            if (troops)
                qualify(*troops, word);
            return troops;
        }
    }
    return std::nullopt;
}

bool Period::qualify(Troops &troops, std::string_view word) const
{
    const std::string stem = stemOf(word);
    if (m_grades.contains(stem))
        troops.grade = m_grades.at(stem);
    if (m_qualities.contains(stem))
        troops.quality = m_qualities.at(stem);
    return m_grades.contains(stem) || m_qualities.contains(stem);
}

std::optional<RosterColumn> Period::columnHeaded(std::string_view heading) const
{
    const auto found = m_headings.find(stemOf(heading.substr(0, heading.find('('))));
    return found == m_headings.end() ? std::nullopt : std::optional(found->second);
}

Troops Period::readTroops(std::string_view text, int line) const
{
    const std::vector<std::string_view> parts = split(text, ':');
    const auto kind = parts.empty() ? std::nullopt : kindCalled(parts.front());
    if (!kind)
        throw InputError(Phrase("\"{text}\" is not a troop type. The types are: {choices}."),
                         {{"text", text}, {"choices", listed(wordsFor<TroopType>.names)}}, line);
    Troops troops = *kind;
    for (std::size_t i = 1; i < parts.size(); ++i) {
        if (!qualify(troops, parts[i]))
            throw InputError(Phrase("\"{text}\" is neither a grade ({grades}) nor a quality ({qualities})."),
                             {{"text", parts[i]},
                              {"grades", listed(wordsFor<Grade>.names)},
                              {"qualities", listed(wordsFor<Quality>.names)}},
                             line);
    }
    return troops;
}

} // namespace scoutmaster
