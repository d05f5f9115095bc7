#include "core/army/period.h"

#include "core/base/inputerror.h"
#include "core/base/text.h"

namespace scoutmaster {
namespace {

/// What "War wagon", "war-wagons" and "Warwagons" have in common.
std::string troopWordStem(std::string_view text)
{
    std::string stem = keyword(text);
    std::erase(stem, '-');
    if (stem.ends_with('s'))
        stem.pop_back();
    return stem;
}

} // namespace

Period::Period()
{
    for (const TroopType type : allOf<TroopType>())
        addKind(nameOf(type), {type});
}

void Period::addKind(std::string_view name, const Troops &troops)
{
    m_kinds[troopWordStem(name)] = troops;
}

std::optional<Troops> Period::kindCalled(std::string_view text) const
{
    const auto found = m_kinds.find(troopWordStem(text));
    return found == m_kinds.end() ? std::nullopt : std::optional(found->second);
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
        if (const auto grade = named<Grade>(keyword(parts[i])))
            troops.grade = *grade;
        else if (const auto quality = named<Quality>(keyword(parts[i])))
            troops.quality = *quality;
        else
            throw InputError(Phrase("\"{text}\" is neither a grade ({grades}) nor a quality ({qualities})."),
                             {{"text", parts[i]},
                              {"grades", listed(wordsFor<Grade>.names)},
                              {"qualities", listed(wordsFor<Quality>.names)}},
                             line);
    }
    return troops;
}

} // namespace scoutmaster
