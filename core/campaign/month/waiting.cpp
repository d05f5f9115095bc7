#include "core/campaign/month/waiting.h"

#include "core/campaign/saidlist.h"
#include "core/campaign/whereabouts.h"

namespace scoutmaster {

namespace {

Waiting waitingOn(const Board &board)
{
    Waiting waiting{.hosts = countOf(board.hosts),
                    .centres = countOf(board.placesHeldBy(Owner::Player)),
                    .lastMonth = board.monthsLeft() == 1,
                    .standsFast = board.waiting && board.waiting->standsFast};
    for (const Column *army : board.armies()) {
        if (army->side == Side::Own)
            waiting.unfed += board.amendments().isFed(board, *army) ? 0 : 1;
        else if (!army->wintering && nearestArmy(board, Side::Own, army->location, army->general.ability))
            waiting.hostsNear += army->asHost()->contact ? 2 : 1;
    }
    for (const Siege &siege : board.sieges)
        waiting.besieged += !siege.end && siege.besieger == Side::Enemy ? 1 : 0;
    return waiting;
}

std::optional<Alarm> alarmBetween(const Waiting &then, const Waiting &now)
{
    for (const auto &[happened, alarm] : {std::pair{now.hosts > then.hosts, Alarm::NewHost},
                                          {now.hostsNear > then.hostsNear, Alarm::HostNear},
                                          {now.centres != then.centres, Alarm::CentreChanged},
                                          {now.besieged > then.besieged, Alarm::Besieged},
                                          {now.unfed > then.unfed, Alarm::Unfed},
                                          {now.lastMonth && !then.lastMonth, Alarm::LastMonth}})
        if (happened)
            return alarm;
    return std::nullopt;
}

bool isWaiting(const Board &board, const Force &force)
{
    const Siege *siege = board.siegeWorksAt(force.location);
    return !force.isArmy() || (board.waiting->standsFast && board.isResting(force))
           || (!board.inContact(force)
               && (board.waiting->standsFast || force.wintering
                   || (siege && siege->besieger == Side::Own && siege->carriesOn)));
}

} // namespace

void beginWaiting(Board &board)
{
    board.waiting = waitingOn(board);
}

void keepWaiting(Board &board, Umpire &umpire)
{
    if (!board.waiting)
        return;
    const auto waits = [&](const Force &force) { return force.isArmy() && isWaiting(board, force); };
    const Waiting now = waitingOn(board);
    const std::optional<Alarm> alarm = alarmBetween(*board.waiting, now);
    const bool anyWaits = std::ranges::any_of(board.forces, waits);
    if (anyWaits && !alarm) {
        board.waiting = now;
        return;
    }
    if (anyWaits)
        umpire.tell(Side::Own, said::alarm, {.alarm = *alarm});
    board.waiting.reset();
    for (Siege &siege : board.sieges)
        siege.carriesOn = siege.carriesOn && siege.besieger == Side::Enemy;
}

bool timePasses(Board &board, Umpire &umpire)
{
    keepWaiting(board, umpire);
    return board.waiting
           && std::ranges::all_of(board.forces, [&](const Force &force) { return isWaiting(board, force); });
}

} // namespace scoutmaster
