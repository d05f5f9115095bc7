#include "core/army/troops.h"

#include "core/base/arithmetic.h"
#include "core/base/inputerror.h"
#include "core/base/text.h"

#include <algorithm>

namespace scoutmaster {
namespace {

const TableRow &profileRow(const Rules &rules, TroopType type)
{
    return rules[TableId::Troops].row(nameOf(type == TroopType::Foot ? TroopType::Shot : type));
}

} // namespace

TroopClass classOf(const Rules &rules, TroopType type)
{
    return *rules[TableId::Troops].word<TroopClass>(profileRow(rules, type), "class");
}

bool rides(const Rules &rules, TroopType type)
{
    return type == TroopType::Dragoons || classOf(rules, type) == TroopClass::Mounted;
}

int menInBase(const Rules &rules, TroopType type)
{
    return rules[TableId::Troops].cell(profileRow(rules, type), "men");
}

int basesFor(const Rules &rules, TroopType type, int men)
{
    return std::max(1, rounded(men, menInBase(rules, type)));
}

Troops readTroops(std::string_view text, int line)
{
    const std::vector<std::string_view> parts = split(text, ':');
    const auto type = parts.empty() ? std::nullopt : named<TroopType>(keyword(parts.front()));
    if (!type)
        throw InputError(Phrase("\"{text}\" is not a troop type. The types are: {choices}."),
                         {{"text", text}, {"choices", listed(wordsFor<TroopType>.names)}}, line);
    Troops troops{*type};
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

std::string troopsText(const Troops &troops)
{
    std::string text(nameOf(troops.type));
    if (troops.grade != Grade::Ordinary)
        text.append(":").append(nameOf(troops.grade));
    if (troops.quality != Quality::Normal)
        text.append(":").append(nameOf(troops.quality));
    return text;
}

} // namespace scoutmaster
