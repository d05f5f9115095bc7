#include "core/campaign/marching.h"

#include "core/base/arithmetic.h"
#include "core/campaign/centres.h"
#include "core/campaign/forces.h"
#include "core/campaign/hosts.h"
#include "core/campaign/rival.h"
#include "core/campaign/saidlist.h"
#include "core/campaign/searching.h"
#include "core/campaign/strength.h"

#include <algorithm>
#include <ranges>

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

PassageRule passageFor(const Board &board, const Column &force, bool heedsWalls = true)
{
    std::vector<Passage> armies(board.map().locations.size(), Passage::Free);
    if (heedsWalls)
        for (const LocationId place : board.placesHeldBy(ownerFor(opposite(force.side))))
            if (barsTheRoad(board, force.side, place))
                armies[place.index()] = Passage::Halts;
    for (const Stack &stack : board.stacks)
        if (stack.trailOf && force.asHost())
            armies[stack.location.index()] = Passage::Barred;
    for (const Column *army : board.armies())
        if (army->asHost() && army->asHost()->hiding)
            continue;
        else if (army->side != force.side && !army->sheltering)
            armies[army->location.index()] = Passage::Halts;
        else if (army->asHost() && !army->sheltering)
            armies[army->location.index()] = Passage::Barred;
    if (!force.isArmy()) {
        for (const Stack &stack : board.stacks)
            for (const Link &link : board.map()[stack.location].links)
                armies[link.to.index()] = Passage::Halts;
    }
    return [&board, scouts = !force.isArmy(), armies = std::move(armies)](LocationId place) {
        return scouts && closedToScouts(board, place) ? Passage::Barred : armies[place.index()];
    };
}

bool isOpenToRetreat(const Board &board, const Column &column, LocationId way)
{
    return board.map().passable(way) && !board.mayHoldHost(way) && !(column.asHost() && board.anyForceAt(way))
           && (column.isArmy() || !closedToScouts(board, way));
}

/// The neighbours that are open to it, those nearest home first. Only those, if it is `beaten`.
std::vector<LocationId> waysHome(const Board &board, const Column &column, bool beaten)
{
    std::vector<LocationId> ways;
    for (const Link &link : board.map()[column.location].links)
        if (isOpenToRetreat(board, column, link.to))
            ways.push_back(link.to);
    const Side foe = opposite(column.side);
    const auto isHostile = [&](LocationId way) { return board.heldBy(ownerFor(foe), way); };
    if (!std::ranges::all_of(ways, isHostile))
        std::erase_if(ways, isHostile);
    // A home before which the other side stands is no refuge. One that is driven from a home of its own may go any
    // way, and the way to the next comes first.
    std::vector<LocationId> homes = homesOf(board, column.side);
    std::erase_if(homes, [&](LocationId home) { return home != column.location && board.armyAt(foe, home); });
    const std::vector<int> steps = stepsFrom(board.map(), homes);
    const std::vector<int> onward = std::erase(homes, column.location) > 0 ? stepsFrom(board.map(), homes) : steps;
    std::ranges::sort(ways, {}, [&](LocationId way) {
        return std::tuple(steps[way.index()], onward[way.index()], board.markersAt(way), way);
    });
    while (beaten && !ways.empty() && steps[ways.back().index()] > steps[ways.front().index()])
        ways.pop_back();
    return ways;
}

void recordStep(Board &board, Mover mover, LocationId from, LocationId to)
{
    const auto sameMarch = [&](const March &march) {
        return march.mover == mover && march.ofMonth == board.march && march.path.back() == from;
    };
    const auto march = std::find_if(board.marches.rbegin(), board.marches.rend(), sameMarch);
    if (march == board.marches.rend())
        board.marches.push_back({mover, {from, to}, board.march});
    else
        march->path.push_back(to);
}

} // namespace

Footing footingOf(const Board &board, const Column &column)
{
    const bool exempt = !column.isArmy() || column.leftTheRoad;
    return {exempt ? 0 : board.weatherEffect("off_road"), board.weatherEffect("floods") != 0};
}

bool barsTheRoad(const Board &board, Side side, LocationId place)
{
    const CentreId id = board.centreAt(place);
    return id && board.centre(id).owner == ownerFor(opposite(side)) && board.site(id).kind != CentreKind::Town
           && garrisonOf(board, id) > 0 && (board.besiegerOf(id) != side || !board.armyAt(side, place));
}

Route wayTo(const Board &board, const Column &column, LocationId goal, const std::function<bool(LocationId)> &shunned)
{
    const auto bars = [&](LocationId place) { return place != goal && barsTheRoad(board, column.side, place); };
    const auto search = [&](bool goesRound) {
        return routeTo(*board.rules, board.map(), column.location, goal, [&](LocationId place) {
            return shunned(place) || (goesRound && bars(place)) ? Passage::Barred : Passage::Free;
        });
    };
    Route direct = search(false);
    if (std::ranges::none_of(direct.steps, bars))
        return direct;
    const Route round = search(true);
    return !round.steps.empty() && round.cost <= direct.cost + column.general.ability ? round : direct;
}

std::vector<Route> routesFor(const Board &board, const Column &force)
{
    if (hindranceOf(board, force))
        return {};
    return routesWithin(*board.rules, board.map(), force.location, force.points, !force.marched,
                        passageFor(board, force), footingOf(board, force));
}

void stepTo(Board &board, Column &column, LocationId place)
{
    const LocationId from = std::exchange(column.location, place);
    recordStep(board,
               column.side == Side::Enemy ? Mover::Host
               : column.isArmy()          ? Mover::Army
                                          : Mover::Scouts,
               from, place);
    column.marched = true;
    column.wintering = false;
    if (Host *host = column.asHost())
        host->contact.reset();
    endContactIfAlone(board, from);
}

std::optional<Hindrance> hindranceOf(const Board &board, const Column &force)
{
    if (force.sheltering)
        return Hindrance::Sheltering;
    if (board.isResting(force))
        return Hindrance::Resting;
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
    const Footing footing = footingOf(board, force);
    const auto wouldReach = [&](bool heedsWalls, bool floods) {
        return std::ranges::count(routesWithin(*board.rules, board.map(), force.location, force.points, !force.marched,
                                               passageFor(board, force, heedsWalls), {footing.offRoad, floods}),
                                  place, &Route::destination)
               > 0;
    };
    if (wouldReach(true, false))
        return Hindrance::Floods;
    if (force.isArmy())
        return wouldReach(false, footing.floods) ? Hindrance::Walls : Hindrance::TooFar;
    if (const auto closed = closedToScouts(board, place); closed && closed != Hindrance::StackThere)
        return *closed;
    const Route unhindered =
        routeTo(*board.rules, board.map(), force.location, place, [](LocationId) { return Passage::Free; });
    return unhindered.steps.empty() || unhindered.cost > force.points ? Hindrance::TooFar : Hindrance::StackInTheWay;
}

Route wayRoundHosts(const Board &board, const Force &force, LocationId goal)
{
    return wayTo(board, force, goal, [&](LocationId place) { return place != goal && board.hostAt(place); });
}

const Route *routeToward(const Board &board, const Force &force, const std::vector<Route> &routes, LocationId goal)
{
    if (routes.empty())
        return nullptr;
    const Route way = wayRoundHosts(board, force, goal);
    for (const LocationId step : std::views::reverse(way.steps))
        if (const auto route = std::ranges::find(routes, step, &Route::destination); route != routes.end())
            return &*route;
    return nullptr;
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

bool canRetreat(const Board &board, const Column &column)
{
    return std::ranges::any_of(board.map()[column.location].links,
                               [&](const Link &link) { return isOpenToRetreat(board, column, link.to); });
}

bool fallBack(Board &board, Umpire &umpire, Column &column, bool beaten)
{
    const Mention general = column.general;
    Prompt prompt =
        promptFor(column, PromptKind::FallBack,
                  Message(column.isArmy() ? "army_falls_back" : "scouts_fall_back", {{"general", general}}));
    for (const LocationId way : waysHome(board, column, beaten))
        prompt.options.push_back({Verb::March, prompt.force, way});
    if (beaten && mayShelter(board, column))
        prompt.options.push_back({Verb::Shelter, prompt.force});
    if (prompt.options.empty())
        return false;

    const Option chosen = prompt.options.size() == 1 ? prompt.options.front() : umpire.choose(prompt);
    if (chosen.verb == Verb::Shelter) {
        takeShelter(board, umpire, *column.asForce());
        return true;
    }
    stepTo(board, column, chosen.place);
    column.halted = true;
    umpire.say(column.isArmy() ? said::fallsBack : said::scoutsFellBack, {.general = general, .place = chosen.place});
    if (Host *host = column.asHost()) {
        host->objective = {};
        host->marchingOn = {};
        makeCamp(board, umpire, *host);
    } else {
        removeStack(board, chosen.place);
        joinForcesAt(board, umpire, chosen.place, !column.isArmy());
    }
    return true;
}

void retreatOrSurrender(Board &board, Umpire &umpire, Column &column)
{
    // A way that a lost host only may be barring is worth trying.
    for (const LocationId way : board.stacksNextTo(column.location))
        if (board.stackAt(way) && board.stackAt(way)->trailOf && !canRetreat(board, column))
            searchStack(board, umpire, Searcher::Army, way);
    if (!fallBack(board, umpire, column, true))
        surrender(board, umpire, column);
}

void giveWay(Board &board, Umpire &umpire, Host &host)
{
    host.pressed = true;
    const Roll roll = umpire.roll("stragglers", Roller::Enemy, {2, 6});
    const int percent = roll.total() * board.rules->value(TableId::Recovery, "straggler_percent");
    umpire.explain(roll, "stragglers", {{"percent", percent}}, &(*board.rules)[TableId::Recovery], "straggler_percent");
    const int men = std::min(host.datum, percentOf(greatestSize(host), percent));
    umpire.say(said::hostGivesWay, {.general = host.general, .place = host.location, .men = men});
    rescale(board, host, host.datum - men);
    destroyIfSpent(board, umpire, host);
    if (!host.destroyed)
        retreatOrSurrender(board, umpire, host);
}

std::vector<LocationId> wayThusFar(const Board &board, const Column &mover)
{
    const Mover kind = mover.side == Side::Own ? Mover::Army : Mover::Host;
    const auto march = std::find_if(board.marches.rbegin(), board.marches.rend(), [&](const March &each) {
        return each.mover == kind && each.ofMonth == board.march && each.path.back() == mover.location;
    });
    return mover.marched && march != board.marches.rend() ? march->path : std::vector{mover.location};
}

} // namespace scoutmaster
