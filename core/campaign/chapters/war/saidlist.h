// What the journal can say of the chapter of the war.
#pragma once

#include "core/base/umpire/said.h"

namespace scoutmaster {

enum class Feeding;
enum class Weather;

// clang-format off
#define SAID_OF_WAR(SAID, ALSO) \
    SAID(weather, "weather", (Weather, weather)) \
    SAID(harvest, "harvest") \
    SAID(lineCut, "line_cut", (Mention, general) (LocationId, place)) \
    SAID(wastage, "wastage", (Mention, general) (Feeding, fare) (LocationId, place) (int, percent) (int, men)) \
    ALSO(wastageUnsupplied, "wastage_unsupplied", wastage) \
    SAID(wastageUnseen, "wastage_unseen", (Mention, general) (int, men)) \
    SAID(draft, "draft", (Mention, general) (int, men) (int, after) (int, reports)) \
    SAID(hurt, "hurt", (Mention, general) (int, men)) \
    SAID(hurtRejoin, "hurt_rejoin", (Mention, general) (int, men)) \
    SAID(prisonersEnlist, "prisoners_enlist", (Mention, general) (int, men)) \
    SAID(levy, "levy", (LocationId, place) (Mention, general) (int, men)) \
    SAID(nextHostComes, "next_host_comes") \
    ALSO(nextHostWaits, "next_host_waits", nextHostComes) \
    SAID(hostsJoin, "hosts_join", (Mention, general) (Mention, other) (LocationId, place) (int, men)) \
    SAID(forcedMarch, "forced_march", (Mention, general) (int, men)) \
    SAID(slipsAway, "slips_away", (Mention, general) (LocationId, place) (int, men)) \
    SAID(fallsOn, "falls_on", (Mention, general) (Mention, other)) \
    ALSO(fallsOnUnawares, "falls_on_unawares", fallsOn) \
    SAID(garrisonLeft, "garrison_left", (Mention, general) (LocationId, place) (int, men)) \
    ALSO(garrisonDrawn, "garrison_drawn", garrisonLeft) \
    SAID(leftUnheld, "left_unheld", (LocationId, place)) \
    SAID(hostSeeksAlly, "host_seeks_ally", (Mention, general)) \
    SAID(hostRaids, "host_raids", (Mention, general) (LocationId, place)) \
    ALSO(hostDoesNotRaid, "host_does_not_raid", hostRaids) \
    SAID(hostAwaitsDrafts, "host_awaits_drafts", (Mention, general)) \
    ALSO(hostWillNotWait, "host_will_not_wait", hostAwaitsDrafts) \
    SAID(convoysRaided, "convoys_raided", (Mention, general))
// clang-format on

DECLARE_SAID(ofWar, SAID_OF_WAR)

} // namespace scoutmaster
