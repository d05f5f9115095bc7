// How the armies come to the field: deployed or on the march, and with men round a flank.
#pragma once

#include "core/base/tables/rules.h"
#include "core/base/umpire/umpire.h"

namespace scoutmaster {

enum class Posture { Deployed, Marching };
constexpr auto wordsOf(Posture)
{
    return words("posture", "deployed", "marching");
}

/// The edge is in the closer's favour.
PerSide<Posture> rollMeeting(const Rules &rules, Umpire &umpire, Side closer, int edge, PerSide<bool> dugIn,
                             bool surprises = false);

struct FlankSigns {
    int estimate = 0;
    int visible = 0;
    int ownMen = 0;
    bool cautious = false;
    int edge = 0; ///< Of the last skirmish, in the player's favour.
};

struct FlankThreat {
    int chance = 0;
    int eachMove = 0;
    int shortfall = 0;
};

constexpr Bounds flankingMoves{3, 7};
constexpr Dice flankerTenths{2, 6};

FlankThreat assessFlanks(const Rules &rules, Umpire &umpire, const FlankSigns &signs);
int flankersFor(const FlankThreat &threat, int tenths);
/// The men who come round a flank on this move, or 0.
int rollFlankers(const Rules &rules, Umpire &umpire, const FlankThreat &threat, int move);

/// The least that a marching regiment's die must show on this move.
int arrivalNeeds(const Rules &rules, int move);
int lastArrivalMove(const Rules &rules);
bool rollArrival(const Rules &rules, Umpire &umpire, Roller roller, int move);

} // namespace scoutmaster
