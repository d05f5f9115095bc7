#include "core/battle/profiles.h"

#include "core/base/arithmetic.h"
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
    profile.fullMen = percentOf(troops.cell(row, "men"), rules.value(TableId::Bodies, "full_percent"));
    profile.cohesion = troops.cell(row, "cohesion");
    profile.factor = {troops.cell(row, "v_mounted"), troops.cell(row, "v_foot"), troops.cell(row, "v_train")};
    const TableRow &traits = rules[TableId::Traits].row(nameOf(type));
    for (const Trait trait : allOf<Trait>())
        profile.traits[static_cast<std::size_t>(trait)] = rules[TableId::Traits].cell(traits, nameOf(trait)) != 0;
    profile.heavyGuns = profile.is(Trait::Artillery) && (grade == Grade::Ordinary || grade == Grade::Superior);
    profile.movesAsHorse = rides(rules, type);
    profile.move =
        rules.value(TableId::Moves, profile.is(Trait::Artillery) && !profile.heavyGuns ? "light_guns" : nameOf(type));
    profile.turn =
        rules.value(TableId::Command, profile.is(Trait::Light) || profile.movesAsHorse ? "quick_turn" : "slow_turn");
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
    for (const Formation formation : allOf<Formation>())
        m_drills[static_cast<std::size_t>(formation)] = drillOf(rules, formation);
    for (const TroopType type : allOf<TroopType>())
        for (const Grade grade : allOf<Grade>())
            m_profiles[static_cast<std::size_t>(type)][static_cast<std::size_t>(grade)] =
                profileOf(*m_rules, type == TroopType::Foot ? TroopType::Shot : type, grade);
}

Drill drillOf(const Rules &rules, Formation formation)
{
    const Table &table = rules[TableId::Formations];
    const TableRow &row = table.row(nameOf(formation));
    const auto cell = [&](std::string_view column) { return table.cell(row, column); };
    return {cell("ranks"),       cell("shot_ranks"),   cell("largest_body"),  cell("in_battle") != 0,
            cell("mobile") != 0, cell("marches") != 0, cell("shoots") != 0,   cell("has_flanks") != 0,
            cell("extra_move"),  cell("salvo"),        cell("mark_for_guns"), cell("shock"),
            cell("v_mounted"),   cell("v_foot"),       cell("morale")};
}

} // namespace scoutmaster
