// What the journal can say of the fog.
#pragma once

#include "core/base/umpire/said.h"

namespace scoutmaster {

// clang-format off
#define SAID_OF_FOG(SAID, ALSO) \
    SAID(hostOnItsWay, "host_on_its_way", (LocationId, from) (LocationId, place)) \
    SAID(rumoursFade, "rumours_fade") \
    SAID(hostStrikes, "host_strikes", (LocationId, from) (LocationId, place)) \
    SAID(touchLost, "touch_lost", (Mention, general) (LocationId, place)) \
    ALSO(hostReappears, "host_reappears", touchLost) \
    ALSO(supposedAt, "supposed_at", touchLost) \
    ALSO(trulyAt, "truly_at", touchLost) \
    ALSO(marchesUnseen, "marches_unseen", touchLost) \
    ALSO(trailGoesCold, "trail_goes_cold", touchLost) \
    ALSO(prisonersName, "prisoners_name", touchLost) \
    SAID(mayBeAt, "may_be_at", (Mention, general) (LocationId, place) (int, percent)) \
    SAID(prisonersWarn, "prisoners_warn", (Mention, general)) \
    ALSO(prisonersKnowNothing, "prisoners_know_nothing", prisonersWarn)
// clang-format on

DECLARE_SAID(ofFog, SAID_OF_FOG)

} // namespace scoutmaster
