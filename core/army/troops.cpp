#include "core/army/troops.h"

#include "core/base/arithmetic.h"

#include <algorithm>

namespace scoutmaster {
namespace {

const TableRow &factorsRow(const Rules &rules, TroopType type, TableId table = TableId::Troops)
{
    return rules[table].row(nameOf(type == TroopType::Foot ? TroopType::Shot : type));
}

} // namespace

bool has(const Rules &rules, TroopType type, TroopTrait trait)
{
    return rules[TableId::TroopTraits].cell(factorsRow(rules, type, TableId::TroopTraits), nameOf(trait)) != 0;
}

std::string_view symbolOf(const Rules &rules, TroopType type)
{
    return rules[TableId::Symbols].words[factorsRow(rules, type, TableId::Symbols).cells.front()];
}

TroopClass classOf(const Rules &rules, TroopType type)
{
    return *rules[TableId::Troops].word<TroopClass>(factorsRow(rules, type), "class");
}

bool rides(const Rules &rules, TroopType type)
{
    return has(rules, type, TroopTrait::MountedFoot) || classOf(rules, type) == TroopClass::Mounted;
}

int menInBase(const Rules &rules, TroopType type)
{
    return rules[TableId::Troops].cell(factorsRow(rules, type), "men");
}

int basesFor(const Rules &rules, TroopType type, int men)
{
    return std::max(1, rounded(men, menInBase(rules, type)));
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

std::vector<Formation> formationsFor(const Rules &rules, TroopType type)
{
    using enum Formation;
    if (type == TroopType::Foot)
        return {Battalion, Brigade, Tercio, Keil, Stand};
    if (has(rules, type, TroopTrait::Artillery))
        return {Battery, Limbered};
    if (has(rules, type, TroopTrait::CloseOrder))
        return {Battalion, Keil, Stand};
    return has(rules, type, TroopTrait::OpenOrder) ? std::vector{Shallow} : std::vector{Deep, Shallow};
}

} // namespace scoutmaster
