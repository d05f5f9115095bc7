// What the journal can say of the officers and events.
#pragma once

#include "core/base/umpire/said.h"

namespace scoutmaster {

enum class OfficerTrait;
enum class Quality;
enum class Rank;

// clang-format off
#define SAID_OF_STORY(SAID, ALSO) \
    SAID(hasBent, "has_bent", (Mention, officer) (OfficerTrait, bent)) \
    ALSO(showsBent, "shows_bent", hasBent) \
    SAID(commands, "commands", (Mention, officer) (Text, regiment) (Side, side)) \
    ALSO(promoted, "promoted", commands) \
    SAID(governs, "governs", (Mention, officer) (LocationId, place)) \
    SAID(succeeds, "succeeds", (Mention, officer) (Mention, other) (int, ability) (Side, side)) \
    SAID(officerUnhurt, "officer_unhurt", (Mention, officer) (Rank, rank) (Side, side) (Text, regiment) (LocationId, place)) \
    ALSO(officerWounded, "officer_wounded", officerUnhurt) \
    ALSO(officerTaken, "officer_taken", officerUnhurt) \
    ALSO(officerKilled, "officer_killed", officerUnhurt) \
    SAID(governorLeaves, "governor_leaves", (Mention, officer) (Rank, rank) (Side, side) (LocationId, place)) \
    ALSO(governorTaken, "officer_taken", governorLeaves) \
    SAID(officerMends, "officer_mends", (Mention, officer) (Side, side) (Rank, rank)) \
    ALSO(officerLingers, "officer_lingers", officerMends) \
    SAID(exchanged, "exchanged", (Mention, officer) (Mention, other)) \
    SAID(ransomed, "ransomed", (Mention, officer)) \
    ALSO(stillCaptive, "still_captive", ransomed) \
    SAID(orderMisread, "order_misread", (Mention, general) (int, points)) \
    ALSO(orderArrives, "order_arrives", orderMisread) \
    SAID(coloursTaken, "colours_taken", (Text, regiment) (Text, other)) \
    ALSO(coloursLost, "colours_lost", coloursTaken) \
    SAID(seasoned, "seasoned", (Text, regiment) (Quality, quality)) \
    ALSO(diluted, "diluted", seasoned) \
    SAID(noEvent, "no_event") \
    SAID(event, "event", (Text, title) (Text, tale) (int, bundled) (Side, side) (Text, general) (Text, foe) (Text, town) (Text, governor) (Text, regiment) (Mention, officer)) \
    ALSO(eventOutcome, "event_outcome", event) \
    ALSO(eventDelayed, "event_delayed", event) \
    ALSO(eventLapses, "event_lapses", event) \
    SAID(eventLoses, "event_loses", (Mention, general) (int, men)) \
    ALSO(eventGains, "event_gains", eventLoses) \
    SAID(eventReports, "event_reports", (Mention, general) (int, after) (int, reports)) \
    SAID(eventMarkers, "event_markers", (LocationId, place) (int, markers)) \
    SAID(eventSiege, "event_siege", (LocationId, place) (int, weeks) (int, damage) (int, walls)) \
    SAID(eventGarrison, "event_garrison", (LocationId, place) (int, change)) \
    SAID(eventMarch, "event_march", (Mention, general) (int, points)) \
    SAID(eventSeasoning, "event_seasoning", (Text, regiment) (int, change)) \
    SAID(eventWound, "event_wound", (Mention, officer))
// clang-format on

DECLARE_SAID(ofStory, SAID_OF_STORY)

} // namespace scoutmaster
