#include "core/campaign/chapters/war/muster.h"
#include "core/base/umpire/exactodds.h"
#include "core/campaign/agenda/step.h"
#include "core/campaign/centres.h"
#include "core/campaign/chapters/war/saidlist.h"
#include "core/campaign/chapters/war/supply.h"
#include "core/campaign/hosts.h"

namespace scoutmaster {
namespace {

int rollDraft(const Board &board, Umpire &umpire, const Host &host, int room)
{
    const Roll roll = umpire.roll("draft", Roller::Enemy);
    const int percent = roll.total() * board.rules->value(TableId::Muster, "percent_a_pip");
    umpire.explain(roll, "draft", {{"percent", percent}}, &(*board.rules)[TableId::Muster], "percent_a_pip");
    return std::min(room, percentOf(host.listedSize, percent, menInStrengthPoint));
}

} // namespace

bool mayMuster(const Board &board, const Host &host)
{
    return board.scenario->has(Chapter::War) && lastWinnerAgainst(board, host) != Side::Own
           && supplyOf(board, host).isSupplied();
}

Odds draftOdds(const Board &board, const Host &host)
{
    const int room = mayMuster(board, host) ? roomForDrafts(board, host) : 0;
    return exactOdds([&](Umpire &umpire) { return rollDraft(board, umpire, host, room); });
}

std::vector<CentreId> overawedBy(const Board &board, const Host &host)
{
    const Rules &rules = *board.rules;
    if (!board.scenario->has(Chapter::War) || host.destroyed || lastWinnerAgainst(board, host)
        || rules.value(TableId::Muster, "awe") == 0)
        return {};
    const std::vector<int> steps = stepsFrom(board.map(), {host.location}, rules.value(TableId::Muster, "awe_reach"));
    std::vector<CentreId> centres = board.centreIds();
    std::erase_if(centres, [&](CentreId id) {
        return !mayDeclare(board.site(id)) || steps[board.site(id).location.index()] == unreachable
               || board.centre(id).balance <= -rules.value(TableId::Control, "balance_limit")
               || board.centre(id).gained.enemy >= rules.value(TableId::Control, "monthly_limit");
    });
    return centres;
}

void muster(const Step &step)
{
    for (Host &host : step.board.hosts) {
        if (!std::exchange(host.pressed, false))
            for (const CentreId id : overawedBy(step.board, host))
                winControl(step.board, step.umpire, host.side, step.board.site(id).location,
                           step.rules.value(TableId::Muster, "awe"), ControlCause::Awe);
        const int room = host.destroyed ? 0 : roomForDrafts(step.board, host);
        if (room <= 0 || step.rules.value(TableId::Muster, "percent_a_pip") == 0 || !mayMuster(step.board, host))
            continue;
        const int men = rollDraft(step.board, step.umpire, host, room);
        swell(step.board, host, men, rounded(reportsIn(host.batches), 2), EstimateChange::Draft);
        step.umpire.say(
            said::draft,
            {.general = host.general, .men = men, .after = host.estimate(), .reports = reportsIn(host.batches)});
    }
}

} // namespace scoutmaster
