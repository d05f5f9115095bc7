// What the journal can say of a battle.
#pragma once

#include "core/base/umpire/said.h"

namespace scoutmaster {

enum class Action;
enum class Event;
enum class Plan;
enum class Shock;
enum class TokenKind;

// clang-format off
#define SAID_OF_BATTLE(SAID, ALSO) \
    SAID(enemyPlan, "enemy_plan", (Mention, general) (Plan, plan)) \
    ALSO(ownPlan, "own_plan", enemyPlan) \
    SAID(ownBound, "own_bound", (int, move) (int, pips)) \
    ALSO(enemyBound, "enemy_bound", ownBound) \
    SAID(charge, "charge", (Label, regiment) (Label, other)) \
    SAID(evades, "evades", (Label, regiment)) \
    /* From here to "melee_routs", these are only in old saves. */ \
    SAID(rallied, "rallied", (Label, regiment)) \
    ALSO(notRallied, "not_rallied", rallied) \
    SAID(officersRally, "officers_rally", (Mention, general) (int, bases)) \
    SAID(shooting, "shooting", (int, own) (int, enemy) (int, own_routed) (int, enemy_routed)) \
    ALSO(shootingRouts, "shooting_routs", shooting) \
    ALSO(shootingHarmless, "shooting_harmless", shooting) \
    SAID(melee, "melee", (int, melees) (int, own) (int, enemy) (int, own_routed) (int, enemy_routed)) \
    ALSO(meleeRouts, "melee_routs", melee) \
    SAID(fireWasted, "fire_wasted", (Label, regiment) (Label, other) (int, bases)) \
    ALSO(fireGalls, "fire_galls", fireWasted) \
    ALSO(fireCutsDown, "fire_cuts_down", fireWasted) \
    ALSO(meleeEven, "melee_even", fireWasted) \
    ALSO(meleeWon, "melee_won", fireWasted) \
    ALSO(meleeCutsUp, "melee_cuts_up", fireWasted) \
    SAID(basesLost, "bases_lost", (Label, regiment) (int, bases)) \
    ALSO(overrun, "overrun", fireWasted) \
    SAID(followsUp, "follows_up", (Label, regiment)) \
    SAID(goalReached, "goal_reached", (Label, regiment)) \
    ALSO(mayCharge, "may_charge", goalReached) \
    SAID(nobodyStirs, "nobody_stirs") \
    /* These two are only in old saves. */ \
    SAID(skirmishersOverrun, "skirmishers_overrun", (int, own) (int, enemy)) \
    SAID(followUp, "follow_up", (int, bases)) \
    SAID(gunsCaptured, "guns_captured", (Mention, general)) \
    SAID(commanderEscapes, "commander_escapes", (Mention, general) (Label, corps)) \
    ALSO(commanderFalls, "commander_falls", commanderEscapes) \
    SAID(armyBreaks, "army_breaks", (Mention, general) (int, move) (int, count) (int, limit)) \
    SAID(nightfall, "nightfall", (int, own) (int, enemy)) \
    SAID(pursuit, "pursuit", (int, bases) (int, men)) \
    ALSO(noPursuit, "no_pursuit", pursuit) \
    SAID(moveOwnFirst, "move_own_first", (int, move)) \
    ALSO(moveEnemyFirst, "move_enemy_first", moveOwnFirst) \
    SAID(tubFilled, "tub_filled", (int, move) (int, count)) \
    SAID(token, "token", (TokenKind, token) (Text, name)) \
    SAID(firstShot, "first_shot", (int, move)) \
    SAID(fires, "fires", (Label, regiment)) \
    SAID(closingVolley, "closing_volley", (int, count)) \
    SAID(struckOut, "struck_out", (Text, regiment) (Label, why)) \
    SAID(brigadierDecides, "brigadier_decides", (Text, regiment) (Action, action)) \
    SAID(joinsBrigade, "joins_brigade", (Label, regiment) (Text, name)) \
    SAID(allQuiet, "all_quiet") \
    ALSO(eventHere, "event_here", allQuiet) \
    SAID(somethingStirs, "something_stirs", (Label, regiment)) \
    SAID(card, "card", (int, card) (Event, event)) \
    ALSO(cardForNobody, "card_for_nobody", card) \
    SAID(foundInHiding, "found_in_hiding", (Text, regiment)) \
    SAID(enemyFound, "enemy_found", (Text, regiment) (int, men)) \
    SAID(deserterTells, "deserter_tells", (int, men)) \
    SAID(deserterKnowsNothing, "deserter_knows_nothing") \
    SAID(hiddenRolls, "hidden_rolls", (int, move) (int, count)) \
    SAID(showsItself, "shows_itself", (Text, regiment) (int, men)) \
    SAID(arrivalRolls, "arrival_rolls", (Mention, general) (int, move) (int, count)) \
    SAID(missesBattle, "misses_battle", (Text, regiment)) \
    SAID(ownArrive, "own_arrive", (Text, regiment) (int, men) (Label, road)) \
    ALSO(enemyArrive, "enemy_arrive", ownArrive) \
    SAID(ownBrigade, "own_brigade", (Label, road)) \
    ALSO(enemyBrigade, "enemy_brigade", ownBrigade) \
    SAID(noBrigade, "no_brigade", (Mention, general)) \
    SAID(generalComes, "general_comes", (Mention, general)) \
    SAID(messageSent, "message_sent", (int, move)) \
    SAID(callUpWorks, "call_up_works", (Mention, general)) \
    ALSO(callUpFails, "call_up_fails", callUpWorks) \
    SAID(closingFire, "closing_fire", (Label, regiment)) \
    SAID(gunsAbandoned, "guns_abandoned", (Label, regiment) (Label, other)) \
    SAID(regimentRallies, "regiment_rallies", (Label, regiment)) \
    ALSO(regimentWillNotRally, "regiment_will_not_rally", regimentRallies) \
    SAID(standsFirm, "stands_firm", (Label, regiment) (Shock, why) (int, move)) \
    ALSO(regimentBreaks, "regiment_breaks", standsFirm) \
    SAID(givesGround, "gives_ground", (Label, regiment) (Shock, why)) \
    ALSO(hasNoGroundToGive, "has_no_ground_to_give", givesGround) \
    SAID(corpsBreaks, "corps_breaks", (Mention, general) (Label, corps) (int, move)) \
    SAID(pursues, "pursues", (Label, regiment) (Label, other) (int, move)) \
    ALSO(heldInHand, "held_in_hand", pursues) \
    SAID(stillPursuing, "still_pursuing", (Label, regiment) (int, move)) \
    ALSO(pursuersReturn, "pursuers_return", stillPursuing) \
    SAID(countryRises, "country_rises") \
    SAID(gunsLeftBehind, "guns_left_behind", (Text, regiment) (int, men))
// clang-format on

DECLARE_SAID(ofBattle, SAID_OF_BATTLE)

} // namespace scoutmaster
