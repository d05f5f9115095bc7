// What the journal can say of two armies in contact.
#pragma once

#include "core/base/umpire/said.h"

namespace scoutmaster {

enum class ItemKind;
enum class Sector;
enum class SkirmishOutcome;
enum class Temper;
enum class Terrain;
enum class TryResult;

// clang-format off
#define SAID_OF_CONTACT(SAID, ALSO) \
    SAID(fieldFurnished, "field_furnished", (int, items)) \
    SAID(skirmishCommitted, "skirmish_committed", (int, own) (int, enemy)) \
    SAID(skirmishAggression, "skirmish_aggression", (Label, own) (Label, enemy)) \
    SAID(skirmishDrawn, "skirmish_drawn", (SkirmishOutcome, outcome) (int, gap) (int, edge)) \
    ALSO(skirmishWon, "skirmish_won", skirmishDrawn) \
    ALSO(skirmishLost, "skirmish_lost", skirmishDrawn) \
    SAID(tableSkirmishWon, "table_skirmish_won", (SkirmishOutcome, outcome) (int, edge)) \
    ALSO(tableSkirmishLost, "table_skirmish_lost", tableSkirmishWon) \
    ALSO(tableSkirmishDrawn, "skirmish_drawn", tableSkirmishWon) \
    SAID(reportsGained, "reports_gained", (int, reports) (int, men)) \
    SAID(skirmishBloodless, "skirmish_bloodless", (int, own) (int, enemy)) \
    ALSO(skirmishLosses, "skirmish_losses", skirmishBloodless) \
    SAID(temperKnown, "temper_known", (Mention, general) (Temper, temper)) \
    SAID(digsIn, "digs_in", (Mention, general) (Sector, sector)) \
    SAID(worksComplete, "works_complete", (Mention, general)) \
    SAID(seeksGround, "seeks_ground", (Mention, general) (int, passed) (int, count)) \
    SAID(levers, "levers", (Mention, general) (int, passed) (int, count)) \
    SAID(nothingToLever, "nothing_to_lever", (Mention, general)) \
    SAID(tryAdd, "try_add", (Sector, sector) (ItemKind, item) (int, target) (int, roll) (TryResult, result)) \
    ALSO(tryFull, "try_full", tryAdd) \
    ALSO(tryRemove, "try_remove", tryAdd) \
    SAID(itemAdded, "item_added", (ItemKind, item) (Sector, sector)) \
    ALSO(itemGrows, "item_grows", itemAdded) \
    SAID(itemRemoved, "item_removed", (ItemKind, item) (Sector, sector)) \
    SAID(flanksSafe, "flanks_safe") \
    SAID(flankShortfall, "flank_shortfall", (int, men) (int, percent)) \
    SAID(flankChange, "flank_change", (Label, cause) (int, change)) \
    SAID(flankThreat, "flank_threat", (int, chance) (int, each_move)) \
    SAID(noFlankers, "no_flankers", (int, move)) \
    SAID(flankers, "flankers", (int, move) (int, men)) \
    SAID(landLies, "land_lies", (Terrain, terrain)) \
    ALSO(landIsPlain, "land_is_plain", landLies)
// clang-format on

DECLARE_SAID(ofContact, SAID_OF_CONTACT)

} // namespace scoutmaster
