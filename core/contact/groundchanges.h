// Furnishing the field, and the manoeuvres that change it.
#pragma once

#include "core/base/tables/rules.h"
#include "core/base/umpire/umpire.h"
#include "core/contact/ground.h"
#include "core/map/map.h"

namespace scoutmaster {

enum class TryResult { Fails, Succeeds };
constexpr auto wordsOf(TryResult)
{
    return words("try", "fails", "succeeds");
}

/// Rolls the terrain afresh. Works stay.
void furnish(const Rules &rules, Umpire &umpire, Ground &ground, Terrain terrain);

struct Try {
    /// Not negative for a success.
    int margin() const { return target - (roll - edge); }

    int target = 0;
    int roll = 0;
    int edge = 0;
};

std::vector<Try> rollTries(Umpire &umpire, Side side, int count, int edge);
/// Positions in `tries`, in order.
std::vector<int> successesOf(const std::vector<Try> &tries);

struct Manoeuvrer {
    Side side = Side::Own;
    Mention who;
    int ability = 4;
    int edge = 0; ///< In his own favour.
    HostId contact;
};

void seekBetterGround(const Rules &rules, Umpire &umpire, Ground &ground, const Manoeuvrer &general);
void leverOut(Umpire &umpire, Ground &ground, const Manoeuvrer &general);
void digIn(Umpire &umpire, Ground &ground, const Manoeuvrer &general);

} // namespace scoutmaster
