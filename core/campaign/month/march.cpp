// A march by either side, and what it comes upon.
#include "core/campaign/agenda/step.h"
#include "core/campaign/centres.h"
#include "core/campaign/forces.h"
#include "core/campaign/hosts.h"
#include "core/campaign/interception.h"
#include "core/campaign/marching.h"
#include "core/campaign/rival.h"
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
    const int mud = link.road ? 0 : footingOf(board, column).offRoad;
    column.leftTheRoad = column.leftTheRoad || mud > 0;
    column.points = std::max(0, column.points - stepCost(*board.rules, board.map(), link) - mud);
}

/// One that is badly hurt need not stand.
bool givesWay(const Step &step, Host &host)
{
    if (!isBadlyHurt(step.board, host)
        || step.umpire.choose(promptFor(host, PromptKind::Evade, {}, {{Verb::Evade}, {Verb::Stand}})).verb
               == Verb::Stand)
        return false;
    giveWay(step.board, step.umpire, host);
    return true;
}

void comeUpWith(const Step &step, Column &mover, Host &host)
{
    mover.halted = true;
    if (&mover == &host) {
        host.objective.army = {};
    } else if (!host.contact && givesWay(step, host)) {
        return;
    }
    if (!host.contact)
        step.schedule(When::OnContact, {.host = host.id, .side = mover.side});
    makeContact(step.board, step.umpire, host);
}

/// Tells of its march since `from`, if it has moved.
void tellOfMarch(const Step &step, const Column &column, LocationId from)
{
    if (column.location == from)
        return;
    if (const Host *host = column.asHost()) {
        step.umpire.say(said::hostMarches, {.general = host->general, .place = host->location});
        makeCamp(step.board, step.umpire, *host);
    } else {
        step.umpire.say(column.isArmy() ? said::marches : said::scoutsRide,
                        {.general = column.general, .from = from, .place = column.location});
    }
}

/// Whether the army stops the mover where he stands. They meet on the march, so neither can fall on the other.
bool intercept(const Step &step, const Interception &interception, Column &mover)
{
    Board &board = step.board;
    Column &army = *board.column(interception.army->forceId(), interception.army->hostId());
    Host &host = mover.asHost() ? *mover.asHost() : *army.asHost();
    // The other general is about to be shown the board, and a siege that the mover has left is over.
    for (Siege &siege : board.sieges)
        if (board.rival && !siege.end && !board.armyAt(siege.besieger, board.site(siege.centre).location))
            raiseSiege(board, step.umpire, siege);
    bool tries = false;
    withItsGeneral(board, army, [&](Column &asked) {
        const Column &passing = board.rival ? *hostFor(board, mover.forceId()) : mover;
        const Prompt prompt{
            .kind = PromptKind::Intercept,
            .side = asked.side,
            .question = Message("intercept",
                                {{"general", asked.general}, {"other", passing.general}, {"place", mover.location}}),
            .options = {{Verb::Done}, {Verb::Intercept}},
            .force = asked.asForce() ? asked.forceId() : passing.forceId(),
            .host = asked.asHost() ? asked.hostId() : passing.hostId()};
        tries = step.umpire.choose(prompt).verb == Verb::Intercept;
        if (tries)
            asked.triedIn = board.marchesGone();
    });
    const bool succeeds = tries && rollInterception(board, step.umpire, interception, mover);
    step.umpire.say(succeeds ? said::intercepts
                    : tries  ? said::interceptsTooLate
                             : said::letsPass,
                    {.general = army.general, .other = mover.general, .place = mover.location});

    if (!succeeds)
        return false;
    withItsGeneral(board, army, [&](Column &own) { stepTo(board, own, mover.location); });
    mover.halted = true;
    host.objective.army = {};
    host.pressed = host.pressed || army.asForce();
    if (!givesWay(step, host))
        makeContact(board, step.umpire, host);
    return true;
}

} // namespace

void march(const Step &step)
{
    Board &board = step.board;
    Column *column = board.column(step.task.force, step.task.host);
    if (!column || hindranceOf(board, *column))
        return;
    const LocationId start = column->location;
    const std::vector<Interception> interceptions = interceptionsOn(board, *column, step.task.route);
    auto next = step.task.route.begin();
    LocationId told = start;
    bool searches = false;
    bool barred = false;
    for (bool stops = false; !stops && next != step.task.route.end();) {
        const Link *link = board.map().link(column->location, *next);
        if (!link)
            return;
        // A route may be older than a trail that now lies on it, and his camp would wipe out the trail.
        if (const Stack *stack = board.stackAt(*next); stack && stack->trailOf && column->asHost() && !board.rival) {
            next = step.task.route.end();
            break;
        }
        // A stack in the way must first be searched.
        if (column->asHost() || board.markersAt(*next) == 0) {
            for (const Interception &interception : interceptions) {
                if (interception.place != column->location)
                    continue;
                tellOfMarch(step, *column, std::exchange(told, column->location));
                if (intercept(step, interception, *column))
                    return;
            }
            barred = column->isArmy() && barsTheRoad(board, column->side, *next);
            payFor(board, *column, *link);
            stepTo(board, *column, *next++);
        }
        searches = mustSearch(board, *column);
        stops = barred || searches || !forcesMetBy(board, *column).empty();
    }
    const LocationId place = column->location;
    tellOfMarch(step, *column, told);
    if (barred) {
        column->halted = true;
        if (std::exchange(next, step.task.route.end()) != step.task.route.end())
            step.umpire.say(said::roadBarredByWalls, {.general = column->general, .place = place});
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
