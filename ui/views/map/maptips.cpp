#include "ui/views/map/maptips.h"

#include "core/base/umpire/options.h"
#include "core/campaign/centres.h"
#include "core/campaign/chapters/siege/bymonths.h"
#include "core/campaign/chapters/siege/siege.h"
#include "core/campaign/chapters/war/supply.h"
#include "core/campaign/forces.h"
#include "core/campaign/hosts.h"
#include "core/campaign/interception.h"
#include "core/campaign/marching.h"
#include "core/campaign/searching.h"
#include "ui/common/text/campaignbriefing.h"
#include "ui/common/text/landnames.h"
#include "ui/common/text/wording.h"
#include "ui/views/map/fogtips.h"
#include "ui/views/map/wartips.h"

namespace scoutmaster {
namespace {

QString describeSearch(const Board &board, const Force &force, const SearchOnRoute &search)
{
    return searchOdds(board, search.stack, chancesOf(board, force, search.from, search.stack));
}

Drop along(const Board &board, const Force &force, const Route &route, const Option &order)
{
    Drop drop{order, {force.location}, {}};
    std::ranges::copy(route.steps, std::back_inserter(drop.path));
    const LocationId end = drop.path.back();
    drop.lines << (route.steps.empty() ? Text::tr("Search from here")
                                       : Text::tr("To %1: %2 of %3 of march")
                                             .arg(placeMark(*board.scenario, end), number(route.cost),
                                                  counted("points", force.points)));
    for (const SearchOnRoute &search : searchesOn(board, force, route))
        drop.lines << describeSearch(board, force, search);
    for (const Interception &interception : interceptionsOn(board, force, route.steps))
        drop.lines << Text::tr("%1 may try to intercept you at %2, with a chance of %3.")
                          .arg(qs(interception.army->general.name), placeMark(*board.scenario, interception.place),
                               percent(interceptionChance(board, interception, force)));
    if (!route.steps.empty() && barsTheRoad(board, force.side, end))
        drop.lines << Text::tr("Its walls bar the road, so this march ends there.");
    if (!force.isArmy() && !route.steps.empty() && board.fieldArmyAt(end))
        drop.lines << Text::tr("They rejoin the army.");
    else if (const Host *host = board.hostAt(end); host && !route.steps.empty())
        drop.lines << (!host->contact && isBadlyHurt(board, *host)
                           ? Text::tr("%1 will give way, and lose his stragglers.")
                           : Text::tr("Comes into contact with %1."))
                          .arg(qs(host->general.name));
    drop.lines << marchLines(board, force, route);
    for (QString &line : drop.lines)
        line = byLand(line, *board.scenario);
    return drop;
}

/// The events that are still to come there.
QStringList datesAt(const Board &board, LocationId place)
{
    const Scenario &scenario = *board.scenario;
    QStringList lines;
    for (int i = 0; i < countOf(scenario.events); ++i) {
        const EventCard &event = scenario.events[i];
        if (!event.date || event.place != place || board.happened[i]
            || event.monthsIn(scenario.calendar).most < board.month)
            continue;
        lines << Text::tr("%1: %2.").arg(eventTitle(event), eventDateText(scenario, event));
        if (event.army)
            lines.last() += ' '
                            + (event.side == Side::Own ? Text::tr("It brings you %1 men.")
                                                       : Text::tr("It brings the enemy %1 men."))
                                  .arg(number(menIn(event.army->regiments)));
    }
    return lines;
}

} // namespace

QString searchOdds(const Board &board, LocationId stack, const SearchChances &chances)
{
    const QString name = stackName(board, stack);
    const QString odds = chances.host == 0
                             ? Text::tr("Clears %1.").arg(name)
                             : Text::tr("Searches %1: %2 to find a host.").arg(name, percent(chances.host));
    return chances.screenedOff > 0
               ? odds + ' '
                     + Text::tr("The scouts are driven off first %1 of the time.").arg(percent(chances.screenedOff))
               : odds;
}

QString forceName(const Board &board, const Force &force)
{
    if (force.isArmy())
        return Text::tr("%1's army").arg(qs(force.general.name));
    return byLand(Text::tr("Scouts at %1").arg(placeMark(*board.scenario, force.location)), *board.scenario);
}

QStringList describePlace(const Board &board, LocationId place, const HostOnField &onField)
{
    const Terrain terrain = board.map()[place].terrain;
    QStringList lines{placeHeading(*board.scenario, place) + ", " + term(terrain)};
    if (const CentreId id = board.centreAt(place)) {
        const Centre &centre = board.centre(id);
        const QString garrison = number(garrisonOf(board, id));
        const bool known = centre.owner == Owner::Player || !board.scenario->has(Chapter::Sieges);
        lines << Text::tr("%1, %2. Loyalty %3, garrison %4, worth %5.")
                     .arg(capitalised(term(board.site(id).kind)), term(centre.owner), signedNumber(centre.balance),
                          known ? garrison : Text::tr("said to be %1").arg(garrison),
                          counted("points", board.pointsFor(id)));
        if (board.site(id).port)
            lines << (board.isFedBySea(id) ? Text::tr("It is fed by sea, and cannot be starved.")
                                           : Text::tr("It is a port, but has no help from the sea."));
        if (board.site(id).objective)
            lines << (board.scenario->seeksObjectives() ? Text::tr("It is one of your objectives.")
                                                        : Text::tr("It is one of his objectives."));
        if (centre.guarded)
            lines << Text::tr("He has left men there besides, and you do not know how many.");
        if (board.siegeOf(id) && board.isFedBySea(id))
            lines << Text::tr("Under siege. The walls are %1.").arg(term(breachOf(board, *board.siegeOf(id))));
        else if (const Siege *siege = board.siegeWorksAt(place))
            lines << Text::tr("Under siege. The walls are %1, and there are victuals for %2.")
                         .arg(term(breachOf(board, *siege)), counted("weeks", siege->victuals));
        else if (board.siegeOf(id))
            lines << Text::tr("Under siege, with %1 to go.").arg(counted("months", monthsToYield(board, id)));
    }
    lines << datesAt(board, place);
    if (std::ranges::count(board.eaten, place) > 0)
        lines << Text::tr("The country is eaten, and feeds only %1 men until the harvest.")
                     .arg(number(forageAt(board, place)));
    if (const Stack *stack = board.stackAt(place))
        lines << stackLines(board, *stack);
    if (std::ranges::count(board.feints, place, &Stack::location) > 0)
        lines << Text::tr("A feint of yours: the enemy thinks that your army may be here.");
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
        lines << Text::tr("The host of %1 (ability %2).").arg(qs(host->general.name), number(host->general.ability))
              << strengthText(board, *host, onField) << upkeepLines(board, *host);
        if (!board.scenario->general)
            lines << Text::tr("Reports of him scatter round %1 men, his strength on paper.").arg(number(host->datum));
        if (isBadlyHurt(board, *host))
            lines << Text::tr("He is badly hurt, and will not fight until he has recruited.");
        if (host->marchingOn)
            lines << (board.amendments().hisMindIsSealed ? Text::tr("Prisoners say that he is making for %1.")
                                                         : Text::tr("His objective is %1."))
                         .arg(qs(board.site(host->marchingOn).name));
    }
    return lines;
}

std::vector<Option> searchesAt(const Prompt &prompt, LocationId stack)
{
    std::vector<Option> searches;
    if (prompt.kind == PromptKind::CentreSearch || prompt.kind == PromptKind::Screen)
        std::ranges::copy_if(prompt.options, std::back_inserter(searches), [&](const Option &option) {
            return option.verb == Verb::Search && option.place == stack;
        });
    return searches;
}

QStringList searchLines(const Board &board, const Option &search)
{
    const Force *scouts = board.force(search.force);
    const SearchChances chances =
        scouts ? chancesOf(board, *scouts, scouts->location, search.place)
               : chancesOf(board, searcherFor(board.site(option::centreSearch.of(search)).kind), search.place);
    return {scouts ? Text::tr("Your scouts") : qs(board.site(option::centreSearch.of(search)).name),
            searchOdds(board, search.place, chances)};
}

Drop dropOf(const Board &board, const Prompt &prompt, ForceId forceId, LocationId place, Reaching reaching)
{
    const Force *force = board.force(forceId);
    const Option direct{force ? Verb::March : Verb::Place, forceId, place};
    if (!force || prompt.kind != PromptKind::Orders) {
        if (!prompt.offers(direct))
            return {{}, {}, {Text::tr("Choose one of the lit places.")}};
        return {direct,
                force ? std::vector{force->location, place} : std::vector<LocationId>(),
                {placeHeading(*board.scenario, place)}};
    }
    const std::vector<Route> routes = routesFor(board, *force);
    if (const auto route = std::ranges::find(routes, place, &Route::destination); route != routes.end())
        return along(board, *force, *route, direct);
    if (!force->isArmy() && board.markersAt(place) > 0) {
        if (board.map().link(force->location, place) && prompt.offers({Verb::Search, forceId}))
            return along(board, *force, {}, {Verb::Search, forceId});
        if (const Route *route = approachTo(board, routes, place))
            return along(board, *force, *route, {Verb::March, forceId, route->destination()});
        reaching = Reaching::AsFarAsItCan;
    }
    const Hindrance hindrance = hindranceTo(board, *force, place);
    const bool goesPartWay = reaching == Reaching::AsFarAsItCan && hindrance != Hindrance::Water;
    const Route *route = goesPartWay ? routeToward(board, *force, routes, place) : nullptr;
    Drop drop = route ? along(board, *force, *route, {Verb::March, forceId, route->destination()}) : Drop();
    drop.lines = QStringList{term(hindrance)} + drop.lines + forcedMarchLines(board, *force, place);
    drop.fallsShort = route != nullptr;
    return drop;
}

} // namespace scoutmaster
