// The steps of a campaign, in the order of the rulebook. Each runs again from the top after every answer.
#pragma once

#include "core/campaign/state.h"

namespace scoutmaster {

/// What a step works with.
struct Step {
    State &state;
    Board &board;
    const Rules &rules;
    Umpire &umpire;
    const Task &task;
};

State openingState(std::shared_ptr<const Scenario> scenario, std::shared_ptr<const Rules> rules, std::uint64_t seed);

/// Takes the first task off the agenda and carries it out. The game is over when the agenda is empty.
void runStep(State &state, Umpire &umpire);

// sightings.cpp
void beginMonth(const Step &step);
void newMarker(const Step &step);
void forcedSearch(const Step &step);
void orderedSearch(const Step &step);
void overdueHost(const Step &step);
/// The next host: the largest stack becomes it, unless there is none or it must come `byAnEntry`.
void bringOnHost(const Step &step, bool byAnEntry);
void orderOfPlay(const Step &step);

// ownturn.cpp
void ownTurn(const Step &step);
void orders(const Step &step);
void march(const Step &step);
void endOrders(const Step &step);
void ownContacts(const Step &step);

// scouting.cpp
void search(const Step &step);
void hostAttacksScouts(const Step &step);
void hostFoundByArmy(const Step &step);

// enemyturn.cpp
void enemyTurn(const Step &step);
void hostTurn(const Step &step);
void hostMarch(const Step &step);
void hostAtCentre(const Step &step);

// rounds.cpp
void beginRounds(const Step &step);
void playRound(const Step &step);
void skirmishRound(const Step &step);
void chooseManoeuvres(const Step &step);
void ownManoeuvre(const Step &step);
void enemyManoeuvre(const Step &step);
void changeRange(const Step &step);

// engagement.cpp
void meeting(const Step &step);
void pitchedBattle(const Step &step);
void tableBattle(const Step &step);
/// Hands the campaign a battle's record, however it was fought: its outcome, and the men that each regiment lost.
void concludeBattle(const Step &step, BattleOutcome outcome, const PerSide<Regiments> &regiments);
void retreat(const Step &step);

// battlesteps.cpp
void howToFight(const Step &step);
void deployArmy(const Step &step);
void beginBound(const Step &step);
void battleOrders(const Step &step);
void shooting(const Step &step);
void melee(const Step &step);
void endBound(const Step &step);
void battleOver(const Step &step);
/// Counts the losses of the battle on screen, and concludes it.
void finishBattle(const Step &step, BattleOutcome outcome);
void withdrawFromBattle(const Step &step, Side side);

// encountersteps.cpp
/// None unless an encounter is being fought.
std::optional<Engaged> engagedIn(const Step &step);
void setUpEncounter(const Step &step, Verb way);
void encounterMove(const Step &step);
void takeTurn(const Step &step);
void nextToken(const Step &step);
void playersActions(const Step &step);
void closeMove(const Step &step);

// tableumpire.cpp
void tableUmpire(const Step &step);

// correction.cpp
void correct(const Step &step);
// monthend.cpp
void sieges(const Step &step);
void loyalty(const Step &step);
void recovery(const Step &step);
void victory(const Step &step);
void nextMonth(const Step &step);
/// Ends the campaign at once if the capital, the last army or the last host has gone.
void checkSuddenEnd(const Step &step);

} // namespace scoutmaster
