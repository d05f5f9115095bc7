#include "core/opponent/judgment.h"
#include "core/campaign/centres.h"
#include "core/campaign/chapters/siege/bymonths.h"
#include "core/campaign/chapters/war/supply.h"

#include <cmath>

namespace scoutmaster {

namespace {

// Chances, per cent.
constexpr int summonsWorthTrying = 55;
constexpr int termsWorthTrying = 45;
constexpr int stormWorthTrying = 70;
constexpr int stormUnderPressure = 50;
constexpr int stormWithNoOtherWay = 35;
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

bool mayBeReduced(const Board &board, const Column &army, CentreId id)
{
    if (!board.isFedBySea(id))
        return true;
    if (assaultModifiers(board, army.men(), id).sum() >= board.rules->value(TableId::Assault, "host_assaults_at"))
        return true;
    const Siege *siege = board.siegeOf(id);
    return board.scenario->has(Chapter::Sieges) && rungAgainstWalls(board, army.men(), id, garrisonOf(board, id)) >= 0
           && ((siege && breachOf(board, *siege) == Breach::Practicable)
               || (weightOfGuns(*board.rules, army) > 0
                   && supplyOf(board, army, board.site(id).location).isSupplied()));
}

SiegePlan planSiegeWeek(const Board &board, const Siege &siege, std::optional<Temper> temper)
{
    const int summons = inPercent(summonsChance(board, siege, false));
    if (summons >= summonsWorthTrying)
        return {SiegeWork::Summon, SiegeReason::WillYield, summons};

    const bool lastChance = board.marchesLeft() == 1 && siege.weeksLeft == 1;
    const bool breached = breachOf(board, siege) == Breach::Practicable;
    const bool batters = mayDo(board, siege, SiegeWork::Batter);
    const int terms = inPercent(summonsChance(board, siege, true));
    const StormOdds storm = stormOdds(board, siege);
    const int carried = inPercent(storm.carried);
    const int loss = inPercent(storm.meanLoss / besiegersOf(board, siege)->men());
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
    if (board.isFedBySea(siege.centre))
        return carried + daring >= stormWithNoOtherWay
                   ? SiegePlan{SiegeWork::Storm, SiegeReason::StormOrNothing, carried}
                   : SiegePlan{SiegeWork::Raise, SiegeReason::FedBySea};
    return {};
}

int bestChoice(const EventCard &event)
{
    // Against a hundredth of the army's men.
    const int knowledge = signFor(event.side);
    const Effects weights{
        {Effect::Men, 100},
        {Effect::FoesMen, -100},
        {Effect::Loyalty, 90},
        {Effect::March, 60},
        {Effect::Reports, 20 * knowledge},
        {Effect::Markers, -40 * knowledge},
        {Effect::Victuals, -60},
        {Effect::Damage, 80},
        {Effect::Garrison, std::ranges::count(event.conditions, EventCondition::FriendlyTown) > 0 ? 6 : -6},
        {Effect::Seasoning, 30},
        {Effect::Wound, -50},
        {Effect::Turncoat, 600}};
    const auto sum = [&](const Effects &effects) {
        int worth = 0;
        for (const auto &[effect, amount] : effects)
            worth += amount * weights.at(effect);
        return worth;
    };
    const auto worthOf = [&](const EventChoice &choice) {
        const int losing = std::max(0, choice.needs - 1);
        return 6 * sum(choice.price) + (6 - losing) * sum(choice.won.effects) + losing * sum(choice.lost.effects);
    };
    return static_cast<int>(std::ranges::max_element(event.choices, {}, worthOf) - event.choices.begin());
}

} // namespace scoutmaster
