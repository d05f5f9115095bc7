// A step carries out one task. It runs again from the top after every answer.
#pragma once

#include "core/campaign/agenda/state.h"

namespace scoutmaster {

/// When a step comes onto the agenda.
enum class When {
    // The month, in its order.
    MonthOpens,
    Weather,
    Season,
    Markers,
    Turns,
    MarchEnds, ///< These two only where a month has several marches.
    NextMarch,
    Sieges,
    Hardship,
    Drafts,
    Recovery,
    Verdict,

    BeforeOrders,
    WhileWaiting, ///< In place of orders, while the player lets time pass.
    AfterOrders,
    AfterMarches, ///< When the armies have joined, and before their contacts.

    AfterHosts, ///< In the enemy's turn.
    OnInvesting,
    OnContact,
    EachRound,
    AfterBattle,
    AfterSiege,

    // These are put there by other steps.
    InBattle,
    Called
};
When whenOf(TaskKind kind);

/// What a step works with.
struct Step {
    /// Puts next every step of this moment that this game has, each about the same thing.
    void schedule(When when, const Task &about = {}) const;
    /// Likewise, for each general.
    void scheduleForBoth(When when) const;
    /// Likewise, for every moment of the month.
    void scheduleMonth() const;
    /// For when that side has pressed a siege or an assault, which may have taken the place.
    void afterSiege(Side side, CentreId centre) const;
    /// Has the other general carry out a task next, in his own ids. It is about this one's contact, if that has one.
    void passToHim(TaskKind kind) const;

    State &state;
    Board &board;
    const Rules &rules;
    Umpire &umpire;
    const Task &task;
};

/// All that it may be ordered to do now, but march.
std::vector<Option> ordersFor(const Board &board, const Column &column);
bool mayOrder(const Board &board, const Column &column, Verb order);
/// It must be one that mayOrder() allows.
void carryOut(const Step &step, Column &column, Verb order);

} // namespace scoutmaster
