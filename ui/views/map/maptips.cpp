#include "ui/views/map/maptips.h"

#include "core/campaign/centres.h"
#include "core/campaign/chapters/siege/bymonths.h"
#include "core/campaign/chapters/siege/siege.h"
#include "core/campaign/chapters/war/supply.h"
#include "core/campaign/forces.h"
#include "core/campaign/hosts.h"
#include "core/campaign/interception.h"
#include "core/campaign/marching.h"
#include "core/campaign/searching.h"
#include "ui/common/text/wording.h"
#include "ui/views/map/fogtips.h"
#include "ui/views/map/wartips.h"

namespace scoutmaster {
namespace {

QString describeSearch(const Board &board, const Force &force, const SearchOnRoute &search)
{
    const SearchChances chances = chancesOf(board, force, search.from, search.stack);
    const QString stack = stackName(board, search.stack);
    if (chances.host == 0)
        return force.isArmy() ? Text::tr("Clears %1").arg(stack)
                              : Text::tr("At %1: cleared %2, driven off %3")
                                    .arg(stack, percent(chances.nothing), percent(chances.screenedOff));
    if (force.isArmy())
        return Text::tr("Searches %1: host %2, nothing %3").arg(stack, percent(chances.host), percent(chances.nothing));
    return Text::tr("At %1: host %2, nothing %3, driven off %4")
        .arg(stack, percent(chances.host), percent(chances.nothing), percent(chances.screenedOff));
}

Drop along(const Board &board, const Force &force, const Route &route, const Option &order)
{
    Drop drop{order, {force.location}, {}};
    std::ranges::copy(route.steps, std::back_inserter(drop.path));
    const LocationId end = drop.path.back();
    drop.lines << (route.steps.empty() ? Text::tr("Search from here")
                                       : Text::tr("To %1: %2 of %3")
                                             .arg(placeName(*board.scenario, end), number(route.cost),
                                                  counted("points", force.points)));
    for (const SearchOnRoute &search : searchesOn(board, force, route))
        drop.lines << describeSearch(board, force, search);
    for (const Interception &interception : interceptionsOn(board, force, route.steps))
        drop.lines << Text::tr("%1 may try to intercept you at %2, with a chance of %3.")
                          .arg(qs(interception.army->general.name), placeName(*board.scenario, interception.place),
                               percent(interceptionChance(board, interception, force)));
    if (!route.steps.empty() && barsTheRoad(board, force.side, end))
        drop.lines << Text::tr("Its walls bar the road, so this month's march ends there.");
    if (!force.isArmy() && !route.steps.empty() && board.fieldArmyAt(end))
        drop.lines << Text::tr("They rejoin the army.");
    else if (const Host *host = board.hostAt(end); host && !route.steps.empty())
        drop.lines << (!host->contact && isBadlyHurt(board, *host)
                           ? Text::tr("%1 will give way, and lose his stragglers.")
                           : Text::tr("Comes into contact with %1."))
                          .arg(qs(host->general.name));
    drop.lines << marchLines(board, force, route);
    return drop;
}

} // namespace

QString forceName(const Board &board, const Force &force)
{
    if (force.isArmy())
        return Text::tr("%1's army").arg(qs(force.general.name));
    return Text::tr("Scouts at %1").arg(placeName(*board.scenario, force.location));
}

QStringList describePlace(const Board &board, LocationId place, const HostOnField &onField)
{
    const Terrain terrain = board.map()[place].terrain;
    QStringList lines{placeName(*board.scenario, place) + ", " + term(terrain)};
    if (const CentreId id = board.centreAt(place)) {
        const Centre &centre = board.centre(id);
        lines << Text::tr("%1, %2. Loyalty %3, garrison %4, worth %5.")
                     .arg(capitalised(term(board.site(id).kind)), term(centre.owner), signedNumber(centre.balance),
                          number(garrisonOf(board, id)), counted("points", board.pointsFor(id)));
        if (board.site(id).objective)
            lines << Text::tr("It is one of your objectives.");
        if (const Siege *siege = board.siegeWorksAt(place))
            lines << Text::tr("Under siege. The walls are %1, and there are victuals for %2.")
                         .arg(term(breachOf(board, *siege)), counted("weeks", siege->victuals));
        else if (board.siegeOf(id))
            lines << Text::tr("Under siege, with %1 to go.").arg(counted("months", monthsToYield(board, id)));
    }
    if (std::ranges::count(board.eaten, place) > 0)
        lines << Text::tr("The country is eaten, and feeds only %1 men until the harvest.")
                     .arg(number(forageAt(board, place)));
    if (const Stack *stack = board.stackAt(place))
        lines << stackLines(board, *stack);
    if (isApproached(board) && board.approach->entry == place)
        lines << approachText(board);
    for (const Host &lost : board.hosts)
        if (lost.hiding && lost.hiding->lastSeen == place)
            lines << lastSeenText(board, lost) << whereaboutsText(board, lost) << strengthText(board, lost, onField);
    for (const Force &force : board.forces)
        if (force.location == place)
            lines << Text::tr("%1: %2 men.").arg(forceName(board, force), number(force.men()))
                  << upkeepLines(board, force);
    if (const Host *host = board.hostAt(place)) {
        lines << Text::tr("The host of %1 (SA %2).").arg(qs(host->general.name), number(host->general.ability))
              << strengthText(board, *host, onField) << upkeepLines(board, *host);
        if (isBadlyHurt(board, *host))
            lines << Text::tr("He is badly hurt, and will not fight until he has recruited.");
        if (host->marchingOn)
            lines << (board.amendments().hisMindIsSealed ? Text::tr("Prisoners say that he is making for %1.")
                                                         : Text::tr("His objective is %1."))
                         .arg(qs(board.site(host->marchingOn).name));
    }
    return lines;
}

Drop dropOf(const Board &board, const Prompt &prompt, ForceId forceId, LocationId place)
{
    const Force *force = board.force(forceId);
    const Option direct{force ? Verb::March : Verb::Place, forceId, place};
    if (!force || prompt.kind != PromptKind::Orders) {
        if (!prompt.offers(direct))
            return {{}, {}, {Text::tr("Choose one of the lit places.")}};
        return {direct,
                force ? std::vector{force->location, place} : std::vector<LocationId>(),
                {placeName(*board.scenario, place)}};
    }
    const std::vector<Route> routes = routesFor(board, *force);
    if (const auto route = std::ranges::find(routes, place, &Route::destination); route != routes.end())
        return along(board, *force, *route, direct);
    if (!force->isArmy() && board.markersAt(place) > 0) {
        if (board.map().link(force->location, place) && prompt.offers({Verb::Search, forceId}))
            return along(board, *force, {}, {Verb::Search, forceId});
        if (const Route *route = approachTo(board, routes, place))
            return along(board, *force, *route, {Verb::March, forceId, route->destination()});
    }
    return {{}, {}, QStringList{term(hindranceTo(board, *force, place))} + forcedMarchLines(board, *force, place)};
}

} // namespace scoutmaster
