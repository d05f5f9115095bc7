// The cunning general in the player's service: his best plans, and the months on which a campaign turned.
#pragma once

#include "core/opponent/cunning/general.h"

namespace scoutmaster {

struct Counsel {
    WeighedScheme weighed;
    /// What most sets it apart: its first mission or, if it leaves all to the staff, theirs for the largest army.
    Mission mission;
    std::vector<LocationId> way; ///< From where the army stands, or the one that is to give a wing.
};

constexpr int playoutsForCounsel = 600;

/// Up to three that differ, the best first. The board is a view's, in his turn or between two months.
std::vector<Counsel> bestPlans(const Board &known, int playouts = playoutsForCounsel, const Workers &workers = {});

struct TurningMonth {
    int month = 0;
    // His chances in hundredths, by what he knew then, if he played on well.
    int before = 0;
    int after = 0;
    Counsel best; ///< As the month began.
};

/// The two in which his chances moved most, in their order. The boards are a game's chronicle. None if it is stopped.
std::vector<TurningMonth> turningMonths(const std::vector<std::shared_ptr<const Board>> &chronicle,
                                        const Workers &workers = {});

} // namespace scoutmaster
