#include "tests/support/houserules.h"

#include "core/base/dice/generator.h"
#include "core/storage/rulesfile.h"

namespace scoutmaster {

std::shared_ptr<const Rules> drawnRules(std::uint64_t seed, int rarity)
{
    Generator dice = Generator::seeded(seed);
    const auto within = [&](Bounds bounds) {
        const int way = dice.roll(4);
        return way == 1   ? bounds.least
               : way == 2 ? bounds.most
                          : bounds.least + dice.roll(bounds.most - bounds.least + 1) - 1;
    };
    Rules rules = *standardRules();
    for (Table &table : rules.tables) {
        if (table.shape == Shape::Bands && dice.roll(4 * rarity) == 1) {
            table.rows = {table.rows[dice.roll(countOf(table.rows)) - 1]};
            table.rows.front().name = "1 or more";
        }
        for (TableRow &row : table.rows)
            for (std::size_t i = 0; i < row.cells.size(); ++i)
                if (dice.roll(rarity) == 1)
                    row.cells[i] =
                        table.columns[i].holdsWords ? dice.roll(countOf(table.words)) - 1 : within(row.bounds[i]);
    }
    return readRules(rulesText(rules));
}

} // namespace scoutmaster
