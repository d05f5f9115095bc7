#include "core/base/umpire/umpire.h"

#include <utility>

namespace scoutmaster {

Roll Umpire::roll(std::string_view name, Roller roller, Dice dice, const Modifiers &modifiers, std::string_view about)
{
    Roll roll;
    roll.name = name;
    roll.roller = m_sealedFor ? Roller::Sealed : roller;
    roll.dice = dice;
    roll.modifiers = modifiers;
    roll.about = about;
    if (dice.count > 0)
        throwDice(roll);
    return roll;
}

const TableRow &Umpire::lookUp(const Roll &roll, const Table &table, std::string_view column)
{
    const TableRow &row = table.band(roll.total());
    if (!m_records)
        return row;
    explain(roll, "row", {}, &table, row.name);
    for (std::size_t i = 0; i < table.columns.size(); ++i) {
        const TableColumn &heading = table.columns[i];
        if (!column.empty() && heading.name != column)
            continue;
        m_rolls.back().outcome.values.emplace_back(
            heading.holdsWords ? Argument(heading.name, Term{table.family, table.words[row.cells[i]]})
                               : Argument(heading.name, row.cells[i]));
    }
    return row;
}

bool Umpire::atOrUnder(const Roll &roll, int target, const Table *table, std::string_view row)
{
    const bool passed = roll.total() <= target;
    explain(roll, passed ? "at_or_under" : "over", {{"target", target}}, table, row);
    return passed;
}

bool Umpire::atOrOver(const Roll &roll, int target, const Table *table, std::string_view row)
{
    const bool passed = roll.total() >= target;
    explain(roll, passed ? "at_or_over" : "under", {{"target", target}}, table, row);
    return passed;
}

int Umpire::pick(std::string_view name, Roller roller, int count)
{
    if (count <= 1)
        return 0;
    const Roll die = roll(name, roller, {1, count});
    explain(die, "picked", {{"pick", die.total()}, {"count", count}});
    return die.total() - 1;
}

int Umpire::draw(Verb what, const std::vector<int> &left)
{
    Prompt prompt{.kind = PromptKind::Draw,
                  .question = Message(what == Verb::Card ? "draw_card" : "draw_token"),
                  .options = {{Verb::LetDiceChoose}}};
    for (const int item : left)
        prompt.options.push_back({.verb = what, .item = item});
    const Option chosen = choose(prompt);
    return chosen.verb == what ? chosen.item : left[pick(nameOf(what), Roller::Program, countOf(left))];
}

Side Umpire::rollOff(std::string_view ownName, std::string_view enemyName)
{
    while (true) {
        const Roll own = roll(ownName, Roller::Own);
        const Roll enemy = roll(enemyName, Roller::Enemy);
        const int lead = own.total() - enemy.total();
        const auto verdict = [](int by) { return by == 0 ? "tied" : by > 0 ? "higher" : "lower"; };
        explain(own, verdict(lead));
        explain(enemy, verdict(-lead));
        if (lead != 0)
            return lead > 0 ? Side::Own : Side::Enemy;
    }
}

void Umpire::explain(const Roll &roll, std::string_view outcome, Arguments arguments, const Table *table,
                     std::string_view row)
{
    if (m_records)
        explain(roll, Message(outcome, arguments), table, row);
}

void Umpire::explain(const Roll &roll, Message outcome, const Table *table, std::string_view row)
{
    if (!m_records || roll.dice.count == 0)
        return;
    RecordedRoll &record = m_rolls.emplace_back();
    record.name = roll.name;
    record.roller = roll.roller;
    record.typed = roll.typed;
    record.sides = roll.dice.sides;
    record.faces.assign(roll.faces().begin(), roll.faces().end());
    for (const Modifier &modifier : roll.modifiers.list())
        record.modifiers.push_back({std::string(modifier.name), modifier.value});
    if (table)
        record.table = table->name;
    record.row = row;
    record.outcome = std::move(outcome);
}

void Umpire::write(Message message, std::optional<Side> seenBy)
{
    enter({0, std::move(message), std::exchange(m_rolls, {}), m_sealedFor ? m_sealedFor : seenBy});
}

} // namespace scoutmaster
