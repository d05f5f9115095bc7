#include "ui/views/map/wartips.h"
#include "core/campaign/chapters/war/muster.h"
#include "core/campaign/chapters/war/orders.h"
#include "core/campaign/chapters/war/supply.h"
#include "core/campaign/hosts.h"
#include "core/campaign/marching.h"
#include "ui/common/text/landnames.h"
#include "ui/common/text/wording.h"

#include <QLocale>

namespace scoutmaster {

namespace {

QString feedingText(const Board &board, const Supply &supply)
{
    const auto name = [&](LocationId place) { return placeMark(*board.scenario, place); };
    if (supply.feeding == Feeding::Supplied && !supply.line.empty())
        return byLand(Text::tr("Supplied from %1.").arg(name(supply.line.back())), *board.scenario);
    const QString feeding = capitalised(term(supply.feeding));
    if (supply.isSupplied())
        return feeding + '.';
    return supply.cutAt
               ? byLand(Text::tr("%1: the line is cut at %2.").arg(feeding, name(supply.cutAt)), *board.scenario)
               : Text::tr("%1: no friendly centre is in reach.").arg(feeding);
}

std::optional<Route> forcedRouteTo(const Board &board, const Force &army, LocationId place)
{
    if (!mayOrder(board, army, Verb::ForcedMarch))
        return std::nullopt;
    const std::vector<Route> routes = routesFor(board, withForcedPoints(*board.rules, army));
    const auto route = std::ranges::find(routes, place, &Route::destination);
    return route == routes.end() ? std::nullopt : std::optional(*route);
}

} // namespace

QString aboutSoManyMen(const Odds &men)
{
    return Text::tr("about %1 men").arg(number(10 * qRound(meanOf(men) / 10)));
}

QString supplyText(const Board &board, const Column &army, LocationId place)
{
    const Supply supply = supplyOf(board, army, place);
    if (supply.wastage == 0)
        return feedingText(board, supply);
    return feedingText(board, supply) + ' '
           + Text::tr("A month costs %1.").arg(aboutSoManyMen(wastageOdds(*board.rules, army, supply)));
}

QStringList upkeepLines(const Board &board, const Column &army)
{
    if (!board.scenario->has(Chapter::War) || !army.isArmy())
        return {};
    const Host *host = army.asHost();
    // Another general's supply and muster are his own secret.
    if (host && (host->hiding || board.scenario->general))
        return {};
    QStringList lines{supplyText(board, army)};
    int hurt = host ? host->hurt : 0;
    for (const Regiment &regiment : army.regiments)
        hurt += regiment.hurt;
    if (army.wintering)
        lines << Text::tr("It is wintering here.");
    if (supplyOf(board, army).raiders > 0)
        lines << Text::tr("Raiders prey on the line.");
    if (hurt > 0)
        lines << Text::tr("%1 hurt have still to rejoin.").arg(number(hurt));
    if (army.wasted > 0)
        lines
            << Text::tr("%1 sick cannot be replaced until it has rested a month in quarters.").arg(number(army.wasted));
    if (host) {
        const Odds draft = draftOdds(board, *host);
        lines << (meanOf(draft) > 0 ? Text::tr("A draft of %1 is due at the month's end.").arg(aboutSoManyMen(draft))
                                    : Text::tr("No draft is due."));
    }
    return lines;
}

QStringList aweWarnings(const Board &board)
{
    if (board.scenario->general)
        return {};
    QStringList lines;
    for (const Host &host : board.hosts) {
        QStringList towns;
        for (const CentreId id : overawedBy(board, host))
            if (board.scenario->isInvasion() || board.centre(id).owner != Owner::Enemy)
                towns << qs(board.site(id).name);
        if (towns.isEmpty() || (host.pressed && !host.contact))
            continue;
        lines
            << (host.pressed
                    ? Text::tr("If you draw off from %1 this month, you lose up to %2 of loyalty in %3.")
                    : Text::tr(
                          "Unless an army (not scouts) skirmishes with %1 or closes on him this month, you lose up to %2 of loyalty in each town near him: at present %3."))
                   .arg(qs(host.general.name), counted("points", board.rules->value(TableId::Muster, "awe")),
                        QLocale().createSeparatedList(towns));
    }
    return lines;
}

QString fateText(const Board &board, const Host &host)
{
    return host.joined ? Text::tr("%1 has joined %2.")
                             .arg(qs(host.general.name), qs(board.hosts[host.joined.index()].general.name))
                       : Text::tr("%1: destroyed.").arg(qs(host.general.name));
}

QStringList marchLines(const Board &board, const Force &army, const Route &route)
{
    if (!board.scenario->has(Chapter::War) || !army.isArmy() || route.steps.empty())
        return {};
    QStringList lines{supplyText(board, army, route.destination())};
    const Host *host = board.hostAt(route.destination());
    if (!host || host->contact || isBadlyHurt(board, *host))
        return lines;
    if (mayFallOn(board, army, route.cost))
        lines << Text::tr("You will have the points to fall on him.");
    else if (mayOrder(board, army, Verb::ForcedMarch)
             && mayFallOn(board, withForcedPoints(*board.rules, army), route.cost))
        lines << Text::tr("To fall on him, order a forced march first.");
    return lines;
}

QStringList forcedMarchLines(const Board &board, const Force &army, LocationId place)
{
    if (!forcedRouteTo(board, army, place))
        return {};
    return {Text::tr("A forced march would reach it, and cost %1.").arg(aboutSoManyMen(forcedMarchOdds(board, army)))};
}

QString monthHeading(const Board &board)
{
    const QString month = monthName(*board.scenario, board.month);
    return board.scenario->has(Chapter::War) ? month + ", " + term(board.weather) : month;
}

QString marchHeading(const Board &board)
{
    const int marches = board.scenario->calendar.marches;
    return marches == 1 || board.phase == Phase::MonthEnd
               ? QString()
               : Text::tr("%1 march of %2").arg(term(static_cast<Ordinal>(board.march)), number(marches));
}

QStringList weatherEffects(const Board &board)
{
    QStringList lines;
    if (const int points = board.weatherEffect("off_road"))
        lines << Text::tr("An army that leaves the roads loses %1.").arg(counted("points", points));
    if (board.weatherEffect("floods") != 0)
        lines << Text::tr("Rivers can be crossed only by bridges.");
    if (const int harder = board.weatherEffect("screen_test"))
        lines << Text::tr("The screen test is harder by %1.").arg(number(harder));
    if (const int more = board.weatherEffect("wastage"))
        lines << Text::tr("Wastage in the field is %1% more.").arg(number(more));
    return lines;
}

QString scoreLine(const Board &board)
{
    return (board.scenario->objectives() == 0   ? Text::tr("Victory points: %1, of %2 needed.")
            : !board.scenario->general          ? Text::tr("Objectives held: %1 of %2.")
            : board.scenario->seeksObjectives() ? Text::tr("Objectives held: %1, of %2 needed.")
                                                : Text::tr("Objectives kept from him: %1, of %2 needed."))
        .arg(number(board.victoryPoints()), number(board.scenario->victory.pointsToWin));
}

} // namespace scoutmaster
