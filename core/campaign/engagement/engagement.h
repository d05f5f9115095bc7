// What the steps of a battle offer to one another.
#pragma once

#include "core/battle/forming.h"
#include "core/battle/movement.h"
#include "core/campaign/agenda/step.h"

namespace scoutmaster {

/// Each begins its kind of battle, fought in this way.
void setUpSetPiece(const Step &step, Verb way);
void setUpEncounter(const Step &step, Verb way);
/// None unless an encounter is being fought.
std::optional<EncounterPlay> encounterIn(const Step &step);
void handOver(Battle &battle, Umpire &umpire);
/// Between two generals, an army that is caught on the march comes on regiment by regiment. These give those that are
/// there for the first move, let the rest count toward its breaking point, and roll for them in its later bounds.
PerSide<Regiments> firstOnTheField(const Step &step, Engagement &engagement);
void countStillMarching(Battle &battle, const Engagement &engagement);
void bringUpTheMarch(const Step &step, Battle &battle);
/// A prompt for orders, with the ways to end the move or the battle.
Prompt battlePrompt(const Battle &battle, std::string_view question);
/// Adds every legal move of one of groupsOf().
void offerMoves(Prompt &prompt, const Battle &battle, const std::vector<Group> &groups, int position);

/// Adds the unit's rally, and every change of formation that it can make.
void offerRegimentsOrders(Prompt &prompt, const Battle &battle, int unit);
void offerGoals(Prompt &prompt, const Battle &battle);
/// Gives the goal that the player chose, and says to whom.
std::vector<int> sendToGoal(Battle &battle, const Option &order);
/// What any order of his does before it is carried out: old news is dropped, and so is the goal of troops that he
/// moves.
void heed(Battle &battle, const Option &order, const std::vector<Group> &groups);
void withdrawFromBattle(const Step &step, Side side);
/// Counts the losses of the battle on screen, and concludes it.
void finishBattle(const Step &step, BattleOutcome outcome);
/// Hands the campaign a battle's record, however it was fought: its outcome, and the men that each regiment lost.
void concludeBattle(const Step &step, BattleOutcome outcome, const PerSide<Regiments> &regiments);

} // namespace scoutmaster
