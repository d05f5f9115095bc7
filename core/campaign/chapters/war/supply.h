// How an army or a host is fed, and what that costs it in men.
#pragma once

#include "core/campaign/strength.h"
#include "core/map/routes.h"

namespace scoutmaster {

enum class Feeding { Quartered, Supplied, Foraging, Hungry };
constexpr auto wordsOf(Feeding)
{
    return words("fare", "quartered", "supplied", "foraging", "hungry");
}

struct Supply {
    bool isSupplied() const { return feeding == Feeding::Quartered || feeding == Feeding::Supplied; }

    Feeding feeding = Feeding::Quartered;
    /// From the army, whose place is left out, to its centre. If it is not supplied, the line that it would have had.
    std::vector<LocationId> line{};
    LocationId cutAt{};     ///< On that line.
    int wastage = 0;        ///< Per cent, before the die.
    int raiders = 0;        ///< Stacks that prey on an invader's line.
    OfficerTraits traits{}; ///< Its general's.
};

/// As it would be at `place`, or where it stands. Without the chapter of the war everybody is quartered, and wastes
/// nothing.
Supply supplyOf(const Board &board, const Column &army, LocationId place = {});
/// Whether a line can run to it. An invader can keep stores only where he has men to guard them, or ships.
bool holdsStores(const Board &board, const Column &army, CentreId id);
/// The men that a location feeds this month.
int forageAt(const Board &board, LocationId place);
/// The ten-thousandths of an army that sickness and desertion take.
int rollWastage(const Rules &rules, Umpire &umpire, const Supply &supply);
/// In men, exactly.
Odds wastageOdds(const Rules &rules, const Column &army, const Supply &supply);

} // namespace scoutmaster
