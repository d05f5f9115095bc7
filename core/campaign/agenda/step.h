// A step carries out one task. It runs again from the top after every answer.
#pragma once

#include "core/campaign/agenda/state.h"

namespace scoutmaster {

/// When a step comes onto the agenda. The last two are put there by other steps.
enum class When {
    EachMonth,
    EachRound,
    BeforeOrders,
    AfterOrders,
    OnInvesting,
    OnContact,
    AfterBattle,
    AfterSiege,
    InBattle,
    Called
};
When whenOf(TaskKind kind);

/// What a step works with.
struct Step {
    /// Puts next every step of this moment that this game has, each about the same thing.
    void schedule(When when, const Task &about = {}) const;

    /// For when that side has pressed a siege or an assault, which may have taken the place.
    void afterSiege(Side side, CentreId centre) const { schedule(When::AfterSiege, {.side = side, .centre = centre}); }

    State &state;
    Board &board;
    const Rules &rules;
    Umpire &umpire;
    const Task &task;
};

#define STEP(kind, function, name, when, games) void function(const Step &step);
#include "core/campaign/agenda/steplist.h"
#undef STEP

} // namespace scoutmaster
