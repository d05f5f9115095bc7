// What the journal can say of sieges by weeks.
#pragma once

#include "core/base/umpire/said.h"

namespace scoutmaster {

enum class Temper;

// clang-format off
#define SAID_OF_SIEGE(SAID, ALSO) \
    SAID(siegeOpens, "siege_opens", (Mention, general) (LocationId, place) (int, weeks)) \
    SAID(garrisonReported, "garrison_reported", (LocationId, place) (int, men) (int, reports)) \
    SAID(garrisonCounted, "garrison_counted", (LocationId, place) (int, men) (int, estimate)) \
    SAID(battered, "battered", (LocationId, place) (int, damage) (int, walls)) \
    ALSO(wallsShaken, "walls_shaken", battered) \
    ALSO(breachMade, "breach_made", battered) \
    SAID(blockaded, "blockaded", (LocationId, place) (int, weeks)) \
    ALSO(victualsShort, "victuals_short", blockaded) \
    ALSO(starvedOut, "starved_out", blockaded) \
    SAID(summonsRefused, "summons_refused", (LocationId, place) (Mention, general) (int, weeks)) \
    ALSO(yields, "yields", summonsRefused) \
    ALSO(yieldsOnTerms, "yields_on_terms", summonsRefused) \
    SAID(asksForTerms, "asks_for_terms", (LocationId, place)) \
    SAID(fedBySea, "fed_by_sea", (LocationId, place)) \
    SAID(gatesOpened, "gates_opened", (LocationId, place)) \
    SAID(governorTemper, "governor_temper", (LocationId, place) (Temper, temper)) \
    SAID(marchesOut, "marches_out", (int, men) (Mention, general)) \
    SAID(marchesOutToPlace, "marches_out_to_place", (int, men) (LocationId, place)) \
    SAID(sacked, "sacked", (LocationId, place)) \
    SAID(sallySucceeds, "sally_succeeds", (LocationId, place) (int, men)) \
    ALSO(sallyFails, "sally_fails", sallySucceeds) \
    SAID(marchesToRelieve, "marches_to_relieve", (Mention, general) (LocationId, place)) \
    SAID(keepsTheLines, "keeps_the_lines", (Mention, general) (LocationId, place) (int, men)) \
    SAID(leftInTheLines, "left_in_the_lines", (int, men) (LocationId, place))
// clang-format on

DECLARE_SAID(ofSiege, SAID_OF_SIEGE)

} // namespace scoutmaster
