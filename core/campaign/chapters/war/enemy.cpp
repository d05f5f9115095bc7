#include "core/campaign/chapters/war/enemy.h"
#include "core/campaign/chapters/war/muster.h"
#include "core/campaign/chapters/war/saidlist.h"
#include "core/campaign/chapters/war/supply.h"
#include "core/campaign/hosts.h"
#include "core/campaign/marching.h"

#include <algorithm>

namespace scoutmaster {
namespace {

const Force &largestArmy(const Board &board)
{
    return *std::ranges::max_element(board.forces, {},
                                     [](const Force &force) { return force.isArmy() ? force.men() : -1; });
}

bool awaitsDrafts(const Board &board, const Host &host, const Force &army)
{
    return host.estimate() < army.men() && roomForDrafts(board, host) > 0 && mayMuster(board, host);
}

LocationId placeBesideAnAlly(const Board &board, const Host &host)
{
    const std::vector<Route> routes = quietMarches(board, host);
    for (const Host &ally : board.hosts) {
        if (ally.destroyed || &ally == &host || (!ally.contact && ally.datum < host.datum))
            continue;
        if (board.map().link(host.location, ally.location))
            return host.location;
        for (const Route &route : routes)
            if (board.map().link(route.destination(), ally.location))
                return route.destination();
    }
    return {};
}

LocationId placeThatCuts(const Board &board, const Host &host, const Force &army)
{
    const Supply supply = supplyOf(board, &army);
    if (supply.feeding != Feeding::Supplied)
        return {};
    for (const Route &route : quietMarches(board, host)) {
        if (std::ranges::count(supply.line, route.destination()) == 0)
            continue;
        Board then = board;
        then.host(host.id)->location = route.destination();
        if (!supplyOf(then, then.force(army.id)).isSupplied())
            return route.destination();
    }
    return {};
}

} // namespace

Modifiers urgesOf(const Board &board, const Host &host)
{
    Modifiers urges;
    const Force *army = board.fieldArmyAt(host.location);
    if (const Siege *siege = board.siegeAt(host.location); siege && siege->besieger == Side::Own) {
        board.rules->modify(urges, TableId::Siege, "relieving");
        return urges;
    }
    if (!board.scenario->has(Chapter::War) || !army)
        return urges;
    // One who has fallen on you has not come to dig.
    if (host.contact->surprised == Side::Own || roomForDrafts(board, host) == 0
        || supplyOf(board, &host).feeding == Feeding::Hungry)
        board.rules->modify(urges, TableId::Muster, "coming_on");
    else
        board.rules->modify(urges, TableId::Muster, "waiting", awaitsDrafts(board, host, *army));
    return urges;
}

LocationId errandOfWar(const Step &step, const Host &host)
{
    const Board &board = step.board;
    const CentreId here = board.centreAt(host.location);
    if (!board.scenario->has(Chapter::War) || (here && board.centre(here).besieger == Side::Enemy))
        return {};
    const Force &army = largestArmy(board);
    const Table &table = step.rules[TableId::Muster];
    const Mention general = host.general;
    if (const LocationId place = host.estimate() < army.men() ? placeBesideAnAlly(board, host) : LocationId()) {
        step.umpire.say(said::hostSeeksAlly, {.general = general});
        return place;
    }
    if (isBadlyHurt(board, host))
        return {};
    if (const LocationId place = placeThatCuts(board, host, army)) {
        const bool goes = step.umpire.atOrOver(step.umpire.roll("raid", Roller::Enemy),
                                               step.rules.value(TableId::Muster, "cuts_at"), &table, "cuts_at");
        step.umpire.say(goes ? said::hostRaids : said::hostDoesNotRaid, {.general = general, .place = place});
        if (goes)
            return place;
    }
    if (!awaitsDrafts(board, host, army))
        return {};
    Roll roll = step.umpire.roll("patience", Roller::Enemy);
    roll.modifiers.add("temper", boldness(host.character.temper));
    const bool waits = step.umpire.atOrUnder(roll, step.rules.value(TableId::Muster, "waits_at"), &table, "waits_at");
    step.umpire.say(waits ? said::hostAwaitsDrafts : said::hostWillNotWait, {.general = general});
    return waits ? host.location : LocationId();
}

std::vector<Route> quietMarches(const Board &board, const Host &host)
{
    return routesWithin(
        *board.rules, board.map(), host.location, host.general.ability, true,
        [&](LocationId place) {
            return board.hostAt(place) || board.fieldArmyAt(place) ? Passage::Barred : Passage::Free;
        },
        footingOf(board, &host));
}

} // namespace scoutmaster
