// What the journal can say only in a game by post.
#pragma once

#include "core/base/umpire/said.h"

namespace scoutmaster {

// clang-format off
#define SAID_OF_THE_POST(SAID, ALSO) \
    SAID(letter, "letter", (Text, name) (Text, text)) \
    SAID(noOrdersCame, "no_orders_came", (Text, name)) \
    ALSO(cunningStoodIn, "cunning_stood_in", noOrdersCame) \
    ALSO(secondOrders, "second_orders", noOrdersCame) \
    SAID(seatGiven, "seat_given", (Text, name) (Text, other)) \
    SAID(battleNotAwaited, "battle_not_awaited", (LocationId, place))
// clang-format on

DECLARE_SAID(ofThePost, SAID_OF_THE_POST)

} // namespace scoutmaster
