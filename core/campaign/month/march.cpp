// A march by either side, and what it comes upon.
#include "core/campaign/agenda/step.h"
#include "core/campaign/forces.h"
#include "core/campaign/hosts.h"
#include "core/campaign/marching.h"
#include "core/campaign/saidlist.h"

namespace scoutmaster {

namespace {

bool mustSearch(const Board &board, const Column &column)
{
    return column.asForce() && !board.stacksNextTo(column.location).empty();
}

/// The forces in the open that a host has come upon.
std::vector<ForceId> forcesMetBy(const Board &board, const Column &column)
{
    std::vector<ForceId> met;
    for (const Force &force : board.forces)
        if (force.side != column.side && force.location == column.location && !force.sheltering)
            met.push_back(force.id);
    return met;
}

void payFor(const Board &board, Column &column, const Link &link)
{
    if (column.asHost())
        return;
    const int mud = link.road ? 0 : footingOf(board, column).offRoad;
    column.leftTheRoad = column.leftTheRoad || mud > 0;
    column.points = std::max(0, column.points - stepCost(*board.rules, board.map(), link) - mud);
}

void comeUpWith(const Step &step, Column &mover, Host &host)
{
    mover.halted = true;
    if (&mover == &host) {
        host.objective.army = {};
    } else if (!host.contact && isBadlyHurt(step.board, host)) {
        giveWay(step.board, step.umpire, host);
        return;
    }
    if (!host.contact)
        step.schedule(When::OnContact, {.host = host.id, .side = mover.side});
    makeContact(step.board, step.umpire, host);
}

} // namespace

void march(const Step &step)
{
    Board &board = step.board;
    Column *column = board.column(step.task.force, step.task.host);
    if (!column || (column->asForce() && hindranceOf(board, *column)))
        return;
    const LocationId start = column->location;
    auto next = step.task.route.begin();
    bool searches = false;
    for (bool stops = false; !stops && next != step.task.route.end();) {
        const Link *link = board.map().link(column->location, *next);
        if (!link)
            return;
        // A stack in the way must first be searched.
        if (column->asHost() || board.markersAt(*next) == 0) {
            payFor(board, *column, *link);
            stepTo(board, *column, *next++);
        }
        searches = mustSearch(board, *column);
        stops = searches || !forcesMetBy(board, *column).empty();
    }
    const LocationId place = column->location;
    if (const Host *host = column->asHost(); host && place != start) {
        step.umpire.say(said::hostMarches, {.general = host->general, .place = place});
        makeCamp(board, step.umpire, *host);
    } else if (place != start) {
        step.umpire.say(column->isArmy() ? said::marches : said::scoutsRide,
                        {.general = column->general, .from = start, .place = place});
    }

    if (!column->isArmy() && board.fieldArmyAt(place)) {
        join(board, step.umpire, board.fieldArmyAt(place)->id, column->forceId());
        return;
    }
    if (place != start && board.inContact(*column)) {
        comeUpWith(step, *column, *board.hostAt(place));
    } else {
        Task rest = step.task;
        rest.route = {next, step.task.route.end()};
        if (!rest.route.empty())
            step.state.next({rest});
        for (const ForceId scouts : forcesMetBy(board, *column))
            step.state.next({{TaskKind::HostAttacksScouts, scouts, column->hostId()}});
    }
    if (searches)
        step.state.next({{TaskKind::Search, step.task.force}});
}

} // namespace scoutmaster
