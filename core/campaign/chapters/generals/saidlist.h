// What the journal can say only between two generals.
#pragma once

#include "core/base/umpire/said.h"

namespace scoutmaster {

// clang-format off
#define SAID_OF_GENERALS(SAID, ALSO) \
    SAID(armyMusters, "army_musters", (Mention, general) (int, men) (LocationId, place)) \
    SAID(armyPromised, "army_promised", (Mention, general) (int, men) (MonthIndex, month)) \
    ALSO(armyInReserve, "army_in_reserve", armyPromised) \
    SAID(hisWingParts, "his_wing_parts", (Mention, general)) \
    SAID(hisArmiesJoin, "his_armies_join", (Mention, general) (Mention, other)) \
    SAID(armySeen, "army_seen", (Mention, general)) \
    SAID(armyUnseen, "army_unseen", (Mention, general) (int, feints)) \
    SAID(scoutsDrivenOff, "scouts_driven_off", (Mention, general) (LocationId, place)) \
    SAID(fallsAway, "falls_away", (Mention, general) (LocationId, place)) \
    SAID(hisCorrection, "his_correction")
// clang-format on

DECLARE_SAID(ofGenerals, SAID_OF_GENERALS)

} // namespace scoutmaster
