#include "core/agenda/step.h"

namespace scoutmaster {
namespace {

struct Slot {
    When when;
    std::optional<Chapter> chapter;
};

constexpr std::optional<Chapter> always;
constexpr std::array slots{
#define STEP(kind, function, name, when, chapter) Slot{When::when, chapter},
#include "core/agenda/steplist.h"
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
            slot.when == when && (!slot.chapter || board.scenario->has(*slot.chapter)))
            tasks.emplace_back(about).kind = kind;
    state.next(tasks);
}

} // namespace scoutmaster
