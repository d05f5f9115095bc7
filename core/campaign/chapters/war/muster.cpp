#include "core/campaign/chapters/war/muster.h"
#include "core/base/umpire/exactodds.h"
#include "core/campaign/agenda/step.h"
#include "core/campaign/chapters/war/supply.h"
#include "core/campaign/hosts.h"

#include "core/base/arithmetic.h"
#include "core/campaign/centres.h"
#include "core/campaign/chapters/war/saidlist.h"
#include "core/campaign/forces.h"
#include <algorithm>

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
           && supplyOf(board, &host).isSupplied();
}

int roomForDrafts(const Board &board, const Host &host)
{
    const int room =
        percentOf(host.listedSize, board.rules->value(TableId::Muster, "most_percent")) - host.datum - host.hurt;
    // A handful to make good the month's sick is no draft, and spoils no report.
    return room < percentOf(host.listedSize, board.rules->value(TableId::Muster, "least_percent")) ? 0 : room;
}

Odds draftOdds(const Board &board, const Host &host)
{
    const int room = mayMuster(board, host) ? roomForDrafts(board, host) : 0;
    return exactOdds([&](Umpire &umpire) { return rollDraft(board, umpire, host, room); });
}

void swell(const Board &board, Host &host, int men, int reports, EstimateChange cause)
{
    host.datum = std::min(host.datum + men, mostInHost);
    host.batches = {{std::max(1, reports), std::min(host.estimate() + men, mostReported)}};
    noteIntelligence(board, host, cause, {0, men});
}

void reinforce(Board &board, Column army, int men, Fate fate)
{
    if (army.host)
        swell(board, *board.host(army.host->id), men, reportsIn(army.host->batches), EstimateChange::Rescaled);
    else
        takeIntoService(board, *board.force(army.force->id), men, fate);
}

int reportsAfterBattle(const Board &board)
{
    return board.scenario->has(Chapter::War) ? board.rules->value(TableId::Aftermath, "survivor_reports")
                                             : board.rules->value(TableId::Recovery, "battle_reports");
}

void muster(const Step &step)
{
    for (Host &host : step.board.hosts) {
        if (!host.destroyed && lastWinnerAgainst(step.board, host) == std::nullopt)
            swayCountry(step.board, step.umpire, Side::Enemy, host.location,
                        step.rules.value(TableId::Muster, "awe_reach"), step.rules.value(TableId::Muster, "awe"),
                        ControlCause::Awe);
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
