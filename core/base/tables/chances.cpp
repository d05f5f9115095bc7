#include "core/base/tables/chances.h"

#include "core/base/dice/odds.h"

#include <algorithm>

namespace scoutmaster {

std::vector<double> rowChances(const Table &table)
{
    constexpr Dice rankOfACard{1, 13};
    if (!table.dice && table.name != nameOf(TableId::Events))
        return {};
    // Rows may be in any order while they are being edited.
    Table sorted = table;
    std::ranges::sort(sorted.rows, {}, [](const TableRow &row) { return row.band.least; });
    std::vector<double> chances(table.rows.size());
    for (const auto &[total, chance] : oddsOfSum(table.dice.value_or(rankOfACard)))
        chances[table.counterpartOf(sorted.band(total)) - table.rows.data()] += chance;
    return chances;
}

std::optional<double> cellChance(const Table &table, const TableRow &row, int cell)
{
    static const Odds threeDice = oddsOfSum({3, 6});
    static const Odds twoDice = oddsOfSum({2, 6});
    if (table.name == nameOf(TableId::Search))
        return chanceBetween(threeDice, 0, std::max(cell, 0));

    if (table.name == nameOf(TableId::Screen) && row.name.find("-squadron") != std::string::npos)
        return chanceBetween(threeDice, 0, std::clamp(cell, 0, heavyLossFrom - 1));
    if (table.name == nameOf(TableId::Accuracy))
        return chanceBetween(twoDice, 0, std::clamp(cell, 0, blunderRoll - 1));
    return std::nullopt;
}

} // namespace scoutmaster
