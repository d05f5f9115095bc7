#pragma once

// What a sensible besieger does with a week: the enemy's general, or the player's staff.

#include "core/campaign/chapters/siege/siege.h"

namespace scoutmaster {

enum class SiegeReason { WillYield, Terms, StormCheap, StormInTime, Batter, Starve, Hopeless };
constexpr auto wordsOf(SiegeReason)
{
    return words("siege_reason", "will_yield", "siege_terms", "storm_cheap", "storm_in_time", "batter", "starve",
                 "siege_hopeless");
}

struct SiegePlan {
    SiegeWork work = SiegeWork::Blockade;
    SiegeReason reason = SiegeReason::Starve;
    int percent = 0; ///< The chance of a summons or a storm.
};

SiegePlan planSiegeWeek(const Board &board, const Siege &siege, std::optional<Temper> temper = {});

} // namespace scoutmaster
