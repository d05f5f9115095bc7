// What the journal can say of an invasion.
#pragma once

#include "core/base/umpire/said.h"

namespace scoutmaster {

enum class Living;

// clang-format off
#define SAID_OF_INVASION(SAID, ALSO) \
    SAID(living, "living", (Mention, general) (Living, living)) \
    SAID(plunders, "plunders", (Mention, general) (LocationId, place)) \
    SAID(rising, "rising", (LocationId, centre) (LocationId, place)) \
    ALSO(noRising, "no_rising", rising) \
    SAID(ownDraft, "own_draft", (Mention, general) (int, men)) \
    SAID(attacksTheHungry, "attacks_the_hungry", (Mention, general) (Mention, other)) \
    ALSO(attacksMustered, "attacks_mustered", attacksTheHungry) \
    SAID(shadows, "shadows", (Mention, general) (Mention, other)) \
    SAID(strengthens, "strengthens", (Mention, general) (LocationId, place) (int, men))
// clang-format on

DECLARE_SAID(ofInvasion, SAID_OF_INVASION)

} // namespace scoutmaster
