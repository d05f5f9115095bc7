#include "ui/post/arrows.h"

#include "core/campaign/chapters/war/orders.h"
#include "core/campaign/month/turns.h"
#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/common/text/landnames.h"
#include "ui/common/text/wording.h"
#include "ui/views/map/piecepainter.h"

#include <QPainter>

namespace scoutmaster {
namespace {

/// As it will set out.
Force detachedFrom(const Board &board, Force army, const Party &party)
{
    army.kind = party.isWing() ? ForceKind::Army : ForceKind::Scouts;
    if (party.isWing() && !board.spareGenerals.empty())
        army.general = board.spareGenerals.front();
    beginTurn(*board.rules, army);
    return army;
}

} // namespace

std::vector<OrderArrow> arrowsOf(const Board &board, const GeneralsOrders &orders)
{
    std::vector<OrderArrow> arrows;
    for (const ForceOrders &each : orders.forces) {
        Force force = *board.force(each.force);
        for (int i = 0; i < countOf(each.parties); ++i)
            arrows.push_back({{Pen::Kind::Party, force.id, i, true},
                              wayThrough(board, detachedFrom(board, force, each.parties[i]), each.parties[i].route),
                              !each.parties[i].isWing()});
        for (int i = 0; i < countOf(each.feints); ++i)
            arrows.push_back({{Pen::Kind::Feint, force.id, i}, {{force.location, each.feints[i]}}});
        std::vector<LocationId> places = each.route;
        if (const Host *quarry = board.host(each.quarry))
            places.push_back(quarry->location);
        if (each.forced)
            force = withForcedPoints(*board.rules, force);
        arrows.push_back({{Pen::Kind::Force, force.id, -1, true}, wayThrough(board, force, places), !force.isArmy()});
    }
    std::erase_if(arrows, [](const OrderArrow &arrow) {
        return arrow.way.path.size() < 2 || arrow.way.path[0] == arrow.way.path[1];
    });
    return arrows;
}

void paintArrows(QPainter &painter, const Map &map, const Camera &camera, const std::vector<OrderArrow> &arrows)
{
    for (const OrderArrow &arrow : arrows) {
        const std::vector<LocationId> &path = arrow.way.path;
        if (arrow.pen.kind == Pen::Kind::Feint) {
            paintTrack(painter, map, camera, path, faded(ink::unseen, 170), Qt::DashDotLine);
            continue;
        }
        const auto halt = path.begin() + arrow.way.inAMonth;
        paintTrack(painter, map, camera, {halt, path.end()}, faded(ink::good, 150),
                   arrow.ofScouts ? Qt::DotLine : Qt::DashLine);
        paintTrack(painter, map, camera, {path.begin(), halt + 1}, ink::good,
                   arrow.ofScouts ? Qt::DotLine : Qt::SolidLine);
    }
}

QString routeText(const Board &board, const std::vector<LocationId> &route, HostId quarry)
{
    QStringList places;
    for (const LocationId place : route)
        places << placeHeading(*board.scenario, place);
    if (const Host *host = board.host(quarry))
        places << Text::tr("%1, wherever he goes").arg(qs(host->general.name));
    return places.join(" → ");
}

QString reachText(const Way &way)
{
    return way.inAMonth + 1 >= countOf(way.path) ? Text::tr("Within the month, if nothing hinders.")
                                                 : Text::tr("More than a month's march: the route will stand.");
}

} // namespace scoutmaster
