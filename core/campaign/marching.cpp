#include "core/campaign/marching.h"

#include "core/base/arithmetic.h"
#include "core/campaign/centres.h"
#include "core/campaign/forces.h"
#include "core/campaign/hosts.h"

#include <algorithm>

namespace scoutmaster {
namespace {

std::optional<Hindrance> closedToScouts(const Board &board, LocationId place)
{
    if (board.markersAt(place) > 0)
        return Hindrance::StackThere;
    // They may always ride back to their army.
    if (board.fieldArmyAt(place))
        return std::nullopt;
    if (board.hostAt(place))
        return Hindrance::HostThere;
    return board.heldBy(Owner::Enemy, place) ? std::optional(Hindrance::EnemyCentre) : std::nullopt;
}

Passage passageFor(const Board &board, const Force &force, LocationId place)
{
    if (!force.isArmy() && closedToScouts(board, place))
        return Passage::Barred;
    const bool halts = board.hostAt(place) || (!force.isArmy() && !board.stacksNextTo(place).empty());
    return halts ? Passage::Halts : Passage::Free;
}

/// The neighbours that pass the test, those nearest home first.
template <class Test>
std::vector<LocationId> waysHome(const Board &board, LocationId from, const std::vector<int> &stepsHome, Test open)
{
    std::vector<LocationId> ways;
    for (const Link &link : board.map()[from].links)
        if (board.map().passable(link.to) && !board.hostAt(link.to) && open(link.to))
            ways.push_back(link.to);
    std::ranges::sort(ways, {},
                      [&](LocationId way) { return std::tuple(stepsHome[way.index()], board.markersAt(way), way); });
    return ways;
}

} // namespace

std::vector<Route> routesFor(const Board &board, const Force &force)
{
    if (hindranceOf(board, force))
        return {};
    return routesWithin(*board.rules, board.map(), force.location, force.points, !force.marched,
                        [&](LocationId place) { return passageFor(board, force, place); });
}

std::optional<Hindrance> hindranceOf(const Board &board, const Force &force)
{
    if (force.sheltering)
        return Hindrance::Sheltering;
    const Host *host = board.hostAt(force.location);
    if (force.isArmy() && host && host->contact && host->contact->range != Range::Distant)
        return Hindrance::InContact;
    return force.halted || (force.marched && force.points <= 0) ? std::optional(Hindrance::Halted) : std::nullopt;
}

Hindrance hindranceTo(const Board &board, const Force &force, LocationId place)
{
    if (const auto hindrance = hindranceOf(board, force))
        return *hindrance;
    if (!board.map().passable(place))
        return Hindrance::Water;
    if (force.isArmy())
        return Hindrance::TooFar;
    if (const auto closed = closedToScouts(board, place); closed && closed != Hindrance::StackThere)
        return *closed;
    const Route unhindered =
        routeTo(*board.rules, board.map(), force.location, place, [](LocationId) { return Passage::Free; });
    return unhindered.steps.empty() || unhindered.cost > force.points ? Hindrance::TooFar : Hindrance::StackInTheWay;
}

const Route *approachTo(const Board &board, const std::vector<Route> &routes, LocationId stack)
{
    const Route *best = nullptr;
    for (const Route &route : routes)
        if (board.map().link(route.destination(), stack) && !board.fieldArmyAt(route.destination())
            && (!best || route.cost < best->cost))
            best = &route;
    return best;
}

std::vector<SearchOnRoute> searchesOn(const Board &board, const Force &force, const Route &route)
{
    std::vector<SearchOnRoute> searches;
    const auto lookAround = [&](LocationId from) {
        for (const LocationId stack : board.stacksNextTo(from))
            if (std::ranges::find(searches, stack, &SearchOnRoute::stack) == searches.end())
                searches.push_back({from, stack});
    };
    if (route.steps.empty() || board.markersAt(route.steps.front()) > 0)
        lookAround(force.location);
    for (const LocationId step : route.steps)
        if (force.isArmy() || !board.fieldArmyAt(step))
            lookAround(step);
    return searches;
}

bool fallBack(Board &board, Umpire &umpire, ForceId id, bool beaten)
{
    Force &force = *board.force(id);
    const std::vector<int> stepsHome = stepsFrom(board.map(), board.placesHeldBy(Owner::Player));
    std::vector<LocationId> ways = waysHome(board, force.location, stepsHome, [&](LocationId way) {
        return force.isArmy() || !closedToScouts(board, way);
    });
    if (beaten && !ways.empty()) {
        const int nearest = stepsHome[ways.front().index()];
        std::erase_if(ways, [&](LocationId way) { return stepsHome[way.index()] > nearest; });
    }

    Prompt prompt{
        .kind = PromptKind::FallBack,
        .question = Message(force.isArmy() ? "army_falls_back" : "scouts_fall_back", {{"general", force.general.name}}),
        .force = id};
    for (const LocationId way : ways)
        prompt.options.push_back({Verb::March, id, way});
    if (beaten && mayShelter(board, force))
        prompt.options.push_back({Verb::Shelter, id});
    if (prompt.options.empty())
        return false;

    const Option chosen = prompt.options.size() == 1 ? prompt.options.front() : umpire.choose(prompt);
    force.halted = true;
    if (chosen.verb == Verb::Shelter) {
        takeShelter(board, umpire, force);
        return true;
    }
    stepTo(board, force, chosen.place);
    removeStack(board, chosen.place);
    umpire.say(force.isArmy() ? "falls_back" : "scouts_fell_back",
               {{"general", force.general.name}, {"place", chosen.place}});
    joinForcesAt(board, umpire, chosen.place, !force.isArmy());
    return true;
}

bool fallBack(Board &board, Umpire &umpire, Host &host)
{
    std::vector<LocationId> homes = board.placesHeldBy(Owner::Enemy);
    std::ranges::copy(board.scenario->entries, std::back_inserter(homes));
    const std::vector<LocationId> ways = waysHome(board, host.location, stepsFrom(board.map(), homes),
                                                  [&](LocationId way) { return !board.anyForceAt(way); });
    if (ways.empty())
        return false;
    stepTo(board, host, ways.front());
    host.objective = {};
    umpire.say("falls_back", {{"general", host.general.name}, {"place", host.location}});
    makeCamp(board, umpire, host);
    return true;
}

void retreatOrSurrender(Board &board, Umpire &umpire, Host &host)
{
    if (fallBack(board, umpire, host))
        return;
    umpire.say("army_surrenders", {{"general", host.general.name}, {"place", host.location}});
    host.destroyed = true;
    host.contact.reset();
}

void giveWay(Board &board, Umpire &umpire, Host &host)
{
    const Roll roll = umpire.roll("stragglers", Roller::Enemy, {2, 6});
    const int percent = roll.total() * board.rules->value(TableId::Recovery, "straggler_percent");
    umpire.explain(roll, "stragglers", {{"percent", percent}}, &(*board.rules)[TableId::Recovery], "straggler_percent");
    const int men = std::min(host.datum, percentOf(listedSize(board, host), percent));
    umpire.say("host_gives_way", {{"general", host.general.name}, {"place", host.location}, {"men", men}});
    rescale(board, host, host.datum - men);
    destroyIfSpent(board, umpire, host);
    if (!host.destroyed)
        retreatOrSurrender(board, umpire, host);
}

} // namespace scoutmaster
