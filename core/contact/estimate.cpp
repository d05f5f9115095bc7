#include "core/contact/estimate.h"

#include "core/base/arithmetic.h"
#include "core/base/limits.h"
#include "core/base/tables/chances.h"
#include "core/base/umpire/exactodds.h"

#include <algorithm>

namespace scoutmaster {
namespace {

constexpr int estimateStep = 50;

constexpr int errorPerPoint = 10;

ActualStrength rollStrengthOnTheDay(const Rules &rules, Umpire &umpire, const Intelligence &known, Roller roller)
{
    const Table &table = rules[TableId::Accuracy];
    const TableRow &row = table.band(known.reports);
    const int score = table.cell(row, "score");
    const Roll accuracy = umpire.roll("accuracy", roller, {2, 6});
    if (accuracy.natural() == blunderRoll) {
        umpire.explain(accuracy, "blunder", {}, &table, row.name);
        return {rollReportedStrength(rules, umpire, known.datum, roller), true};
    }
    if (umpire.atOrUnder(accuracy, score, &table, row.name))
        return {known.estimate, false};

    const int error = errorPerPoint * (accuracy.total() - score);
    const Roll direction = umpire.roll("direction", roller);
    const bool smaller = direction.total() % 2 == 0;
    umpire.explain(direction, smaller ? "smaller" : "larger", {{"percent", error}});
    return {percentOf(known.estimate, smaller ? 100 - error : 100 + error), false};
}

/// A real army's reports scatter round its strength, so that is the estimate less the mean of their errors.
Odds realStrengthOdds(const Rules &rules, const Intelligence &known)
{
    // Beyond so many, the men that it has lost and gained meanwhile matter more.
    constexpr int mostBatches = 8;
    const int batches = std::min(known.batches, mostBatches);
    const Table &table = rules[TableId::ReportedStrength];
    Odds percents;
    for (const auto &[roll, chance] : oddsOfSum(*table.dice))
        percents[table.cell(table.band(roll), "percent")] += chance;
    Odds sums{{0, 1}};
    for (int batch = 0; batch < batches; ++batch)
        for (const auto &[sum, chance] : std::exchange(sums, {}))
            for (const auto &[percent, itsChance] : percents)
                sums[sum + percent] += chance * itsChance;
    Odds strengths;
    for (const auto &[sum, chance] : sums)
        strengths[std::clamp(rounded(std::int64_t{100} * batches * known.estimate, sum, estimateStep), menInFigure,
                             limits::men * 4)] += chance;
    return strengths;
}

} // namespace

int reportsIn(const std::vector<Batch> &batches)
{
    int reports = 0;
    for (const Batch &batch : batches)
        reports += batch.reports;
    return reports;
}

int estimateOf(const std::vector<Batch> &batches)
{
    std::int64_t sum = 0;
    for (const Batch &batch : batches)
        sum += std::int64_t{batch.reports} * batch.strength;
    return sum == 0 ? 0 : rounded(sum, reportsIn(batches), estimateStep);
}

int equalBatchesIn(const std::vector<Batch> &batches)
{
    std::int64_t squares = 0;
    for (const Batch &batch : batches)
        squares += std::int64_t{batch.reports} * batch.reports;
    const std::int64_t reports = reportsIn(batches);
    return squares == 0 ? 1 : std::max(1, static_cast<int>(reports * reports / squares));
}

int rollReportedStrength(const Rules &rules, Umpire &umpire, int datum, Roller roller)
{
    const Table &table = rules[TableId::ReportedStrength];
    const Roll roll = umpire.roll("reported_strength", roller, *table.dice);
    return percentOf(datum, table.cell(umpire.lookUp(roll, table), "percent"), estimateStep);
}

ActualStrength rollActualStrength(const Rules &rules, Umpire &umpire, const Intelligence &known, Roller roller)
{
    ActualStrength actual = rollStrengthOnTheDay(rules, umpire, known, roller);
    actual.men = std::min(std::max({actual.men - known.tally, known.largestSent, menInFigure}), limits::men * 4);
    return actual;
}

Odds actualStrengthOdds(const Rules &rules, const Intelligence &known)
{
    if (known.batches > 0)
        return realStrengthOdds(rules, known);
    return exactOdds([&](Umpire &umpire) { return rollActualStrength(rules, umpire, known).men; }, Reads::Totals);
}

StrengthBand likelyStrength(const Rules &rules, const Intelligence &known)
{
    const Odds odds = actualStrengthOdds(rules, known);
    // Trim both tails alike, and keep whichever cut comes nearest to four in five.
    StrengthBand best;
    for (int percent = 0; percent <= 20; ++percent) {
        const int low = quantile(odds, percent / 100.0);
        const int high = quantile(odds, 1 - percent / 100.0);
        const double chance = chanceBetween(odds, low, high);
        if (std::abs(chance - 0.8) < std::abs(best.chance - 0.8))
            best = {low, high, chance};
    }
    return best;
}

} // namespace scoutmaster
