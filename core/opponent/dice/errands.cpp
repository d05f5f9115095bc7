// What takes a host from its objective: a siege, the winter, an invader, an ally or a line to cut.
#include "core/campaign/chapters/invasion/saidlist.h"
#include "core/campaign/chapters/siege/saidlist.h"
#include "core/campaign/chapters/siege/siege.h"
#include "core/campaign/chapters/war/muster.h"
#include "core/campaign/chapters/war/saidlist.h"
#include "core/campaign/chapters/war/supply.h"
#include "core/campaign/chapters/winter/quarters.h"
#include "core/campaign/chapters/winter/saidlist.h"
#include "core/campaign/hosts.h"
#include "core/campaign/marching.h"
#include "core/campaign/saidlist.h"
#include "core/campaign/whereabouts.h"
#include "core/opponent/dice/reckoning.h"

namespace scoutmaster {

namespace {

/// With so few months to go, this one among them, he sees the campaign out.
constexpr int monthsWorthTheCold = 2;

LocationId errandOfRelief(const Board &board, Umpire &umpire, const Host &host)
{
    if (isBadlyHurt(board, host) || board.siegeWorksAt(host.location))
        return {};
    const std::vector<int> steps = stepsFrom(board.map(), {host.location}, 2 * host.general.ability);
    for (const Siege &siege : board.sieges) {
        if (siege.end || !siege.byWeeks || siege.besieger != Side::Own
            || board.centre(siege.centre).owner != Owner::Enemy
            || board.pointsFor(siege.centre) < board.rules->value(TableId::Siege, "relief_worth"))
            continue;
        const LocationId place = placeOf(board, siege);
        if (steps[place.index()] == unreachable || board.hostAt(place))
            continue;
        if (weighArmy(board, umpire, host, *board.fieldArmyAt(place)) + boldness(host.character.temper)
            >= board.rules->value(TableId::Siege, "relieves_at")) {
            umpire.say(said::marchesToRelieve, {.general = host.general, .place = place});
            return place;
        }
    }
    return {};
}

HostErrand errandOfWinter(const Board &board, Umpire &umpire, const Host &host)
{
    if (!isSeasonForQuarters(board) || board.siegeWorksAt(host.location))
        return {};
    if (host.wintering && isOpenForQuarters(board, Side::Enemy, host.location))
        return {host.location};
    std::vector<LocationId> places = board.placesHeldBy(Owner::Enemy);
    std::erase_if(places, [&](LocationId place) {
        return !isOpenForQuarters(board, Side::Enemy, place) || (board.hostAt(place) && place != host.location);
    });
    if (places.empty() || board.monthsLeft() <= monthsWorthTheCold)
        return {};

    const Mention general = host.general;
    Roll roll = umpire.roll("keeping_the_field", Roller::Enemy);
    roll.modifiers.add("temper", boldness(host.character.temper));
    if (umpire.atOrOver(roll, board.rules->value(TableId::Winter, "keeps_field_at"), &(*board.rules)[TableId::Winter],
                        "keeps_field_at")) {
        umpire.say(said::keepsTheField, {.general = general});
        return {};
    }
    const std::vector<int> steps = stepsFrom(board.map(), {host.location});
    const LocationId place = std::ranges::min(places, {}, [&](LocationId each) { return steps[each.index()]; });
    if (place != host.location)
        umpire.say(said::seeksQuarters, {.general = general, .place = place});
    return {place, place == host.location};
}

/// Places that he can reach this month without meeting anybody.
std::vector<Route> quietMarches(const Board &board, const Host &host)
{
    return routesWithin(
        *board.rules, board.map(), host.location, host.general.ability, true,
        [&](LocationId place) {
            return board.mayHoldHost(place) || board.fieldArmyAt(place) ? Passage::Barred
                   : barsTheRoad(board, host.side, place)               ? Passage::Halts
                                                                        : Passage::Free;
        },
        footingOf(board, host));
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
    const Supply supply = supplyOf(board, army);
    if (supply.feeding != Feeding::Supplied)
        return {};
    for (const Route &route : quietMarches(board, host)) {
        if (std::ranges::count(supply.line, route.destination()) == 0)
            continue;
        Board then = board;
        then.host(host.id)->location = route.destination();
        if (!supplyOf(then, *then.force(army.id)).isSupplied())
            return route.destination();
    }
    return {};
}

/// To join another host, to cut a line, or nowhere at all while his drafts come in.
LocationId errandOfWar(const Board &board, Umpire &umpire, const Host &host)
{
    const CentreId here = board.centreAt(host.location);
    if (!board.scenario->has(Chapter::War) || (here && board.besiegerOf(here) == Side::Enemy))
        return {};
    const Force &army = largestArmy(board);
    const Table &table = (*board.rules)[TableId::Muster];
    const Mention general = host.general;
    if (const LocationId place = host.estimate() < army.men() ? placeBesideAnAlly(board, host) : LocationId()) {
        umpire.say(said::hostSeeksAlly, {.general = general});
        return place;
    }
    if (isBadlyHurt(board, host))
        return {};
    if (const LocationId place = placeThatCuts(board, host, army)) {
        const bool goes = umpire.atOrOver(umpire.roll("raid", Roller::Enemy),
                                          board.rules->value(TableId::Muster, "cuts_at"), &table, "cuts_at");
        umpire.say(goes ? said::hostRaids : said::hostDoesNotRaid, {.general = general, .place = place});
        if (goes)
            return place;
    }
    if (!awaitsDrafts(board, host, army))
        return {};
    Roll roll = umpire.roll("patience", Roller::Enemy);
    roll.modifiers.add("temper", boldness(host.character.temper));
    const bool waits = umpire.atOrUnder(roll, board.rules->value(TableId::Muster, "waits_at"), &table, "waits_at");
    umpire.say(waits ? said::hostAwaitsDrafts : said::hostWillNotWait, {.general = general});
    return waits ? host.location : LocationId();
}

/// The army that he attacks, because he has mustered or it is hungry.
LocationId errandOfBattle(const Board &board, Umpire &umpire, const Host &host)
{
    const Column *army = invaderNear(board, host);
    if (!army || board.hostAt(army->location))
        return {};
    const bool hungry = supplyOf(board, *army).feeding == Feeding::Hungry;
    if ((!hungry && roomForDrafts(board, host) > 0)
        || weighArmy(board, umpire, host, *army) < board.rules->value(TableId::Invasion, "attacks_at"))
        return {};
    // An objective that the invader has left a month's march behind him is a better prize than his army.
    const std::vector<int> fromHost = stepsFrom(board.map(), {host.location}, host.general.ability);
    const std::vector<int> fromArmy = stepsFrom(board.map(), {army->location}, army->general.ability);
    for (const CentreId id : board.centreIds()) {
        const LocationId place = board.site(id).location;
        if (board.site(id).objective && board.centre(id).owner == Owner::Player
            && fromHost[place.index()] != unreachable && fromArmy[place.index()] == unreachable
            && fromHost[army->location.index()] == unreachable) {
            umpire.say(said::objectiveCentre, {.general = host.general, .place = place});
            return place;
        }
    }
    umpire.say(hungry ? said::attacksTheHungry : said::attacksMustered,
               {.general = host.general, .other = army->general});
    return army->location;
}

/// Where he keeps an eye on an army that he dare not fight.
LocationId errandOfShadowing(const Board &board, Umpire &umpire, const Host &host)
{
    const Column *army = invaderNear(board, host);
    if (!army || host.estimate() >= army->men())
        return {};
    const std::vector<int> steps = stepsFrom(board.map(), {army->location});
    std::vector<LocationId> places{host.location};
    std::ranges::transform(quietMarches(board, host), std::back_inserter(places), &Route::destination);
    const auto miss = [&](LocationId place) {
        return std::abs(steps[place.index()] - board.rules->value(TableId::Invasion, "shadow_steps"));
    };
    std::ranges::stable_sort(
        places, {}, [&](LocationId place) { return std::pair(miss(place), !board.heldBy(Owner::Enemy, place)); });
    const auto fed = std::ranges::find_if(places, [&](LocationId place) {
        return !board.heldBy(Owner::Player, place) && supplyOf(board, host, place).isSupplied();
    });
    if (fed == places.end())
        return {};
    umpire.say(said::shadows, {.general = host.general, .other = army->general});
    return *fed;
}

} // namespace

HostErrand errandOf(const Board &board, Umpire &umpire, const Host &host)
{
    if (const LocationId place = errandOfRelief(board, umpire, host))
        return {place};
    if (const HostErrand quarters = errandOfWinter(board, umpire, host); quarters.place)
        return quarters;
    for (const auto errand : {errandOfBattle, errandOfWar, errandOfShadowing})
        if (const LocationId place = errand(board, umpire, host))
            return {place};
    return {};
}

} // namespace scoutmaster
