#pragma once

#include "core/base/dice/generator.h"
#include "core/battle/encounter/encounter.h"
#include "core/campaign/correction.h"
#include "core/contact/meeting.h"

namespace scoutmaster {

/// One rulebook heading each.
enum class TaskKind {
#define STEP(id, function, word, ...) id,
#include "core/contents.h"
};
constexpr auto wordsOf(TaskKind)
{
#define STEP(id, function, word, ...) , word
    return words("task"
#include "core/contents.h"
    );
}

/// A task whose force or host has gone by the time it comes up does nothing.
struct Task {
    TaskKind kind = TaskKind::BeginMonth;
    ForceId force{};
    HostId host{};
    Side side = Side::Own;
    std::vector<LocationId> route{};
    std::optional<Correction> correction{};
    CentreId centre{};
    Side general = Side::Own; ///< On whose board it is done, and whose ids it has.
};

/// A battle between the meeting and its result.
struct Engagement {
    bool isEncounter() const
    {
        return !betweenGenerals && (posture.own == Posture::Marching || posture.enemy == Posture::Marching);
    }

    HostId host;
    ForceId army;
    Side closer = Side::Own;
    PerSide<Posture> posture;
    Intelligence believed;
    PerSide<Regiments> regiments; ///< The men who take the field.
    FlankThreat flanks;
    bool onTable = false;

    /// Then neither side is hidden by cards, and it is a set-piece battle to which marching troops come late.
    bool betweenGenerals = false;
    PerSide<Regiments> stillMarching{};
    // What the battle holds for the own side, for the other.
    bool heLeftItToOfficers = false;
    std::optional<int> hisWaiting{};
};

/// The whole game as one plain value. The journal lies outside it.
struct State {
    /// Puts tasks ahead of all others, in the order given.
    void next(const std::vector<Task> &tasks) { next(tasks, board.general()); }
    void next(const std::vector<Task> &tasks, Side general)
    {
        for (Task &task : std::span(agenda.insert(agenda.begin(), tasks.begin(), tasks.end()), tasks.size()))
            task.general = general;
    }
    /// Makes it this general's: the boards, and any battle.
    void turnTo(Side general);

    Board board;
    std::vector<Task> agenda;
    std::optional<Engagement> engagement;
    std::optional<Battle> battle; ///< The engagement, while it is fought by the program's rules.
    std::optional<Encounter> encounter;
    Generator generator;
    /// The board's scenario without its secrets, kept here so that every view need not make it again.
    std::shared_ptr<const Scenario> knownScenario;
};

} // namespace scoutmaster
