#include "ui/views/map/fogtips.h"

#include "core/campaign/hiding.h"
#include "ui/common/text/landnames.h"
#include "ui/common/text/wording.h"

namespace scoutmaster {

QString stackName(const Board &board, LocationId stack)
{
    const Stack *there = board.stackAt(stack);
    return Text::tr("%1 (%2)").arg(landName(*board.scenario, stack),
                                   !there || there->isRumour() ? counted("markers", board.markersAt(stack))
                                   : there->raiders
                                       ? Text::tr("raiders")
                                       : Text::tr("%1?").arg(qs(board.host(there->trailOf)->general.name)));
}

QStringList stackLines(const Board &board, const Stack &stack)
{
    if (stack.raiders)
        return {Text::tr("Raiders: %1. There is no host behind them, and a search clears them.")
                    .arg(counted("markers", stack.markers))};
    if (const Host *lost = board.host(stack.trailOf))
        return {Text::tr("The chance is %1 that the host of %2 is here.")
                    .arg(percent(chanceOfHiding(board, stack)), qs(lost->general.name))};
    return {Text::tr("A possible enemy: %1.").arg(counted("markers", stack.markers))};
}

QString lastSeenText(const Board &board, const Host &lost)
{
    return byLand(Text::tr("%1 was last seen at %2, in %3.")
                      .arg(qs(lost.general.name), placeMark(*board.scenario, lost.hiding->lastSeen),
                           monthName(*board.scenario, lost.hiding->month)),
                  *board.scenario);
}

QString whereaboutsText(const Board &board, const Host &lost)
{
    std::vector<Stack> trails;
    std::ranges::copy_if(board.stacks, std::back_inserter(trails),
                         [&](const Stack &stack) { return stack.trailOf == lost.id; });
    std::ranges::stable_sort(trails, std::greater{}, &Stack::share);
    QStringList places;
    for (const Stack &trail : trails)
        places << Text::tr("%1 (%2)").arg(placeMark(*board.scenario, trail.location),
                                          percent(chanceOfHiding(board, trail)));
    const QString last = places.takeLast();
    return byLand(places.isEmpty()
                      ? Text::tr("He can only be at %1.").arg(placeMark(*board.scenario, trails.front().location))
                      : Text::tr("He may be at %1, or at %2.").arg(places.join(Text::tr(", at ")), last),
                  *board.scenario);
}

bool isApproached(const Board &board)
{
    return board.approach && board.approach->goal && !board.ending;
}

int monthOfBlow(const Board &board)
{
    return std::max(board.approach->due, board.month);
}

QString approachText(const Board &board)
{
    return byLand(Text::tr("A host is on its way from %1 toward %2. Unless it is found, it will strike in %3.")
                      .arg(placeMark(*board.scenario, board.approach->entry),
                           placeMark(*board.scenario, board.approach->goal),
                           monthName(*board.scenario, monthOfBlow(board))),
                  *board.scenario);
}

} // namespace scoutmaster
