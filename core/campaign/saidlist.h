// What the journal can say of every campaign: its months, its engagements and the player's own lines.
#pragma once

#include "core/base/umpire/said.h"

namespace scoutmaster {

enum class Action;
enum class Aim;
enum class Alarm;
enum class BattleOutcome;
enum class ControlCause;
enum class EndCause;
enum class Manoeuvre;
enum class Ordinal;
enum class Owner;
enum class Posture;
enum class Range;
enum class Resolve;
enum class Searcher;
enum class Sector;
enum class Standing;
enum class TableId;
enum class Verdict;

// clang-format off
#define SAID_OF_CAMPAIGN(SAID, ALSO) \
    SAID(mission, "mission", (Mention, general) (Aim, aim) (LocationId, place)) \
    SAID(horseDecide, "horse_decide", (Mention, general)) \
    SAID(monthBegins, "month_begins", (MonthIndex, month)) \
    SAID(marchBegins, "march_begins", (Ordinal, march) (int, count)) \
    SAID(standsFast, "stands_fast") \
    SAID(restsAfterBattle, "rests_after_battle", (Mention, general)) \
    SAID(monthEnds, "month_ends", (MonthIndex, month) (int, score) (int, target)) \
    ALSO(monthEndsObjectives, "month_ends_objectives", monthEnds) \
    SAID(ownFirst, "own_first") \
    ALSO(enemyFirst, "enemy_first", ownFirst) \
    SAID(campaignEnds, "campaign_ends", (Verdict, verdict) (EndCause, cause) (int, score)) \
    SAID(standing, "standing", (Standing, standing)) \
    SAID(alarm, "alarm", (Alarm, alarm)) \
    SAID(note, "note", (Text, text)) \
    SAID(undone, "undone") \
    SAID(tableChanged, "table_changed", (TableId, table)) \
    SAID(umpireMoves, "umpire_moves", (Mention, general) (LocationId, from) (LocationId, place)) \
    ALSO(umpireMovesScouts, "umpire_moves_scouts", umpireMoves) \
    SAID(umpireMovesStack, "umpire_moves_stack", (int, markers) (LocationId, from) (LocationId, place)) \
    SAID(umpireMarkers, "umpire_markers", (LocationId, place) (int, before) (int, after)) \
    SAID(umpireMen, "umpire_men", (Text, regiment) (int, before) (int, after)) \
    SAID(umpireDatum, "umpire_datum", (Mention, general) (int, before) (int, after)) \
    SAID(umpireReport, "umpire_report", (Mention, general) (int, reports) (int, before) (int, men) (int, after)) \
    ALSO(umpireAddsReport, "umpire_adds_report", umpireReport) \
    ALSO(umpireStrikesReport, "umpire_strikes_report", umpireReport) \
    SAID(umpireLoyalty, "umpire_loyalty", (LocationId, place) (int, change) (int, balance)) \
    SAID(umpireHolder, "umpire_holder", (LocationId, place) (Owner, owner)) \
    SAID(stackGrows, "stack_grows", (LocationId, place) (LocationId, centre) (int, markers)) \
    SAID(markerArrives, "marker_arrives", (LocationId, place)) \
    SAID(markersExplained, "markers_explained", (Mention, general) (LocationId, place)) \
    SAID(centreMustSearch, "centre_must_search", (LocationId, centre) (LocationId, place)) \
    SAID(centreOrderedToSearch, "centre_ordered_to_search", (LocationId, centre) (LocationId, place) (int, points) (int, balance)) \
    SAID(hostOverdue, "host_overdue", (LocationId, place)) \
    SAID(scoutsSent, "scouts_sent", (Mention, general) (int, squadrons) (LocationId, place)) \
    SAID(scoutsRejoin, "scouts_rejoin", (Mention, general) (int, men) (LocationId, place)) \
    SAID(screenPassed, "screen_passed", (LocationId, place)) \
    ALSO(screenFailed, "screen_failed", screenPassed) \
    ALSO(screenHeavy, "screen_heavy", screenPassed) \
    SAID(tableScreenWon, "table_screen_won", (LocationId, place) (int, men)) \
    ALSO(tableScreenLost, "table_screen_lost", tableScreenWon) \
    SAID(searchEmpty, "search_empty", (Searcher, searcher) (int, markers) (LocationId, place)) \
    ALSO(searchFinds, "search_finds", searchEmpty) \
    ALSO(searchNoHostLeft, "search_no_host_left", searchEmpty) \
    SAID(hostMustering, "host_mustering", (int, percent)) \
    SAID(foundAgain, "found_again", (Searcher, searcher) (Mention, general) (LocationId, place) (int, men)) \
    SAID(falseTrail, "false_trail", (Searcher, searcher) (Mention, general) (LocationId, place)) \
    SAID(raidersCleared, "raiders_cleared", (Searcher, searcher) (LocationId, place)) \
    SAID(hisDice, "his_dice") \
    SAID(sealsOpened, "seals_opened") \
    SAID(hisChoice, "his_choice", (Mention, general) (Manoeuvre, choice)) \
    SAID(markerAdded, "marker_added", (LocationId, place) (int, markers)) \
    SAID(hostForewarned, "host_forewarned") \
    SAID(hostSurprised, "host_surprised", (int, percent)) \
    SAID(hostRevealed, "host_revealed", (Mention, general) (int, ability) (LocationId, place) (int, datum) (int, reports) (int, men)) \
    SAID(foundHostCloses, "found_host_closes", (Mention, general)) \
    ALSO(foundHostWaits, "found_host_waits", foundHostCloses) \
    SAID(scoutsRideOn, "scouts_ride_on", (LocationId, place)) \
    SAID(scoutsAttacked, "scouts_attacked", (Mention, general) (LocationId, place)) \
    SAID(evadeClean, "evade_clean") \
    ALSO(evadeCaught, "evade_caught", evadeClean) \
    SAID(scoutsLost, "scouts_lost", (Mention, general) (LocationId, place)) \
    ALSO(armyDestroyed, "army_destroyed", scoutsLost) \
    SAID(scoutsCutOff, "scouts_lost", (LocationId, place)) \
    SAID(regimentLoses, "regiment_loses", (Text, regiment) (int, men)) \
    SAID(reportsStale, "reports_stale", (Mention, general) (int, reports)) \
    SAID(marches, "marches", (Mention, general) (LocationId, from) (LocationId, place)) \
    ALSO(scoutsRide, "scouts_ride", marches) \
    SAID(hostMarches, "host_marches", (Mention, general) (LocationId, place)) \
    SAID(intercepts, "intercepts", (Mention, general) (Mention, other) (LocationId, place)) \
    ALSO(interceptsTooLate, "intercepts_too_late", intercepts) \
    ALSO(letsPass, "lets_pass", intercepts) \
    SAID(roadBarredByWalls, "road_barred_by_walls", (Mention, general) (LocationId, place)) \
    SAID(hostWeighsArmy, "host_weighs_army", (Mention, general) (Mention, other) (int, rung)) \
    SAID(hostWaits, "host_waits", (Mention, general)) \
    SAID(objectiveCentre, "objective_centre", (Mention, general) (LocationId, place)) \
    ALSO(objectiveArmy, "objective_army", objectiveCentre) \
    ALSO(objectiveRefuge, "objective_refuge", objectiveCentre) \
    SAID(fallsBack, "falls_back", (Mention, general) (LocationId, place)) \
    ALSO(scoutsFellBack, "scouts_fell_back", fallsBack) \
    SAID(hostGivesWay, "host_gives_way", (Mention, general) (LocationId, place) (int, men)) \
    SAID(enemyHoldsOut, "enemy_holds_out", (int, target)) \
    SAID(enemyResolve, "enemy_resolve", (Resolve, resolve)) \
    SAID(nowhereToGo, "nowhere_to_go", (Mention, general)) \
    SAID(armyComes, "army_comes", (Mention, general) (int, men) (LocationId, place)) \
    ALSO(hisArmyComes, "his_army_comes", armyComes) \
    SAID(armiesJoin, "armies_join", (Mention, general) (Mention, other) (LocationId, place)) \
    SAID(armySplits, "army_splits", (Mention, general) (int, men) (LocationId, place)) \
    SAID(armySurrenders, "army_surrenders", (Mention, general) (LocationId, place)) \
    SAID(shelters, "shelters", (Mention, general) (LocationId, place)) \
    SAID(sallies, "sallies", (Mention, general) (LocationId, place)) \
    SAID(contact, "contact", (Mention, general) (Mention, other) (LocationId, place) (Range, range)) \
    SAID(roundBegins, "round_begins", (int, round) (int, count) (Mention, general) (Range, range)) \
    SAID(noSkirmish, "no_skirmish") \
    ALSO(skirmishUnopposed, "skirmish_unopposed", noSkirmish) \
    ALSO(nobodySkirmishes, "nobody_skirmishes", noSkirmish) \
    SAID(truthBehindReport, "truth_behind_report", (int, men) (int, truth)) \
    SAID(horsesFounder, "horses_founder", (Text, regiment) (int, men)) \
    ALSO(horsesLast, "horses_last", horsesFounder) \
    SAID(estimateMoves, "estimate_moves", (Mention, general) (int, before) (int, after) (int, reports)) \
    ALSO(estimateHolds, "estimate_holds", estimateMoves) \
    SAID(ownChoice, "own_choice", (Mention, general) (Manoeuvre, choice)) \
    SAID(enemyChoice, "enemy_choice", (Mention, general) (int, rung) (Manoeuvre, choice)) \
    SAID(actionSucceeds, "action_succeeds", (Mention, general)) \
    ALSO(actionFails, "action_fails", actionSucceeds) \
    SAID(worksAbandoned, "works_abandoned", (Mention, general)) \
    SAID(rangeCloses, "range_closes", (Range, range)) \
    SAID(rangeClosedAlready, "range_closed_already", (Range, range)) \
    SAID(rangeHolds, "range_holds", (Range, range)) \
    SAID(rangeOpens, "range_opens", (Range, range) (Mention, general)) \
    ALSO(breaksOff, "breaks_off", rangeOpens) \
    SAID(controlWon, "control_won", (LocationId, place) (int, points) (ControlCause, cause) (int, balance)) \
    ALSO(controlLost, "control_lost", controlWon) \
    ALSO(controlCapped, "control_capped", controlWon) \
    SAID(declaresOwn, "declares_own", (LocationId, place)) \
    ALSO(declaresEnemy, "declares_enemy", declaresOwn) \
    SAID(siegeBegins, "siege_begins", (Mention, general) (LocationId, place) (int, months)) \
    SAID(siegeContinues, "siege_continues", (LocationId, place) (int, months)) \
    SAID(siegeStalls, "siege_stalls", (LocationId, place)) \
    SAID(siegeLifted, "siege_lifted", (LocationId, place)) \
    SAID(assaultCarried, "assault_carried", (Mention, general) (LocationId, place) (int, men)) \
    ALSO(assaultRepulsed, "assault_repulsed", assaultCarried) \
    SAID(centreTaken, "centre_taken", (LocationId, place)) \
    ALSO(centreLost, "centre_lost", centreTaken) \
    SAID(recruits, "recruits", (LocationId, place) (int, men) (Mention, general)) \
    SAID(horseRested, "horse_rested", (Text, regiment) (int, men) (LocationId, place)) \
    SAID(hostRecovers, "host_recovers", (Mention, general) (int, men) (int, datum)) \
    SAID(meeting, "meeting", (LocationId, place) (Posture, own) (Posture, enemy)) \
    SAID(absent, "absent", (Text, regiment) (int, men)) \
    SAID(noneAbsent, "none_absent", (int, men)) \
    ALSO(someAbsent, "some_absent", noneAbsent) \
    SAID(strengthKnown, "strength_known", (Mention, general) (int, men) (int, estimate)) \
    ALSO(strengthBlunder, "strength_blunder", strengthKnown) \
    SAID(strengthSealed, "strength_sealed") \
    SAID(battleResult, "battle_result", (LocationId, place) (BattleOutcome, outcome) (int, own) (int, enemy)) \
    SAID(defeatCosts, "defeat_costs") \
    SAID(hostCounted, "host_counted", (Mention, general) (int, men) (int, reports)) \
    SAID(hostDestroyed, "host_destroyed", (Mention, general)) \
    SAID(battleScaled, "battle_scaled", (int, scale)) \
    SAID(handedOver, "handed_over") \
    SAID(comesUp, "comes_up", (Text, regiment) (int, men) (Mention, general)) \
    SAID(flankersLeft, "flankers_left") \
    ALSO(flankersRight, "flankers_right", flankersLeft) \
    SAID(withdraws, "withdraws", (Mention, general) (int, move)) \
    SAID(tubDone, "tub_done") \
    SAID(orderGiven, "order_given", (Text, name) (Action, action) (Sector, sector)) \
    SAID(roadCleared, "road_cleared", (int, move)) \
    SAID(roadBarred, "road_barred") \
    SAID(goodScoutmaster, "good_scoutmaster", (Mention, general) (int, reports)) \
    SAID(remembers, "remembers", (Mention, general) (LocationId, place) (int, change))
// clang-format on

DECLARE_SAID(ofCampaign, SAID_OF_CAMPAIGN)

/// The questions that anything but their wording depends on.
namespace asked {
constexpr std::string_view battleOrders = "battle_orders";
constexpr std::string_view feelForward = "feel_forward";
constexpr std::string_view flankersCame = "flankers_came";
} // namespace asked

} // namespace scoutmaster
