#include "core/campaign/agenda/step.h"

namespace scoutmaster {
namespace {

struct Slot {
    When when;
    bool (*applies)(const Scenario &);
};

// The games in which a step is scheduled. Two steps with opposite tests are one rule in place of another.
constexpr auto always = [](const Scenario &) { return true; };
constexpr auto atWar = [](const Scenario &scenario) { return scenario.has(Chapter::War); };
constexpr auto siegesByWeeks = [](const Scenario &scenario) { return scenario.has(Chapter::Sieges); };
constexpr auto siegesByMonths = [](const Scenario &scenario) { return !siegesByWeeks(scenario); };
constexpr auto withStory = [](const Scenario &scenario) { return scenario.has(Chapter::Story); };
constexpr auto invading = [](const Scenario &scenario) { return scenario.isInvasion(); };
constexpr std::array slots{
#define STEP(kind, function, name, when, games) Slot{When::when, games},
#include "core/campaign/agenda/steplist.h"
#undef STEP
};

} // namespace

When whenOf(TaskKind kind)
{
    return slots[static_cast<std::size_t>(kind)].when;
}

void Step::schedule(When when, const Task &about) const
{
    std::vector<Task> tasks;
    for (const TaskKind kind : allOf<TaskKind>())
        if (const Slot &slot = slots[static_cast<std::size_t>(kind)];
            slot.when == when && slot.applies(*board.scenario))
            tasks.emplace_back(about).kind = kind;
    state.next(tasks);
}

} // namespace scoutmaster
