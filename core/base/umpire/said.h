// The ids of the messages that anything but their wording depends on, so that the compiler checks both ends.
#pragma once

namespace scoutmaster::said {

constexpr const char *battleOrders = "battle_orders";
constexpr const char *battleResult = "battle_result";
constexpr const char *campaignEnds = "campaign_ends";
constexpr const char *charge = "charge";
constexpr const char *contact = "contact";
constexpr const char *enemyFirst = "enemy_first";
constexpr const char *estimateHolds = "estimate_holds";
constexpr const char *estimateMoves = "estimate_moves";
constexpr const char *feelForward = "feel_forward";
constexpr const char *fieldFurnished = "field_furnished";
constexpr const char *horsesFounder = "horses_founder";
constexpr const char *horsesLast = "horses_last";
constexpr const char *markerArrives = "marker_arrives";
constexpr const char *meeting = "meeting";
constexpr const char *monthBegins = "month_begins";
constexpr const char *note = "note";
constexpr const char *ownFirst = "own_first";
constexpr const char *ownChoice = "own_choice";
constexpr const char *searchEmpty = "search_empty";
constexpr const char *skirmishCommitted = "skirmish_committed";
constexpr const char *skirmishDrawn = "skirmish_drawn";
constexpr const char *skirmishLost = "skirmish_lost";
constexpr const char *skirmishWon = "skirmish_won";
constexpr const char *stackGrows = "stack_grows";
constexpr const char *strengthBlunder = "strength_blunder";
constexpr const char *strengthKnown = "strength_known";
constexpr const char *tryAdd = "try_add";
constexpr const char *tryRemove = "try_remove";
constexpr const char *undone = "undone";

} // namespace scoutmaster::said
