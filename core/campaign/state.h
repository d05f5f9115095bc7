#pragma once

#include "core/campaign/correction.h"
#include "core/contact/meeting.h"
#include "core/dice/generator.h"
#include "core/encounter/encounter.h"

namespace scoutmaster {

/// One rulebook heading each. steps.h lists the functions that carry them out.
enum class TaskKind {
    BeginMonth,
    NewMarker,
    ForcedSearch,
    OrderedSearch,
    OverdueHost,
    OrderOfPlay,
    OwnTurn,
    Orders,
    March,
    Search,
    EndOrders,
    OwnContacts,
    EnemyTurn,
    HostTurn,
    HostMarch,
    HostAttacksScouts,
    HostAtCentre,
    HostFoundByArmy,
    BeginRounds,
    Round,
    Skirmish,
    ChooseManoeuvres,
    OwnManoeuvre,
    EnemyManoeuvre,
    ChangeRange,
    Meeting,
    PitchedBattle,
    HowToFight,
    TableBattle,
    Deploy,
    BeginBound,
    BattleOrders,
    Shooting,
    Melee,
    EndBound,
    EncounterMove,
    TakeTurn,
    DrawToken,
    Actions,
    CloseMove,
    TableUmpire,
    BattleOver,
    Retreat,
    Sieges,
    Loyalty,
    Recovery,
    Victory,
    NextMonth,
    Correct,
};

constexpr auto wordsOf(TaskKind)
{
    return words("task", "begin_month", "new_marker", "forced_search", "ordered_search", "overdue_host",
                 "order_of_play", "own_turn", "orders", "march", "search", "end_orders", "own_contacts", "enemy_turn",
                 "host_turn", "host_march", "host_attacks_scouts", "host_at_centre", "host_found_by_army",
                 "begin_rounds", "round", "skirmish", "choose_manoeuvres", "own_manoeuvre", "enemy_manoeuvre",
                 "change_range", "meeting", "pitched_battle", "how_to_fight", "table_battle", "deploy", "begin_bound",
                 "battle_orders", "shooting", "melee", "end_bound", "encounter_move", "take_turn", "draw_token",
                 "actions", "close_move", "table_umpire", "battle_over", "retreat", "sieges", "loyalty", "recovery",
                 "victory", "next_month", "correct");
}

/// A task whose force or host has gone by the time it comes up does nothing.
struct Task {
    TaskKind kind = TaskKind::BeginMonth;
    ForceId force{};
    HostId host{};
    Side side = Side::Own;
    std::vector<LocationId> route{};
    std::optional<Correction> correction{};
};

/// A battle between the meeting and its result.
struct Engagement {
    bool isEncounter() const { return posture.own == Posture::Marching || posture.enemy == Posture::Marching; }

    HostId host;
    ForceId army;
    Side closer = Side::Own;
    PerSide<Posture> posture;
    Intelligence believed;
    PerSide<Regiments> regiments; ///< The men who take the field.
    FlankThreat flanks;
    bool onTable = false;
};

/// The whole game as one plain value. The journal lies outside it.
struct State {
    /// Puts tasks ahead of all others, in the order given.
    void next(const std::vector<Task> &tasks) { agenda.insert(agenda.begin(), tasks.begin(), tasks.end()); }

    Board board;
    std::vector<Task> agenda;
    std::optional<Engagement> engagement;
    std::optional<Battle> battle; ///< The engagement, while it is fought by the program's rules.
    std::optional<Encounter> encounter;
    Generator generator;
};

} // namespace scoutmaster
