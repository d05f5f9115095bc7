#include "core/opponent/generalsorders.h"

#include "core/base/inputerror.h"
#include "core/base/text.h"
#include "core/campaign/month/turns.h"

#include <set>

namespace scoutmaster {
namespace {

void checkParty(const Force &army, const Party &party)
{
    const std::set regiments(party.regiments.begin(), party.regiments.end());
    if (regiments.size() != party.regiments.size()
        || !std::ranges::all_of(regiments, [&](RegimentId id) { return findRegiment(army.regiments, id) != nullptr; }))
        throw InputError(Phrase("These orders are illegal: a wing is given a regiment that {general} does not have."),
                         {{"general", army.general.name}});
}

void checkForceOrders(const Board &board, const Force &force, const ForceOrders &orders)
{
    const auto isLong = [](const std::vector<LocationId> &route) { return countOf(route) > mostWaypoints; };
    if (isLong(orders.route) || std::ranges::any_of(orders.parties, isLong, &Party::route)
        || countOf(orders.parties) > mostParties || countOf(orders.feints) > mostFeints)
        throw InputError(
            Phrase(
                "These orders are illegal: the limits are {places} places in a route, and {parties} parties and {feints} feints "
                "from an army."),
            {{"places", mostWaypoints}, {"parties", mostParties}, {"feints", mostFeints}});
    if (orders.quarry && !board.host(orders.quarry))
        throw InputError(Phrase("These orders are illegal: {general} is to follow an enemy who is not there."),
                         {{"general", force.general.name}});
    const bool forScouts = orders.atEnd == AtEnd::Rejoin;
    const bool forArmy = orders.quarry || orders.forced || !orders.parties.empty() || !orders.feints.empty()
                         || (orders.atEnd != AtEnd::Staff && orders.atEnd != AtEnd::Stand && !forScouts);
    if (force.isArmy() ? forScouts : forArmy)
        throw InputError(Phrase(
            "These orders are illegal: an army has an order that is for scouts, or scouts one that is for an army."));
    for (const Party &party : orders.parties)
        checkParty(force, party);
}

} // namespace

const ForceOrders *GeneralsOrders::find(ForceId force) const
{
    const auto found = std::ranges::find(forces, force, &ForceOrders::force);
    return found == forces.end() ? nullptr : &*found;
}

ForceOrders &GeneralsOrders::of(ForceId force)
{
    const auto found = std::ranges::find(forces, force, &ForceOrders::force);
    return found == forces.end() ? forces.emplace_back(ForceOrders{force}) : *found;
}

std::vector<LocationId> GeneralsOrders::places() const
{
    std::vector<LocationId> all;
    for (const ForceOrders &each : forces) {
        std::ranges::copy(each.route, std::back_inserter(all));
        std::ranges::copy(each.feints, std::back_inserter(all));
        for (const Party &party : each.parties)
            std::ranges::copy(party.route, std::back_inserter(all));
    }
    return all;
}

Conduct conductOf(const Board &board, const GeneralsOrders &orders, const Force &force)
{
    const auto army = std::ranges::find_if(board.forces, [&](const Force &each) {
        return force.isArmy() ? each.id == force.id : each.isArmy() && each.general.id == force.general.id;
    });
    const ForceOrders *written = army == board.forces.end() ? nullptr : orders.find(army->id);
    return written ? written->conduct : Conduct();
}

GeneralsOrders stillInForce(const Board &board, GeneralsOrders orders)
{
    std::erase_if(orders.forces, [&](const ForceOrders &each) { return !board.force(each.force); });
    for (ForceOrders &each : orders.forces) {
        const Regiments &regiments = board.force(each.force)->regiments;
        if (!board.host(each.quarry))
            each.quarry = {};
        std::erase_if(each.parties, [&](const Party &party) {
            return std::ranges::any_of(party.regiments, [&](RegimentId id) { return !findRegiment(regiments, id); });
        });
    }
    return orders;
}

GeneralsOrders ordersLeft(const Board &board, GeneralsOrders orders)
{
    orders = stillInForce(board, std::move(orders));
    orders.letter.clear();
    orders.inSight.clear();
    orders.cunningStandIn = false;
    for (ForceOrders &each : orders.forces) {
        each = {each.force, each.route, each.quarry, each.atEnd, each.conduct};
        if (!each.route.empty() && each.route.front() == board.force(each.force)->location)
            each.route.erase(each.route.begin());
    }
    return orders;
}

void checkOrders(const Board &board, const GeneralsOrders &orders)
{
    if (charactersIn(orders.letter) > mostLetterCharacters)
        throw InputError(Phrase("These orders are illegal: the letter is longer than the limit of {limit} characters."),
                         {{"limit", static_cast<int>(mostLetterCharacters)}});
    for (const LocationId place : orders.places())
        if (!board.map().contains(place) || !board.map().passable(place))
            throw InputError(Phrase("These orders are illegal: a route leads into water, or off the map."));
    std::set<ForceId> ordered;
    for (const ForceOrders &each : orders.forces) {
        const Force *force = board.force(each.force);
        if (!force || !ordered.insert(each.force).second)
            throw InputError(
                Phrase("These orders are illegal: they name a force that the side does not have, or name one twice."));
        checkForceOrders(board, *force, each);
    }
}

Board atMonthsStart(Board board)
{
    board.month = std::min(board.monthsPlayed, board.scenario->calendar.months - 1);
    board.march = 0;
    for (Force &force : board.forces)
        beginTurn(*board.rules, force);
    return board;
}

} // namespace scoutmaster
