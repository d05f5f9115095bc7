#include "core/battle/trooptables.h"

#include "core/base/arithmetic.h"
#include <algorithm>

namespace scoutmaster {
namespace {

/// What is the same for every grade.
TroopFactors factorsOf(const Rules &rules, TroopType type)
{
    const Table &troops = rules[TableId::Troops];
    const TableRow &row = troops.row(nameOf(type));
    TroopFactors factors;
    factors.troopClass = classOf(rules, type);
    factors.fullMen = percentOf(troops.cell(row, "men"), rules.value(TableId::Bodies, "full_percent"));
    factors.cohesion = troops.cell(row, "cohesion");
    factors.factor = {troops.cell(row, "v_mounted"), troops.cell(row, "v_foot"), troops.cell(row, "v_train")};
    const TableRow &traits = rules[TableId::TroopTraits].row(nameOf(type));
    for (const TroopTrait trait : allOf<TroopTrait>())
        factors.traits[static_cast<std::size_t>(trait)] = rules[TableId::TroopTraits].cell(traits, nameOf(trait)) != 0;
    factors.movesAsHorse = rides(rules, type);
    factors.turn = rules.value(TableId::Command,
                               factors.is(TroopTrait::Light) || factors.movesAsHorse ? "quick_turn" : "slow_turn");
    return factors;
}

TroopFactors graded(TroopFactors factors, const Rules &rules, TroopType type, Grade grade)
{
    const Table &troops = rules[TableId::Troops];
    factors.protection =
        troops.cell(troops.row(nameOf(type)), grade == Grade::Superior ? "superior_protection" : "protection");
    factors.heavyGuns = factors.is(TroopTrait::Artillery) && (grade == Grade::Ordinary || grade == Grade::Superior);
    factors.move = rules.value(TableId::Moves,
                               factors.is(TroopTrait::Artillery) && !factors.heavyGuns ? "light_guns" : nameOf(type));
    const Table &ranges = rules[TableId::Ranges];
    if (const auto shooter = std::ranges::find(ranges.rows, nameOf(type), &TableRow::name);
        shooter != ranges.rows.end()) {
        factors.range = ranges.cell(*shooter, nameOf(grade));
        factors.targetProtection = ranges.cell(*shooter, "target_protection");
    }
    return factors;
}

} // namespace

TroopTables::TroopTables(const Rules &rules)
    : m_rules(&rules),
      m_paces{rules.value(TableId::Command, "command_reach"), rules.value(TableId::Bodies, "march_bonus"),
              rules.value(TableId::Bodies, "march_distance"), rules.value(TableId::Bodies, "files_a_ud"),
              rules.value(TableId::Bodies, "passage")}
{
    for (const Formation formation : allOf<Formation>())
        m_drills[static_cast<std::size_t>(formation)] = drillOf(rules, formation);
    for (const TroopType type : allOf<TroopType>()) {
        const TroopType listed = type == TroopType::Foot ? TroopType::Shot : type;
        const TroopFactors factors = factorsOf(rules, listed);
        for (const Grade grade : allOf<Grade>())
            m_factors[static_cast<std::size_t>(type)][static_cast<std::size_t>(grade)] =
                graded(factors, rules, listed, grade);
    }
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
