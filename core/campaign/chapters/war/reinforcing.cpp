// What a defeat brings out: the capital's levy, the enemy's next host, and hosts that join.
#include "core/campaign/agenda/step.h"
#include "core/campaign/chapters/war/muster.h"
#include "core/campaign/forces.h"
#include "core/campaign/hosts.h"

#include "core/base/arithmetic.h"
#include "core/campaign/chapters/war/saidlist.h"
#include "core/campaign/whereabouts.h"
#include <algorithm>

namespace scoutmaster {
namespace {

void raiseLevy(const Step &step)
{
    Board &board = step.board;
    const auto isDefeat = [](const PastBattle &battle) { return winnerOf(battle.outcome) == Side::Enemy; };
    const auto capital = std::ranges::find_if(board.scenario->centres, [&](const CentreSite &site) {
        return site.kind == CentreKind::Capital && board.heldBy(Owner::Player, site.location);
    });
    const int men = percentOf(board.ledger.start, step.rules.value(TableId::Aftermath, "levy"), menInFigure);
    if (board.levyRaised || men == 0 || capital == board.scenario->centres.end()
        || std::ranges::none_of(board.battles, isDefeat))
        return;
    board.levyRaised = true;
    Force &army = largestArmy(board);
    const RegimentId id = nextRegimentId(board);
    // They are armed like the period's militia.
    const std::vector<Contingent> &muster = board.scenario->period->army;
    const auto militia =
        std::ranges::find(muster, Quality::Mediocre, [](const Contingent &each) { return each.troops.quality; });
    army.regiments.push_back(
        {id,
         capital->name + " Levy",
         {(militia == muster.end() ? muster.front() : *militia).troops.type, Grade::Ordinary, Quality::Mediocre},
         {},
         0,
         men,
         0,
         0,
         {}});
    enlist(board, army.regiments.back(), men, Fate::Levy);
    step.umpire.say(said::levy, {.place = capital->location, .general = army.general, .men = men});
}

/// It is sent for after a defeat, or when the last has been long enough in the field. Each month until the last is then
/// as likely as any other.
void callTheNextHost(const Step &step)
{
    Board &board = step.board;
    if (board.listedHosts() == 0 || !anyHostLeft(board) || board.amendments().sendForHost)
        return;
    const Host &last = *hostsFromTheList(board).back();
    const auto defeat = std::ranges::find_if(board.battles, [&](const PastBattle &battle) {
        return winnerOf(battle.outcome) == Side::Own
               && (battle.host == last.id || battle.month > last.history.front().month);
    });
    const int due = last.history.front().month + step.rules.value(TableId::Muster, "next_host_after");
    const int sentFor = defeat == board.battles.end() ? due : std::min(due, defeat->month);
    if (sentFor > board.month)
        return;
    const int monthsLeft =
        std::max(1, sentFor + step.rules.value(TableId::Aftermath, "next_host_within") - board.month);
    const bool comes = step.umpire.pick("next_host", Roller::Enemy, monthsLeft) == 0;
    step.umpire.say(comes ? said::nextHostComes : said::nextHostWaits);
    if (comes)
        bringOnHost(board, step.umpire, board.stacks.empty());
}

void joinHosts(const Step &step, Host &main, Host &other)
{
    unite(step.board, main, other);
    step.umpire.say(said::hostsJoin,
                    {.general = main.general, .other = other.general, .place = main.location, .men = main.estimate()});
}

} // namespace

void reinforcing(const Step &step)
{
    Board &board = step.board;
    raiseLevy(step);
    if (board.rival)
        return;
    for (Host &main : board.hosts)
        for (Host &other : board.hosts)
            if (main.isOnMap() && other.isOnMap() && !other.contact && board.map().link(main.location, other.location)
                && (main.contact || main.datum >= other.datum))
                joinHosts(step, main, other);
    callTheNextHost(step);
}

} // namespace scoutmaster
