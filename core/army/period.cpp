#include "core/army/period.h"

#include "core/base/inputerror.h"
#include "core/base/text.h"
#include <algorithm>

namespace scoutmaster {

namespace {

std::vector<std::string> wordsListedIn(std::string_view text)
{
    std::string list(text);
    std::ranges::replace_if(
        list, [](char letter) { return std::string_view(";/|+&").find(letter) != std::string_view::npos; }, ',');
    for (const std::string_view both : {" and ", " und ", " et "})
        for (std::size_t at = list.find(both); at != std::string::npos; at = list.find(both, at))
            list.replace(at, both.size(), ",");
    std::vector<std::string> words;
    for (const std::string_view word : split(list, ','))
        if (!stemOf(word).empty())
            words.emplace_back(word);
    return words;
}

} // namespace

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
    for (const OfficerTrait trait : allOf<OfficerTrait>())
        addWord(nameOf(trait), trait);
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

OfficerTraits Period::readTraits(std::string_view text, int line) const
{
    OfficerTraits traits;
    for (const std::string &word : wordsListedIn(text)) {
        const auto found = m_traits.find(stemOf(word));
        if (found == m_traits.end())
            throw InputError(Phrase("\"{text}\" will not do for {key}. The choices are: {choices}."),
                             {{"text", word}, {"key", "traits"}, {"choices", listed(wordsFor<OfficerTrait>.names)}},
                             line);
        if (!traits.has(found->second) && !traits.admits(found->second))
            throw InputError(Phrase("The traits \"{text}\" contradict each other."), {{"text", text}}, line);
        traits.add(found->second);
    }
    return traits;
}

bool Period::namesATrait(std::string_view text) const
{
    return std::ranges::any_of(wordsListedIn(text),
                               [this](const std::string &word) { return m_traits.contains(stemOf(word)); });
}

} // namespace scoutmaster
