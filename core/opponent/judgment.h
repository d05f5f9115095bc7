#pragma once

// Choices that the dice enemy and the staff make alike.

#include "core/campaign/chapters/siege/siege.h"
#include "core/contact/skirmish.h"

namespace scoutmaster {

enum class SiegeReason {
    WillYield,
    Terms,
    StormCheap,
    StormInTime,
    Batter,
    Starve,
    Hopeless,
    StormOrNothing,
    FedBySea
};
constexpr auto wordsOf(SiegeReason)
{
    return words("siege_reason", "will_yield", "siege_terms", "storm_cheap", "storm_in_time", "batter", "starve",
                 "siege_hopeless", "storm_or_nothing", "fed_by_sea");
}

struct SiegePlan {
    SiegeWork work = SiegeWork::Blockade;
    SiegeReason reason = SiegeReason::Starve;
    int percent = 0; ///< The chance of a summons or a storm.
};

/// A place that is fed by sea is worth attacking only with the men, and the guns, to storm it.
bool mayBeReduced(const Board &board, const Column &army, CentreId id);
/// What a sensible besieger does with a week.
SiegePlan planSiegeWeek(const Board &board, const Siege &siege, std::optional<Temper> temper = {});
/// How hard the dice enemy presses a skirmish, which the staff and the odds allow for.
inline Shift aggressionOf(const Host &host)
{
    return shiftOf(boldness(host.character.temper));
}
/// The position of the one that is best on average for the side that it befalls.
int bestChoice(const EventCard &event);

} // namespace scoutmaster
