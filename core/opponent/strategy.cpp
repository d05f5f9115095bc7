#include "core/opponent/strategy.h"

#include "core/campaign/agenda/step.h"
#include "core/campaign/centres.h"
#include "core/campaign/chapters/siege/bymonths.h"
#include "core/campaign/forces.h"
#include "core/campaign/hosts.h"
#include "core/campaign/marching.h"
#include "core/campaign/searching.h"
#include "core/opponent/goals.h"
#include "core/opponent/timing.h"

#include "core/base/umpire/options.h"
#include "core/campaign/chapters/invasion/districts.h"
#include "core/campaign/chapters/war/orders.h"
#include "core/campaign/chapters/war/supply.h"
#include "core/campaign/chapters/winter/quarters.h"
#include "core/opponent/conquest.h"
#include "core/opponent/missions.h"
#include "core/opponent/siegecraft.h"
#include <algorithm>
#include <cmath>

namespace scoutmaster {
namespace {

constexpr int mostSquadronsOut = 3;
constexpr int riskyStack = 3;
constexpr int chanceWorthARide = 15;
constexpr int menaceWorthARide = 6;
/// Those nearest to the markers are asked for scouts.
constexpr int mostArmiesToScoutFrom = 3;
constexpr double assaultWorthTrying = 0.55;

struct Errand {
    Option option;
    Message reason;
};

bool isTheirs(const Force &force, const Habits &habits)
{
    return std::ranges::count(habits.leftAlone, force.id) == 0;
}

/// A stack beside a centre grows, a town or city that it frightens may change sides, and one in the rear cuts a line.
int menaceOf(const Board &board, LocationId stack)
{
    int weight = 1;
    for (const Link &link : board.map()[stack].links)
        if (const CentreId id = board.centreAt(link.to); id && board.centre(id).owner != Owner::Enemy)
            weight += mayDeclare(board.site(id)) ? 4 : 1;
    if (board.markersAt(stack) <= 1)
        return weight * board.markersAt(stack);
    const std::vector<int> steps = stepsFrom(board.map(), {stack}, board.rules->value(TableId::Supply, "line_cost"));
    for (const Force &army : board.forces)
        if (army.isArmy() && steps[army.location.index()] != unreachable && supplyOf(board, army).cutAt == stack)
            weight += 4;
    return weight * board.markersAt(stack);
}

/// What a search of it is worth. In the fog that is mostly the chance of finding a host. Without it, and with one host
/// to deal with already, a large stack is too likely to turn out a second.
int worthOfSearching(const Board &board, const Stack &stack)
{
    if (!board.scenario->has(Chapter::Fog))
        return stack.markers >= riskyStack && !board.hosts.empty() && anyHostLeft(board)
                   ? 0
                   : 10 * menaceOf(board, stack.location);
    const int chance =
        static_cast<int>(std::lround(100 * chancesOf(board, Searcher::ThreeSquadrons, stack.location).host));
    const int menace = menaceOf(board, stack.location);
    return chance < chanceWorthARide && menace < menaceWorthARide && !stack.raiders ? 0 : 2 * chance + 10 * menace;
}

Message reasonToSearch(const Board &board, const Stack &stack)
{
    if (stack.trailOf)
        return Message("seek_lost_host", {{"place", stack.location}, {"general", board.host(stack.trailOf)->general}});
    return Message(stack.raiders    ? "clear_raiders"
                   : board.approach ? "find_him_early"
                                    : "scout",
                   {{"place", stack.location}, {"markers", stack.markers}});
}

std::optional<Errand> scoutingOrder(const Board &board, const Force &scouts)
{
    if (scouts.halted || board.stacks.empty())
        return std::nullopt;
    const std::vector<Route> routes = routesFor(board, scouts);
    std::optional<Errand> best;
    int bestWorth = 0;
    for (const Stack &stack : board.stacks) {
        const bool beside = board.map().link(scouts.location, stack.location);
        const Route *route = beside ? nullptr : approachTo(board, routes, stack.location);
        const int gain = beside || route ? worthOfSearching(board, stack) : 0;
        if (gain == 0)
            continue;
        if (const int worth = gain - (beside ? 0 : route->cost); !best || worth > bestWorth) {
            bestWorth = worth;
            best = {beside ? Option{Verb::Search, scouts.id} : Option{Verb::March, scouts.id, route->destination()},
                    reasonToSearch(board, stack)};
        }
    }
    return best;
}

std::optional<Option> marchToward(const Board &board, const Force &force, LocationId goal)
{
    const std::vector<Route> routes = routesFor(board, force);
    const Route *route = routeToward(board, force, routes, goal);
    return route ? std::optional(Option{Verb::March, force.id, route->destination()}) : std::nullopt;
}

/// Only where it makes the difference between falling on a host this month and not.
std::optional<Errand> forcedMarchOn(const Board &board, const Force &army, const Host &host, const Habits &habits)
{
    if (!mayOrder(board, army, Verb::ForcedMarch) || host.contact || isBadlyHurt(board, host)
        || !wantsBattle(board, army, host, habits))
        return std::nullopt;
    const Force hurried = withForcedPoints(*board.rules, army);
    const std::vector<Route> routes = routesFor(board, hurried);
    const auto route = std::ranges::find(routes, host.location, &Route::destination);
    if (route == routes.end() || mayFallOn(board, army, route->cost) || !mayFallOn(board, hurried, route->cost))
        return std::nullopt;
    Timing timing = timingOf(board, army, host, habits);
    return timing.strikes ? std::optional(Errand{{Verb::ForcedMarch, army.id}, std::move(timing.reason)})
                          : std::nullopt;
}

std::optional<Errand> armyOrder(const Board &board, const Force &army, const Goal &goal, const Habits &habits)
{
    if (army.sheltering) {
        const Host *besieger = board.hostAt(army.location);
        if (mayOrder(board, army, Verb::Sally) && (!besieger || isFitToFace(board, army, *besieger)))
            return Errand{{Verb::Sally, army.id}, Message("sally")};
        return std::nullopt;
    }
    if (shouldBreakOff(board, army, habits))
        return Errand{{Verb::BreakOff, army.id}, oddsReason(board, "break_off", army, *board.hostAt(army.location))};
    if (const CentreId here = board.centreAt(army.location);
        here && goal.place == army.location && mayOrder(board, army, Verb::Garrison) && wantsAGuard(board, army, here))
        return Errand{{Verb::Garrison, army.id}, Message("take_magazine", {{"centre", army.location}})};
    if (goal.place != army.location) {
        if (auto order = goal.host ? forcedMarchOn(board, army, *goal.host, habits) : std::nullopt)
            return order;
        const std::optional<Option> march = marchToward(board, army, goal.place);
        if (march && !goal.reason.empty())
            return Errand{*march, Message(goal.reason, {{"centre", goal.place}})};
        if (march && goal.host)
            return Errand{*march, Message(isBadlyHurt(board, *goal.host) ? "pursue" : "intercept",
                                          {{"general", goal.host->general.name},
                                           {"place", march->place},
                                           {"own", army.men()},
                                           {"enemy", goal.host->estimate()}})};
        if (march)
            return Errand{*march, Message("take_centre", {{"centre", goal.place},
                                                          {"place", march->place},
                                                          {"points", board.pointsFor(board.centreAt(goal.place))}})};
    }
    // Wherever it has halted, a place that is not its own is worth sitting down before.
    const CentreId id = board.centreAt(army.location);
    if (!id)
        return std::nullopt;
    if (goal.reason == "go_into_quarters" && mayOrder(board, army, Verb::WinterQuarters))
        return Errand{{Verb::WinterQuarters, army.id}, Message(goal.reason, {{"centre", goal.place}})};
    if (board.scenario->has(Chapter::Sieges)) {
        if (!mayOrder(board, army, Verb::Besiege) || !isWorthBesieging(board, army, id))
            return std::nullopt;
        return Errand{
            {Verb::Besiege, army.id},
            Message("sit_down", {{"place", army.location}, {"own", army.men()}, {"enemy", garrisonOf(board, id)}})};
    }
    if (mayOrder(board, army, Verb::Assault) && (monthsToYield(board, id) > 1 || board.isFedBySea(id)))
        if (const double chance = assaultChance(board, army.men(), id); chance >= assaultWorthTrying)
            return Errand{{Verb::Assault, army.id},
                          Message("assault", {{"place", army.location},
                                              {"percent", static_cast<int>(std::lround(100 * chance))}})};
    if (mayOrder(board, army, Verb::Besiege) && !board.isFedBySea(id))
        return Errand{{Verb::Besiege, army.id},
                      Message("besiege", {{"place", army.location}, {"months", siegeLength(board, id)}})};
    return std::nullopt;
}

/// Whether it will be facing a host by the end of the month, and wants all its horse.
bool expectsToFight(const Board &board, const Force &army, const Habits &habits, Distances &distances)
{
    if (const Host *host = board.hostAt(army.location))
        return host->contact && host->contact->range != Range::Distant;
    if (!nearestArmy(board, Side::Enemy, army.location, std::max(1, army.points)))
        return false;
    const Goal goal = goalOf(board, army, habits, distances);
    if (!goal.host || isBadlyHurt(board, *goal.host)
        || distances.between(army.location, goal.place) > std::max(1, army.points))
        return false;
    const std::optional<Option> march = marchToward(board, army, goal.place);
    return march && march->place == goal.place;
}

int squadronsOut(const Board &board)
{
    int squadrons = 0;
    for (const Force &force : board.forces)
        squadrons += force.isArmy() ? 0 : squadronsIn(force);
    return squadrons;
}

std::optional<Errand> scoutsFrom(const Board &board, const Force &army)
{
    if (!mayOrder(board, army, Verb::Detach))
        return std::nullopt;
    Force party;
    party.kind = ForceKind::Scouts;
    party.location = army.location;
    party.points = board.rules->value(TableId::Marching, "scout_points");
    std::optional<Errand> errand = scoutingOrder(board, party);
    if (errand)
        errand = {{Verb::Detach, army.id},
                  Message("send_scouts", {{"place", LocationId(errand->reason.number("place"))}})};
    return errand;
}

std::optional<Errand> sendOutScouts(const Board &board, const Habits &habits, Distances &distances)
{
    // With a host on its way and none to fight, the horse have nothing better to do.
    const bool atLeisure =
        board.approach && std::ranges::none_of(board.hosts, [](const Host &host) { return host.contact.has_value(); });
    if (habits.squadronsInParty == 0
        || squadronsOut(board) + habits.squadronsInParty > (atLeisure ? 2 : 1) * mostSquadronsOut)
        return std::nullopt;
    std::vector<LocationId> stacks;
    for (const Stack &stack : board.stacks)
        if (worthOfSearching(board, stack) > 0)
            stacks.push_back(stack.location);
    const std::vector<int> steps =
        stepsFrom(board.map(), stacks, board.rules->value(TableId::Marching, "scout_points") + 1);
    std::vector<const Force *> armies;
    for (const Force &army : board.forces)
        if (army.isFieldArmy() && isTheirs(army, habits) && steps[army.location.index()] != unreachable)
            armies.push_back(&army);
    for (const Force *army : nearestOf(armies, steps, mostArmiesToScoutFrom))
        if (!expectsToFight(board, *army, habits, distances))
            if (auto order = scoutsFrom(board, *army))
                return order;
    return std::nullopt;
}

std::optional<Errand> rideHome(const Board &board, const Force &scouts, const Force &army)
{
    const std::optional<Option> ride = mayOrder(board, scouts, Verb::Rejoin)
                                           ? Option{Verb::Rejoin, scouts.id}
                                           : marchToward(board, scouts, army.location);
    return ride ? std::optional(Errand{*ride, Message("recall", {{"general", army.general.name}})}) : std::nullopt;
}

/// The best stack of a host that is on its way, or nullptr.
const Stack *trailToFollow(const Board &board)
{
    const Stack *best = nullptr;
    for (const Stack &stack : board.stacks)
        if (board.approach && stack.isRumour() && (!best || stack.markers > best->markers))
            best = &stack;
    return best;
}

/// So as to be in reach of it next month.
std::optional<Errand> rideToward(const Board &board, const Force &scouts, const Stack &stack)
{
    const std::optional<Option> ride = marchToward(board, scouts, stack.location);
    return ride ? std::optional(Errand{*ride, reasonToSearch(board, stack)}) : std::nullopt;
}

std::optional<Errand> ordersOfArmy(const Board &board, const Force &army, const Habits &habits, Distances &distances)
{
    const Goal goal = goalOf(board, army, habits, distances);
    if ((owesAWing(board, army)
         || (board.scenario->seeksObjectives() && !goal.host && shouldSplit(board, army, distances)))
        && mayOrder(board, army, Verb::Split))
        return Errand{{Verb::Split, army.id}, Message(owesAWing(board, army) ? "wing_of_the_plan" : "two_armies")};
    if (auto order = armyOrder(board, army, goal, habits))
        return order;
    if (mayOrder(board, army, Verb::ChooseLiving))
        if (const Living living = livingWanted(board, army, habits); living != army.living)
            return Errand{{Verb::ChooseLiving, army.id}, Message(nameOf(living))};
    return std::nullopt;
}

/// The one that sent them out or, if that is no more, the largest.
const Force &armyOf(const Board &board, const Force &scouts)
{
    return *std::ranges::max_element(board.forces, {}, [&](const Force &force) {
        return std::tuple(force.isArmy(), force.general.id == scouts.general.id, force.men());
    });
}

std::optional<Errand> nextOrder(const Board &board, const Habits &habits)
{
    Distances distances(board);
    // Scouts go first, because what they find may change where the army should march.
    for (const Force &scouts : board.forces)
        if (!scouts.isArmy() && !scouts.halted && isTheirs(scouts, habits)
            && !expectsToFight(board, armyOf(board, scouts), habits, distances))
            if (auto order = scoutingOrder(board, scouts))
                return order;
    if (auto order = sendOutScouts(board, habits, distances))
        return order;
    // Round the armies from the last that has had an order, so that those which stay put are not thought of again after
    // every one.
    const auto last = std::find_if(board.forces.rbegin(), board.forces.rend(), [](const Force &force) {
        return force.isArmy() && (force.marched || force.halted);
    });
    const std::size_t first = last == board.forces.rend() ? 0 : board.forces.rend() - last - 1;
    for (std::size_t i = 0; i < board.forces.size(); ++i)
        if (const Force &army = board.forces[(first + i) % board.forces.size()];
            army.isArmy() && isTheirs(army, habits))
            if (auto order = ordersOfArmy(board, army, habits, distances))
                return order;
    for (const Force &scouts : board.forces) {
        if (scouts.isArmy() || scouts.halted || !isTheirs(scouts, habits))
            continue;
        const Force &army = armyOf(board, scouts);
        const Stack *trail = expectsToFight(board, army, habits, distances) ? nullptr : trailToFollow(board);
        if (auto order = trail ? rideToward(board, scouts, *trail) : rideHome(board, scouts, army))
            return order;
    }
    return std::nullopt;
}

} // namespace

Advice adviseOrders(const Board &board, const Prompt &prompt, const Habits &habits)
{
    if (std::optional<Errand> order = nextOrder(board, habits))
        return {prompt.answer({order->option}), std::move(order->reason)};
    return {prompt.plainAnswer(), Message("end_turn")};
}

Advice adviseParty(const Board &board, const Prompt &prompt, const Habits &habits)
{
    // The fullest squadrons, and of those the last listed, who are seldom the best in battle.
    const std::vector<Detachment> detachments = detachmentsOf(*board.rules, board.force(prompt.force)->regiments);
    std::vector<Option> squadrons = prompt.options;
    std::ranges::sort(squadrons, std::greater{}, [&](const Option &option) {
        const int position = option::squadron.of(option);
        return std::pair(detachments[position].men, position);
    });
    squadrons.resize(std::clamp(habits.squadronsInParty, 1, prompt.most));
    return {prompt.answer(squadrons), Message("party", {{"squadrons", countOf(squadrons)}})};
}

Advice adviseSearch(const Board &board, const Prompt &prompt)
{
    const Option search = std::ranges::max(prompt.options, {}, [&](const Option &option) {
        return option.verb != Verb::Search         ? 0
               : board.scenario->has(Chapter::Fog) ? 1 + worthOfSearching(board, *board.stackAt(option.place))
                                                   : menaceOf(board, option.place);
    });
    return {prompt.answer({search}), reasonToSearch(board, *board.stackAt(search.place))};
}

Advice adviseFeints(const Board &board, const Prompt &prompt)
{
    // A feint should look as purposeful as the army, and be too far from it and from the others for one search.
    const LocationId truth = board.force(prompt.force)->location;
    std::vector<LocationId> prizes = board.placesHeldBy(Owner::Enemy);
    std::ranges::copy(board.placesHeldBy(Owner::Neutral), std::back_inserter(prizes));
    const std::vector<int> toGo = stepsFrom(board.map(), prizes.empty() ? std::vector{truth} : prizes);
    const auto isOnRoad = [&](LocationId place) { return std::ranges::any_of(board.map()[place].links, &Link::road); };
    constexpr int wellApart = 3;
    std::vector<LocationId> placed{truth};
    std::vector<Option> picks;
    while (countOf(picks) < prompt.most) {
        const std::vector<int> apart = stepsFrom(board.map(), placed, wellApart);
        picks.push_back(std::ranges::min(prompt.options, {}, [&](const Option &option) {
            const std::size_t at = option.place.index();
            const int unlike = std::min(std::abs(toGo[at] - toGo[truth.index()]), 100)
                               + int{isOnRoad(option.place) != isOnRoad(truth)};
            return std::pair(apart[at] == 0, unlike + 2 * (wellApart - std::min(apart[at], wellApart)));
        }));
        placed.push_back(picks.back().place);
    }
    return {prompt.answer(picks), Message("feint")};
}

} // namespace scoutmaster
