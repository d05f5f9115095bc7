#include "core/battle/profiles.h"

#include <algorithm>

namespace scoutmaster {
namespace {

Profile profileOf(const Rules &rules, TroopType type, Grade grade)
{
    const Table &troops = rules[TableId::Troops];
    const TableRow &row = troops.row(nameOf(type));
    Profile profile;
    profile.troopClass = classOf(rules, type);
    profile.protection = troops.cell(row, grade == Grade::Superior ? "superior_protection" : "protection");
    profile.cohesion = troops.cell(row, "cohesion");
    profile.factor = {troops.cell(row, "v_mounted"), troops.cell(row, "v_foot"), troops.cell(row, "v_train")};
    profile.light = type == TroopType::Skirmishers || type == TroopType::LightHorse;
    profile.movesAsHorse = rides(rules, type);
    profile.move = rules.value(TableId::Moves,
                               type == TroopType::Guns && !isHeavyGuns({type, grade}) ? "light_guns" : nameOf(type));
    profile.turn = rules.value(TableId::Command, profile.light || profile.movesAsHorse ? "quick_turn" : "slow_turn");
    const Table &ranges = rules[TableId::Ranges];
    if (const auto shooter = std::ranges::find(ranges.rows, nameOf(type), &TableRow::name);
        shooter != ranges.rows.end()) {
        profile.range = ranges.cell(*shooter, nameOf(grade));
        profile.targetProtection = ranges.cell(*shooter, "target_protection");
    }
    return profile;
}

} // namespace

Profiles::Profiles(const Rules &rules) : m_rules(&rules)
{
    for (const TroopType type : allOf<TroopType>())
        for (const Grade grade : allOf<Grade>())
            m_profiles[static_cast<std::size_t>(type)][static_cast<std::size_t>(grade)] =
                profileOf(*m_rules, type == TroopType::Foot ? TroopType::Shot : type, grade);
}

} // namespace scoutmaster
