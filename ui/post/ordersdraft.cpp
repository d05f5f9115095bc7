#include "ui/post/ordersdraft.h"

#include "core/campaign/agenda/step.h"
#include "core/opponent/standingorders.h"
#include "core/post/sealing.h"

namespace scoutmaster {
namespace {

/// Where such a route would go on from.
LocationId startOfLeg(const Force &force, const std::vector<LocationId> &route)
{
    return route.empty() ? force.location : route.back();
}

bool extendRoute(const Board &board, Force force, std::vector<LocationId> &route, LocationId place)
{
    force.location = startOfLeg(force, route);
    route.push_back(place);
    return countOf(route) <= mostWaypoints && wayThrough(board, force, {place}).path.size() > 1;
}

} // namespace

OrdersDraft::OrdersDraft(GameDocument &document, QObject *parent) : QObject(parent), m_document(document)
{
    connect(&document, &GameDocument::changed, this, &OrdersDraft::followGame);
    connect(&document, &GameDocument::umpiringChanged, this, [this] { takeUp({}); });
    followGame();
}

void OrdersDraft::followGame()
{
    const Game &game = m_document.game();
    m_board = isByPost() ? atMonthsStart(m_document.board()) : m_document.board();
    m_orders = game.prompt() ? game.orders() : GeneralsOrders();
    m_player = game.isDispatch() ? game.post()->envelope->to.player : 0;
    m_open = !isByPost()         ? game.prompt() && game.preferences().seats.shareAComputer()
             : game.isDispatch() ? wantsOrders(game)
                                 : game.mayCorrect() && game.preferences().seats[game.viewer()] == Seat::Here;
    takeUp({});
    emit changed();
}

ForceOrders OrdersDraft::ordersOf(ForceId force) const
{
    return m_orders.find(force) ? *m_orders.find(force) : ForceOrders{force};
}

bool OrdersDraft::mayOrder(const Force &force) const
{
    const Game &game = m_document.game();
    return m_open && (isByPost() ? game.post()->commanderOf(game.viewer(), force).player == m_player : force.isArmy());
}

bool OrdersDraft::maySendScouts(const Force &army) const
{
    return isByPost() && mayOrder(army) && scoutmaster::mayOrder(m_board, army, Verb::Detach)
           && countOf(ordersOf(army.id).parties) < mostParties;
}

std::vector<RegimentId> OrdersDraft::regimentsForAWing(const Force &army) const
{
    std::vector<RegimentId> free;
    int wings = 0;
    for (const Regiment &regiment : army.regiments)
        if (regiment.men > 0)
            free.push_back(regiment.id);
    for (const ForceOrders &each : m_orders.forces)
        wings += static_cast<int>(std::ranges::count_if(each.parties, &Party::isWing));
    const std::vector<Party> parties = ordersOf(army.id).parties;
    for (const Party &party : parties)
        for (const RegimentId id : party.regiments)
            std::erase(free, id);
    const bool may = scoutmaster::mayOrder(m_board, army, Verb::Split) && wings < countOf(m_board.spareGenerals)
                     && countOf(parties) < mostParties && free.size() > 1;
    return may ? free : std::vector<RegimentId>();
}

void OrdersDraft::change(const std::function<void(GeneralsOrders &)> &edit)
{
    GeneralsOrders edited = m_orders;
    edit(edited);
    if (!m_open || edited == m_orders)
        return;
    // The pen may be for a party or a feint that is no longer there.
    takeUp({});
    m_document.setOrders(m_orders = std::move(edited));
    emit changed();
}

void OrdersDraft::askTheStaff()
{
    const GeneralsOrders staffs = staffsDraft(m_document.board(), m_orders);
    change([&](GeneralsOrders &orders) {
        for (const Force &force : m_board.forces)
            if (mayOrder(force))
                orders.of(force.id) = *staffs.find(force.id);
    });
    emit drawn();
}

void OrdersDraft::takeUp(std::optional<Pen> pen)
{
    m_pen = std::move(pen);
    emit penChanged();
}

std::optional<GeneralsOrders> OrdersDraft::drawnTo(LocationId place) const
{
    if (!m_pen || !place || !m_board.map().passable(place))
        return std::nullopt;
    GeneralsOrders all = m_orders;
    Force force = *m_board.force(m_pen->force);
    ForceOrders &orders = all.of(force.id);
    if (m_pen->kind == Pen::Kind::Feint) {
        (m_pen->position < 0 ? orders.feints.emplace_back() : orders.feints[m_pen->position]) = place;
        return place == force.location ? std::nullopt : std::optional(all);
    }
    if (m_pen->kind == Pen::Kind::Party) {
        Party &party =
            m_pen->position < 0 ? orders.parties.emplace_back(m_pen->party) : orders.parties[m_pen->position];
        return extendRoute(m_board, force, party.route, place) ? std::optional(all) : std::nullopt;
    }
    if (!m_pen->extends)
        orders.route.clear();
    orders.quarry = {};
    orders.atEnd = orders.atEnd == AtEnd::Staff ? AtEnd::Stand : orders.atEnd;
    if (!extendRoute(m_board, force, orders.route, place))
        return std::nullopt;
    if (const Host *host = force.isArmy() ? m_board.hostAt(place) : nullptr) {
        orders.route.pop_back();
        orders.quarry = host->id;
    }
    return all;
}

void OrdersDraft::rubOut(const Pen &pen)
{
    change([&](GeneralsOrders &all) {
        ForceOrders &orders = all.of(pen.force);
        if (pen.kind == Pen::Kind::Feint)
            orders.feints.erase(orders.feints.begin() + pen.position);
        else if (pen.kind == Pen::Kind::Party && orders.parties[pen.position].route.size() > 1)
            orders.parties[pen.position].route.pop_back();
        else if (pen.kind == Pen::Kind::Party)
            orders.parties.erase(orders.parties.begin() + pen.position);
        else if (!std::exchange(orders.quarry, {}) && !orders.route.empty())
            orders.route.pop_back();
    });
}

} // namespace scoutmaster
