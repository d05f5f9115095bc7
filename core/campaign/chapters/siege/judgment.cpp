#include "core/campaign/chapters/siege/judgment.h"

#include <cmath>

namespace scoutmaster {

namespace {

// Chances, per cent.
constexpr int summonsWorthTrying = 55;
constexpr int termsWorthTrying = 45;
constexpr int stormWorthTrying = 70;
constexpr int stormUnderPressure = 50;
constexpr int boldnessWorth = 12;
/// Per cent of the army.
constexpr int bearableLoss = 4;
constexpr int bearableLossUnderPressure = 9;

/// To the nearest, so that no compiler's last digit decides a choice.
int inPercent(double chance)
{
    return static_cast<int>(std::lround(100 * chance));
}

} // namespace

SiegePlan planSiegeWeek(const Board &board, const Siege &siege, std::optional<Temper> temper)
{
    const int summons = inPercent(summonsChance(board, siege, false));
    if (summons >= summonsWorthTrying)
        return {SiegeWork::Summon, SiegeReason::WillYield, summons};

    const bool lastChance = board.monthsLeft() == 1 && siege.weeksLeft == 1;
    const bool breached = breachOf(board, siege) == Breach::Practicable;
    const bool batters = mayDo(board, siege, SiegeWork::Batter);
    const int terms = inPercent(summonsChance(board, siege, true));
    const StormOdds storm = stormOdds(board, siege);
    const int carried = inPercent(storm.carried);
    const int loss = inPercent(storm.meanLoss / besiegersOf(board, siege).men());
    const int daring = boldnessWorth * boldness(temper);
    if (carried > terms && carried + daring >= stormWorthTrying && loss <= bearableLoss)
        return {SiegeWork::Storm, SiegeReason::StormCheap, carried};
    if (terms >= termsWorthTrying || (lastChance && terms >= carried))
        return {SiegeWork::OfferTerms, SiegeReason::Terms, terms};
    if (lastChance
        || (breached && !isShortOfVictuals(board, siege) && carried + daring >= stormUnderPressure
            && loss <= bearableLossUnderPressure))
        return {SiegeWork::Storm, SiegeReason::StormInTime, carried};
    if (batters && !isShortOfVictuals(board, siege))
        return {SiegeWork::Batter, SiegeReason::Batter};
    return {};
}

} // namespace scoutmaster
