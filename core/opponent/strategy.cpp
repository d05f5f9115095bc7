#include "core/opponent/strategy.h"

#include "core/campaign/centres.h"
#include "core/campaign/forces.h"
#include "core/campaign/hosts.h"
#include "core/campaign/marching.h"
#include "core/opponent/distances.h"
#include "core/opponent/timing.h"

#include "core/opponent/conquest.h"
#include "core/opponent/siegecraft.h"
#include "core/umpire/options.h"
#include "core/war/orders.h"
#include "core/war/supply.h"
#include "core/winter/quarters.h"
#include <algorithm>
#include <cmath>

namespace scoutmaster {
namespace {

constexpr int mostSquadronsOut = 3;
constexpr int riskyStack = 3;
constexpr int detourForABattle = 1;

// Against the victory points of a centre.
constexpr int interceptionWorth = 6;
constexpr int pursuitWorth = 4;
constexpr int pursuitWorthAtWar = 2;
/// A goal loses so many hundredths of its worth for each per cent of wastage there beyond the usual.
constexpr int hungerWeight = 6;
constexpr int usualWastage = 4;
constexpr double assaultWorthTrying = 0.55;

// Strengths, as strengthAgainst() gives them, below which an army keeps away from a host.
constexpr int fitToFace = 50;
constexpr int fitToStay = hopelessOdds + 15;
struct Errand {
    Option option;
    Message reason;
};

struct Goal {
    LocationId place;
    const Host *host = nullptr;
    std::string_view reason{}; ///< For going to a centre for anything but its points.
};

/// Where contact costs men, it must be able to stay.
bool isFitToFace(const Board &board, const Force &army, const Host &host)
{
    return board.scenario->has(Chapter::War) ? hopeAgainst(board, army, host) >= fitToStay
                                             : strengthAgainst(board, army, host) >= fitToFace;
}

/// A stack beside a centre grows, a town or city that it frightens may change sides, and one in the rear cuts a line.
int menaceOf(const Board &board, LocationId stack)
{
    int weight = 1;
    for (const Link &link : board.map()[stack].links)
        if (const CentreId id = board.centreAt(link.to); id && board.centre(id).owner != Owner::Enemy)
            weight += mayDeclare(board.site(id)) ? 4 : 1;
    for (const Force &army : board.forces)
        weight += army.isArmy() && board.markersAt(stack) > 1 && supplyOf(board, &army).cutAt == stack ? 4 : 0;
    return weight * board.markersAt(stack);
}

/// With one host to deal with already, a large stack is too likely to turn out a second.
bool isBestLeftAlone(const Board &board, const Stack &stack)
{
    return stack.markers >= riskyStack && !board.hosts.empty() && anyHostLeft(board);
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
        if ((!beside && !route) || isBestLeftAlone(board, stack))
            continue;
        if (const int worth = 10 * menaceOf(board, stack.location) - (beside ? 0 : route->cost);
            !best || worth > bestWorth) {
            bestWorth = worth;
            best = {beside ? Option{Verb::Search, scouts.id} : Option{Verb::March, scouts.id, route->destination()},
                    Message("scout", {{"place", stack.location}, {"markers", stack.markers}})};
        }
    }
    return best;
}

std::optional<Option> marchToward(const Board &board, const Force &force, LocationId goal)
{
    const std::vector<Route> routes = routesFor(board, force);
    if (routes.empty())
        return std::nullopt;
    const Route way = routeTo(*board.rules, board.map(), force.location, goal, [&](LocationId place) {
        return place != goal && board.hostAt(place) ? Passage::Barred : Passage::Free;
    });
    for (auto step = way.steps.rbegin(); step != way.steps.rend(); ++step)
        if (std::ranges::find(routes, *step, &Route::destination) != routes.end())
            return Option{Verb::March, force.id, *step};
    return std::nullopt;
}

/// The nearest centre of the player's, and one without a host if there is any.
Goal homeOf(const Board &board, const Force &army, Distances &distances, std::string_view reason)
{
    const std::vector<LocationId> homes = board.placesHeldBy(Owner::Player);
    if (homes.empty())
        return {army.location};
    return {std::ranges::min(homes, {},
                             [&](LocationId home) {
                                 return std::pair(board.hostAt(home) != nullptr,
                                                  distances.between(army.location, home));
                             }),
            nullptr, reason};
}

/// With objectives, a host matters only while it is near enough to spoil a siege, or is undoing one.
Goal goalOfConquest(const Board &board, const Force &army, const Habits &habits, Distances &distances)
{
    const CentreId next = nextConquest(board, army, distances);
    for (const Host &host : board.hosts) {
        if (host.destroyed || isBadlyHurt(board, host) || !wantsBattle(board, army, host, habits))
            continue;
        const CentreId besieged = board.siegeAt(host.location) ? board.centreAt(host.location) : CentreId();
        const int steps = distances.between(army.location, host.location);
        const LocationId goal = next ? board.site(next).location : army.location;
        const bool inTheWay = !board.siegeAt(army.location) && steps <= army.points
                              && steps + distances.between(host.location, goal)
                                     <= distances.between(army.location, goal) + detourForABattle;
        if (steps == 0
            || (besieged && board.site(besieged).objective ? steps <= 2 * army.general.ability
                                                           : inTheWay && lastWinnerAgainst(board, host) != Side::Own))
            return {host.location, &host};
    }
    if (!next || hasTimeToWinter(board, army, distances))
        return homeOf(board, army, distances, isSeasonForQuarters(board) ? "go_into_quarters" : "rest");
    const LocationId place = board.site(next).location;
    if (const Host *host = board.hostAt(place); host && !isBadlyHurt(board, *host) && !isFitToFace(board, army, *host))
        return homeOf(board, army, distances, "rest");
    return {place, nullptr, board.site(next).objective ? "take_objective" : "take_magazine"};
}

/// A host that it can face comes first, since a host in contact takes no towns. Then the most points for the time.
Goal goalOf(const Board &board, const Force &army, const Habits &habits, Distances &distances)
{
    if (board.scenario->objectives() > 0)
        return goalOfConquest(board, army, habits, distances);
    const auto stepsTo = [&](LocationId place) { return distances.between(army.location, place); };
    const auto monthsTo = [&](LocationId place) {
        return std::max(1, (stepsTo(place) + army.general.ability - 1) / army.general.ability);
    };
    const bool war = board.scenario->has(Chapter::War);
    Goal best{army.location};
    int bestWorth = 0;
    const auto weigh = [&](Goal goal, int points, int months) {
        int worth = 100 * points / months - stepsTo(goal.place);
        if (worth > bestWorth)
            worth -=
                worth * hungerWeight * std::max(0, supplyOf(board, &army, goal.place).wastage - usualWastage) / 100;
        if (worth > bestWorth && months <= board.scenario->months - board.month) {
            bestWorth = worth;
            best = goal;
        }
    };
    for (const Host &host : board.hosts) {
        if (host.destroyed)
            continue;
        const bool hurt = isBadlyHurt(board, host);
        const CentreId aim = host.marchingOn;
        const bool mortal = aim && board.site(aim).kind == CentreKind::Capital;
        if (habits.charges || (mortal && !war) || isFitToFace(board, army, host))
            weigh({host.location, &host},
                  hurt && !habits.charges ? (war ? pursuitWorthAtWar : pursuitWorth) : interceptionWorth,
                  monthsTo(host.location));
        else if (mortal && !board.hostAt(board.site(aim).location))
            weigh({board.site(aim).location, nullptr, "cover_capital"}, interceptionWorth, 1);
    }
    for (const CentreId id : board.centreIds()) {
        const LocationId place = board.site(id).location;
        if (board.centre(id).owner != Owner::Player && !board.hostAt(place) && isWorthBesieging(board, army, id))
            weigh({place}, board.pointsFor(id) + (board.centre(id).besieger == Side::Own ? 1 : 0), monthsTo(place));
    }
    return war && bestWorth == 0 ? homeOf(board, army, distances, "rest") : best;
}

/// Only where it makes the difference between falling on a host this month and not.
std::optional<Errand> forcedMarchOn(const Board &board, const Force &army, const Host &host, const Habits &habits)
{
    if (!mayForceMarch(board, army) || host.contact || isBadlyHurt(board, host)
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

std::optional<Errand> armyOrder(const Board &board, const Prompt &prompt, const Force &army, const Goal &goal,
                                const Habits &habits)
{
    if (army.sheltering) {
        const Host *besieger = board.hostAt(army.location);
        if (prompt.offers({Verb::Sally, army.id}) && (!besieger || isFitToFace(board, army, *besieger)))
            return Errand{{Verb::Sally, army.id}, Message("sally")};
        return std::nullopt;
    }
    if (shouldBreakOff(board, army, habits))
        return Errand{{Verb::BreakOff, army.id}, oddsReason(board, "break_off", army, *board.hostAt(army.location))};
    if (const CentreId here = board.centreAt(army.location); here && goal.place == army.location
                                                             && prompt.offers({Verb::Garrison, army.id})
                                                             && wantsAGuard(board, army, here))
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
    if (goal.reason == "go_into_quarters" && prompt.offers({Verb::WinterQuarters, army.id}))
        return Errand{{Verb::WinterQuarters, army.id}, Message(goal.reason, {{"centre", goal.place}})};
    if (board.scenario->has(Chapter::Sieges)) {
        if (!prompt.offers({Verb::Besiege, army.id}) || !isWorthBesieging(board, army, id))
            return std::nullopt;
        return Errand{
            {Verb::Besiege, army.id},
            Message("sit_down", {{"place", army.location}, {"own", army.men()}, {"enemy", garrisonOf(board, id)}})};
    }
    if (prompt.offers({Verb::Assault, army.id}) && siegeLength(board, id) - board.centre(id).siegeMonths > 1)
        if (const double chance = assaultChance(board, army.men(), id); chance >= assaultWorthTrying)
            return Errand{{Verb::Assault, army.id},
                          Message("assault", {{"place", army.location},
                                              {"percent", static_cast<int>(std::lround(100 * chance))}})};
    if (prompt.offers({Verb::Besiege, army.id}))
        return Errand{{Verb::Besiege, army.id},
                      Message("besiege", {{"place", army.location}, {"months", siegeLength(board, id)}})};
    return std::nullopt;
}

/// Whether it will be facing a host by the end of the month, and wants all its horse.
bool expectsToFight(const Board &board, const Force &army, const Goal &goal, Distances &distances)
{
    if (const Host *host = board.hostAt(army.location))
        return host->contact && host->contact->range != Range::Distant;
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

std::optional<Errand> scoutsFrom(const Board &board, const Prompt &prompt, const Force &army)
{
    if (!prompt.offers({Verb::Detach, army.id}))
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

std::optional<Errand> sendOutScouts(const Board &board, const Prompt &prompt, const Habits &habits)
{
    if (habits.squadronsInParty == 0 || squadronsOut(board) + habits.squadronsInParty > mostSquadronsOut)
        return std::nullopt;
    std::vector<LocationId> stacks;
    for (const Stack &stack : board.stacks)
        if (!isBestLeftAlone(board, stack))
            stacks.push_back(stack.location);
    const std::vector<int> steps =
        stepsFrom(board.map(), stacks, board.rules->value(TableId::Marching, "scout_points") + 1);
    for (const Force &army : board.forces)
        if (army.isArmy() && steps[army.location.index()] != unreachable)
            if (auto order = scoutsFrom(board, prompt, army))
                return order;
    return std::nullopt;
}

std::optional<Errand> rideHome(const Board &board, const Prompt &prompt, const Force &scouts, const Force &army)
{
    const std::optional<Option> ride = prompt.offers({Verb::Rejoin, scouts.id})
                                           ? Option{Verb::Rejoin, scouts.id}
                                           : marchToward(board, scouts, army.location);
    return ride ? std::optional(Errand{*ride, Message("recall", {{"general", army.general.name}})}) : std::nullopt;
}

std::optional<Errand> nextOrder(const Board &board, const Prompt &prompt, const Habits &habits)
{
    std::vector<std::pair<const Force *, Goal>> armies;
    Distances distances(board);
    bool wantsHorse = false;
    for (const Force &force : board.forces) {
        if (force.isArmy()) {
            armies.emplace_back(&force, goalOf(board, force, habits, distances));
            wantsHorse = wantsHorse || expectsToFight(board, force, armies.back().second, distances);
        }
    }
    // Scouts go first, because what they find may change where the army should march.
    if (!wantsHorse) {
        for (const Force &scouts : board.forces)
            if (auto order = scouts.isArmy() ? std::nullopt : scoutingOrder(board, scouts))
                return order;
        if (auto order = sendOutScouts(board, prompt, habits))
            return order;
    }
    for (const auto &[army, goal] : armies) {
        if (board.scenario->objectives() > 0 && !goal.host && prompt.offers({Verb::Split, army->id})
            && shouldSplit(board, *army, distances))
            return Errand{{Verb::Split, army->id}, Message("two_armies")};
        if (auto order = armyOrder(board, prompt, *army, goal, habits))
            return order;
        if (prompt.offers({Verb::ChooseLiving, army->id}))
            if (const Living living = livingWanted(board, *army, habits); living != army->living)
                return Errand{{Verb::ChooseLiving, army->id}, Message(nameOf(living))};
    }
    const Force &main = *std::ranges::max(armies, {}, [](const auto &army) { return army.first->men(); }).first;
    for (const Force &scouts : board.forces)
        if (auto order = scouts.isArmy() || scouts.halted ? std::nullopt : rideHome(board, prompt, scouts, main))
            return order;
    return std::nullopt;
}

} // namespace

Advice adviseOrders(const Board &board, const Prompt &prompt, const Habits &habits)
{
    if (std::optional<Errand> order = nextOrder(board, prompt, habits))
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
        return option.verb == Verb::Search ? menaceOf(board, option.place) : 0;
    });
    return {prompt.answer({search}),
            Message("scout", {{"place", search.place}, {"markers", board.markersAt(search.place)}})};
}

} // namespace scoutmaster
