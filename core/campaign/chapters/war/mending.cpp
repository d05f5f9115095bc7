// After a battle: the lightly hurt come back, prisoners change sides, and the news goes round.
#include "core/campaign/agenda/step.h"
#include "core/campaign/chapters/war/muster.h"
#include "core/campaign/chapters/war/supply.h"
#include "core/campaign/forces.h"
#include "core/campaign/hosts.h"

#include "core/base/arithmetic.h"
#include "core/campaign/centres.h"
#include "core/campaign/chapters/war/saidlist.h"
#include <algorithm>

namespace scoutmaster {
namespace {

void takePrisoners(const Step &step, Side winner, Force *army, Host *host, int men)
{
    if (men == 0 || !(winner == Side::Own ? Column(army) : Column(host)))
        return;
    step.umpire.say(said::prisonersEnlist,
                    {.general = winner == Side::Own ? army->general : host->general, .men = men});
    reinforce(step.board, winner == Side::Own ? Column(army) : Column(host), men, Fate::Prisoners);
}

int rejoin(Board &board, Force &army)
{
    int all = 0;
    for (Regiment &regiment : army.regiments) {
        const int men = roundedUp(regiment.hurt, army.monthsToMend);
        regiment.hurt -= men;
        enlist(board, regiment, men, Fate::Rejoined);
        all += men;
    }
    --army.monthsToMend;
    return all;
}

int rejoin(const Board &board, Host &host)
{
    const int men = roundedUp(host.hurt, host.monthsToMend--);
    host.hurt -= men;
    if (men > 0)
        swell(board, host, men, reportsIn(host.batches), EstimateChange::Rescaled);
    return men;
}

} // namespace

void countTheCost(const Step &step)
{
    if (step.board.battles.empty())
        return;
    const PastBattle &battle = step.board.battles.back();
    const std::optional<Side> winner = winnerOf(battle.outcome);
    const auto hurtOf = [&](Side side, int lost) {
        return percentOf(lost,
                         step.rules.value(TableId::Aftermath, winner == opposite(side) ? "loser_hurt" : "winner_hurt"));
    };
    const auto tell = [&](const General &general, int men) {
        if (men > 0)
            step.umpire.say(said::hurt, {.general = general, .men = men});
        return step.rules.value(TableId::Aftermath, "months_to_rejoin");
    };
    Force *army = step.board.force(step.task.force);
    Host *host = step.board.host(step.task.host);
    if (army) {
        int all = 0;
        for (const Regiment &fought : battle.regiments.own) {
            if (Regiment *regiment = findRegiment(army->regiments, fought.id); regiment && regiment->men > 0) {
                regiment->hurt += hurtOf(Side::Own, fought.lost);
                all += hurtOf(Side::Own, fought.lost);
            }
        }
        army->monthsToMend = tell(army->general, all);
    }
    if (host) {
        const int men = hurtOf(Side::Enemy, menLost(battle.regiments.enemy));
        host->hurt += men;
        host->monthsToMend = tell(host->general, men);
    }
    if (!winner)
        return;
    takePrisoners(
        step, *winner, army, host,
        percentOf(menLost(battle.regiments[opposite(*winner)]), step.rules.value(TableId::Aftermath, "prisoners")));
    swayCountry(step.board, step.umpire, *winner, battle.place, step.rules.value(TableId::Aftermath, "news_reach"),
                step.rules.value(TableId::Aftermath, "news"), ControlCause::News);
}

void rejoining(const Step &step)
{
    Board &board = step.board;
    for (const Column army : armiesOn(board)) {
        if ((army.force ? army.force->monthsToMend : army.host->monthsToMend) == 0
            || !supplyOf(board, army).isSupplied())
            continue;
        if (const int men =
                army.force ? rejoin(board, *board.force(army.force->id)) : rejoin(board, *board.host(army.host->id));
            men > 0)
            step.umpire.say(said::hurtRejoin, {.general = army.general(), .men = men});
    }
}

} // namespace scoutmaster
