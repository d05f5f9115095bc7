#include "core/opponent/strategy.h"

#include "core/campaign/centres.h"
#include "core/campaign/forces.h"
#include "core/campaign/hosts.h"
#include "core/campaign/marching.h"
#include "core/opponent/tactics.h"

#include <algorithm>
#include <cmath>

namespace scoutmaster {
namespace {

constexpr int mostSquadronsOut = 3;
constexpr int riskyStack = 3;
/// As strengthAgainst(): an army weaker than this keeps away from a host.
constexpr int fitToFace = 50;
// Against the victory points of a centre.
constexpr int interceptionWorth = 6;
constexpr int pursuitWorth = 4;
constexpr double assaultWorthTrying = 0.55;

struct Errand {
    Option option;
    Message reason;
};

struct Goal {
    LocationId place;
    const Host *host = nullptr;
};

/// A stack beside a centre grows, and a town or city that it frightens may change sides.
int menaceOf(const Board &board, LocationId stack)
{
    int weight = 1;
    for (const Link &link : board.map()[stack].links)
        if (const CentreId id = board.centreAt(link.to); id && board.centre(id).owner != Owner::Enemy)
            weight += mayDeclare(board.site(id)) ? 4 : 1;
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

/// A host that it can face comes first, since a host in contact takes no towns. Then the most points for the time.
Goal goalOf(const Board &board, const Force &army, const Habits &habits)
{
    const std::vector<int> steps = stepsFrom(board.map(), {army.location});
    const auto monthsTo = [&](LocationId place) {
        return std::max(1, (steps[place.index()] + army.general.ability - 1) / army.general.ability);
    };
    Goal best{army.location};
    int bestWorth = 0;
    const auto weigh = [&](Goal goal, int points, int months) {
        const int worth = 100 * points / months - steps[goal.place.index()];
        if (worth > bestWorth && months <= board.scenario->months - board.month) {
            bestWorth = worth;
            best = goal;
        }
    };
    for (const Host &host : board.hosts) {
        if (host.destroyed)
            continue;
        const bool hurt = isBadlyHurt(board, host);
        const CentreId aim = host.objective.centre;
        const bool mortal = aim && board.site(aim).kind == CentreKind::Capital;
        if (habits.charges || mortal || strengthAgainst(board, army, host) >= fitToFace)
            weigh({host.location, &host}, hurt && !habits.charges ? pursuitWorth : interceptionWorth,
                  monthsTo(host.location));
    }
    for (const CentreId id : board.centreIds()) {
        const LocationId place = board.site(id).location;
        if (board.centre(id).owner != Owner::Player && !board.hostAt(place) && army.men() > garrisonOf(board, id))
            weigh({place}, board.pointsFor(id) + (board.centre(id).besieger == Side::Own ? 1 : 0), monthsTo(place));
    }
    return best;
}

std::optional<Errand> armyOrder(const Board &board, const Prompt &prompt, const Force &army, const Goal &goal)
{
    if (army.sheltering) {
        const Host *besieger = board.hostAt(army.location);
        if (prompt.offers({Verb::Sally, army.id})
            && (!besieger || strengthAgainst(board, army, *besieger) >= fitToFace))
            return Errand{{Verb::Sally, army.id}, Message("sally")};
        return std::nullopt;
    }
    if (goal.place != army.location) {
        const std::optional<Option> march = marchToward(board, army, goal.place);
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
bool expectsToFight(const Board &board, const Force &army, const Goal &goal)
{
    if (const Host *host = board.hostAt(army.location))
        return host->contact && host->contact->range != Range::Distant;
    if (!goal.host || isBadlyHurt(board, *goal.host))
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

std::optional<Errand> sendOutScouts(const Board &board, const Prompt &prompt, const Force &army, const Habits &habits)
{
    if (habits.squadronsInParty == 0 || squadronsOut(board) + habits.squadronsInParty > mostSquadronsOut
        || !prompt.offers({Verb::Detach, army.id}))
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
    bool wantsHorse = false;
    for (const Force &force : board.forces) {
        if (force.isArmy()) {
            armies.emplace_back(&force, goalOf(board, force, habits));
            wantsHorse = wantsHorse || expectsToFight(board, force, armies.back().second);
        }
    }
    // Scouts go first, because what they find may change where the army should march.
    if (!wantsHorse) {
        for (const Force &scouts : board.forces)
            if (auto order = scouts.isArmy() ? std::nullopt : scoutingOrder(board, scouts))
                return order;
        for (const auto &[army, goal] : armies)
            if (auto order = sendOutScouts(board, prompt, *army, habits))
                return order;
    }
    for (const auto &[army, goal] : armies)
        if (auto order = armyOrder(board, prompt, *army, goal))
            return order;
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
    std::ranges::sort(squadrons, std::greater{},
                      [&](const Option &option) { return std::pair(detachments[option.item].men, option.item); });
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
