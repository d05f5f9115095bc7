// What the journal can say of the winter and the new year.
#pragma once

#include "core/base/umpire/said.h"

namespace scoutmaster {

// clang-format off
#define SAID_OF_WINTER(SAID, ALSO) \
    SAID(takesQuarters, "takes_quarters", (Mention, general) (LocationId, place)) \
    ALSO(seeksQuarters, "seeks_quarters", takesQuarters) \
    SAID(keepsTheField, "keeps_the_field", (Mention, general)) \
    SAID(quartersBeatenUp, "quarters_beaten_up", (Mention, general) (Mention, other) (LocationId, place) (int, men)) \
    SAID(spring, "spring") \
    SAID(springDraft, "spring_draft", (Mention, general) (int, men)) \
    SAID(newYear, "new_year", (MonthIndex, month) (int, target))
// clang-format on

DECLARE_SAID(ofWinter, SAID_OF_WINTER)

} // namespace scoutmaster
