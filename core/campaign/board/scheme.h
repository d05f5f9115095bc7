// A whole plan for a side's armies, which its staff carry out.
#pragma once

#include "core/army/regiment.h"

namespace scoutmaster {

/// The first three are aimed at a host, and the rest at a place. To feint is to send a wing against it.
enum class Aim { Strike, Relieve, Shadow, Besiege, Raid, Feint, DigIn, Winter };

constexpr auto wordsOf(Aim)
{
    return words("aim", "strike", "relieve", "shadow", "besiege", "raid", "feint", "dig_in", "winter");
}

struct Mission {
    bool operator==(const Mission &) const = default;

    OfficerId general; ///< If he has no army, he is to be given a wing.
    Aim aim = Aim::Strike;
    LocationId place{};
    HostId host{};
};

/// An army with no mission, or one that is accomplished, goes where the staff think best.
using Scheme = std::vector<Mission>;

} // namespace scoutmaster
