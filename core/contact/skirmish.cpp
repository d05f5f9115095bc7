#include "core/contact/skirmish.h"

#include "core/base/arithmetic.h"
#include "core/base/umpire/options.h"
#include "core/contact/saidlist.h"

#include <algorithm>

namespace scoutmaster {
namespace {

constexpr Bounds clashDiceAllowed{1, 5};
constexpr int aggressionLevels = 6;

int enemyMenSent(const Rules &rules, const TableRow &row, int datum)
{
    return std::max(1, rounded(std::int64_t{rules[TableId::EnemyCommitment].cell(row, "per_thousand")} * datum, 1000));
}

int aggressionShift(const Skirmish &skirmish, Side side)
{
    return signOf(skirmish.shift[side]) * skirmish.ability[side];
}

/// Both sides in half men, so that musketeers who count half need no rounding.
PerSide<std::int64_t> clashWeights(const Skirmish &skirmish, int enemyMen)
{
    const auto weigh = [&](int horse, int musketeers) {
        return std::int64_t{2} * horse + std::int64_t{skirmish.rough ? 2 : 1} * musketeers;
    };
    return {weigh(skirmish.horse, skirmish.musketeers),
            weigh(enemyMen - skirmish.enemyMusketeers, skirmish.enemyMusketeers)};
}

const TableRow &oddsRow(const Rules &rules, const PerSide<std::int64_t> &weights, Side side)
{
    const std::int64_t men = weights[side];
    const std::int64_t against = weights[opposite(side)];
    const int column = men >= 3 * against       ? 0
                       : 2 * men > 3 * against  ? 1
                       : 3 * men >= 2 * against ? 2
                       : 3 * men > against      ? 3
                                                : 4;
    return rules[TableId::ClashDice].rows[column];
}

int clashDice(const TableRow &odds, const PerSide<int> &aggression, Side side)
{
    const int bolder = std::clamp(aggression[side] - aggression[opposite(side)], -1, 1);
    return std::clamp(odds.cells.front() - bolder, clashDiceAllowed.least, clashDiceAllowed.most);
}

int clashMargin(int ability, int diceSum)
{
    return 3 * ability - diceSum;
}

const TableRow &outcomeRow(const Rules &rules, int lead)
{
    return rules[TableId::SkirmishOutcome].band(std::abs(lead));
}

int forWinner(const Rules &rules, int lead, std::string_view column)
{
    return (lead < 0 ? -1 : 1) * rules[TableId::SkirmishOutcome].cell(outcomeRow(rules, lead), column);
}

int rollAggression(const Rules &rules, Umpire &umpire, const Skirmish &skirmish, Side side)
{
    const Table &table = rules[TableId::Aggression];
    Roll roll = umpire.roll(side == Side::Own ? "own_aggression" : "enemy_aggression", rollerFor(side), *table.dice);
    roll.modifiers.add("ability", aggressionShift(skirmish, side));
    return umpire.lookUp(roll, table).cells.front() + 1;
}

int rollClash(const Rules &rules, Umpire &umpire, const Skirmish &skirmish, const SkirmishResult &soFar, Side side)
{
    const TableRow &odds = oddsRow(rules, clashWeights(skirmish, soFar.enemyMen), side);
    const int dice = clashDice(odds, soFar.aggression, side);
    const Roll roll = umpire.roll(side == Side::Own ? "own_clash" : "enemy_clash", rollerFor(side), {dice, 6});
    const int margin = clashMargin(skirmish.ability[side], roll.total());
    const int change = dice - odds.cells.front();
    umpire.explain(roll,
                   change == 0  ? "margin"
                   : change < 0 ? "margin_bolder"
                                : "margin_meeker",
                   {{"limit", clashMargin(skirmish.ability[side], 0)}, {"margin", margin}}, &rules[TableId::ClashDice],
                   odds.name);
    return margin;
}

int rollLosses(const Rules &rules, Umpire &umpire, const SkirmishResult &soFar, Side side, bool won, int menSent)
{
    const Table &table = rules[won ? TableId::WinnerLosses : TableId::LoserLosses];
    const int intensity = roundedUp(soFar.aggression.own + soFar.aggression.enemy, 2);
    const TableRow &row = table.row(nameOf(soFar.outcome));
    const Roll roll =
        umpire.roll(side == Side::Own ? "own_losses" : "enemy_losses", rollerFor(side), {row.cells[intensity - 1], 6});
    const int figures = static_cast<int>(std::ranges::count(roll.faces(), 1));
    umpire.explain(roll, "figures_lost", {{"figures", figures}, {"intensity", intensity}}, &table, row.name);
    return std::min(figures * menInFigure, menSent);
}

void takeOutcome(const Rules &rules, SkirmishResult &result, int lead)
{
    result.outcome = *rules[TableId::SkirmishOutcome].word<SkirmishOutcome>(outcomeRow(rules, lead), "outcome");
    result.lead = lead;
    result.edge = forWinner(rules, lead, "edge");
    result.controlPoints = forWinner(rules, lead, "control_points");
}

void gatherReports(const Rules &rules, Umpire &umpire, SkirmishResult &result, const Skirmish &skirmish)
{
    if (skirmish.enemyHorse)
        return;
    result.batch.reports = rollReports(rules, umpire, result.lead);
    result.batch.strength = rollReportedStrength(rules, umpire, skirmish.datum);
    umpire.say(said::reportsGained, {.reports = result.batch.reports, .men = result.batch.strength});
}

/// False if the player leaves it to the dice after all.
bool skirmishOnTable(const Rules &rules, Umpire &umpire, SkirmishResult &result, const PerSide<int> &sent)
{
    const std::vector<TableRow> &rows = rules[TableId::SkirmishOutcome].rows;
    Prompt prompt{.kind = PromptKind::SkirmishResult,
                  .question = Message("skirmish_result", {{"own", sent.own}, {"enemy", sent.enemy}}),
                  .options = {{Verb::LetDiceChoose}}};
    for (int row = countOf(rows) - 1; row > -countOf(rows); --row)
        prompt.options.push_back(option::edge(row));
    for (const Side side : bothSides)
        prompt.blanks.push_back({Message("skirmishers_lost", {{"side", side}}), 0, sent[side]});
    const Answer answer = umpire.ask(prompt);
    if (answer.picks.front().verb != Verb::Edge)
        return false;
    const int row = option::edge.of(answer.picks.front());
    const int lead = (row < 0 ? -1 : 1) * std::max(0, rows[std::abs(row)].band.least);
    takeOutcome(rules, result, lead);
    result.menLost = {answer.numbers[0], answer.numbers[1]};
    umpire.say(row == 0  ? said::tableSkirmishDrawn
               : row > 0 ? said::tableSkirmishWon
                         : said::tableSkirmishLost,
               {.outcome = result.outcome, .edge = std::abs(result.edge)});
    return true;
}

void tellLosses(Umpire &umpire, const PerSide<int> &lost)
{
    umpire.say(lost.own + lost.enemy == 0 ? said::skirmishBloodless : said::skirmishLosses,
               {.own = lost.own, .enemy = lost.enemy});
}

std::array<double, aggressionLevels + 1> aggressionOdds(const Rules &rules, const Skirmish &skirmish, Side side)
{
    const Table &table = rules[TableId::Aggression];
    std::array<double, aggressionLevels + 1> odds{};
    for (const auto &[sum, chance] : oddsOfSum(*table.dice))
        odds[table.band(sum + aggressionShift(skirmish, side)).cells.front() + 1] += chance;
    return odds;
}

/// The chance of each pair of dice pools, the player's first.
std::map<std::pair<int, int>, double> clashPoolOdds(const Rules &rules, const Skirmish &skirmish)
{
    const PerSide aggressions{aggressionOdds(rules, skirmish, Side::Own), aggressionOdds(rules, skirmish, Side::Enemy)};
    const Table &commitment = rules[TableId::EnemyCommitment];
    std::map<std::pair<int, int>, double> pools;
    for (const auto &[sum, chance] : oddsOfSum(*commitment.dice)) {
        const auto weights = clashWeights(skirmish, enemyMenSent(rules, commitment.band(sum), skirmish.datum));
        for (int own = 1; own <= aggressionLevels; ++own) {
            for (int enemy = 1; enemy <= aggressionLevels; ++enemy) {
                const auto dice = [&](Side side) {
                    return clashDice(oddsRow(rules, weights, side), {own, enemy}, side);
                };
                if (const double both = aggressions.own[own] * aggressions.enemy[enemy]; both > 0)
                    pools[{dice(Side::Own), dice(Side::Enemy)}] += chance * both;
            }
        }
    }
    return pools;
}

} // namespace

SkirmishResult fightSkirmish(const Rules &rules, Umpire &umpire, const Skirmish &skirmish)
{
    SkirmishResult result;
    if (skirmish.enemyHorse) {
        result.enemyMen = *skirmish.enemyHorse + skirmish.enemyMusketeers;
    } else {
        const Table &commitment = rules[TableId::EnemyCommitment];
        const Roll committed = umpire.roll("commitment", Roller::Enemy, *commitment.dice);
        result.enemyMen = enemyMenSent(rules, umpire.lookUp(committed, commitment), skirmish.datum);
    }
    const PerSide<int> sent{skirmish.horse + skirmish.musketeers, result.enemyMen};
    umpire.say(said::skirmishCommitted, {.own = sent.own, .enemy = sent.enemy});
    if (umpire.skirmishesOnTable() && skirmishOnTable(rules, umpire, result, sent)) {
        gatherReports(rules, umpire, result, skirmish);
        tellLosses(umpire, result.menLost);
        return result;
    }

    for (const Side side : bothSides)
        result.aggression[side] = rollAggression(rules, umpire, skirmish, side);
    const Table &moods = rules[TableId::Aggression];
    const auto mood = [&](Side side) { return Term{moods.family, moods.words[result.aggression[side] - 1]}; };
    umpire.say(said::skirmishAggression, {.own = mood(Side::Own), .enemy = mood(Side::Enemy)});

    int lead = 0;
    for (const Side side : bothSides)
        lead += signFor(side) * rollClash(rules, umpire, skirmish, result, side);
    takeOutcome(rules, result, lead);
    umpire.say(result.outcome == SkirmishOutcome::Inconclusive ? said::skirmishDrawn
               : lead > 0                                      ? said::skirmishWon
                                                               : said::skirmishLost,
               {.outcome = result.outcome, .gap = std::abs(lead), .edge = std::abs(result.edge)});

    gatherReports(rules, umpire, result, skirmish);

    for (const Side side : bothSides)
        result.menLost[side] = rollLosses(rules, umpire, result, side, (lead >= 0) == (side == Side::Own), sent[side]);
    tellLosses(umpire, result.menLost);
    return result;
}

Odds skirmishOdds(const Rules &rules, const Skirmish &skirmish)
{
    // Too many dice to enumerate, so the sums are combined, through the same functions as the skirmish itself.
    constexpr int most = 6 * clashDiceAllowed.most;
    // His dice less yours fall as all of them together do, less seven for each of yours.
    static const auto sums = [] {
        std::array<std::vector<std::pair<int, double>>, 2 * clashDiceAllowed.most + 1> byCount;
        for (int dice = 1; dice < countOf(byCount); ++dice)
            std::ranges::copy(oddsOfSum({dice, 6}), std::back_inserter(byCount[dice]));
        return byCount;
    }();
    std::array<double, 2 * most + 1> differences{};
    for (const auto &[pool, chance] : clashPoolOdds(rules, skirmish))
        for (const auto &[sum, itsChance] : sums[pool.first + pool.second])
            differences[most + sum - 7 * pool.first] += chance * itsChance;
    Odds edges;
    for (int more = -most; more <= most; ++more)
        if (const double chance = differences[most + more]; chance > 0)
            edges[forWinner(rules, clashMargin(skirmish.ability.own, 0) - clashMargin(skirmish.ability.enemy, more),
                            "edge")] += chance;
    return edges;
}

bool rollAbsence(Umpire &umpire)
{
    const Roll roll = umpire.roll("absence", Roller::Own);
    const bool absent = roll.total() == 1;
    umpire.explain(roll, absent ? "absent" : "present");
    return absent;
}

int rollReports(const Rules &rules, Umpire &umpire, int lead)
{
    const Table &table = rules[TableId::SkirmishOutcome];
    const TableRow &row = outcomeRow(rules, lead);
    const Roll roll = umpire.roll("reports", Roller::Own, {table.cell(row, "report_dice"), 6});
    std::vector<int> faces(roll.faces().begin(), roll.faces().end());
    std::ranges::sort(faces);
    const int reports = lead > 0 ? faces.rbegin()[0] + faces.rbegin()[1] : faces[0] + faces[1];
    umpire.explain(roll,
                   faces.size() == 2 ? "both_dice"
                   : lead > 0        ? "best_two"
                                     : "worst_two",
                   {{"reports", reports}}, &table, row.name);
    return reports;
}

} // namespace scoutmaster
