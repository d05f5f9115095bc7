#include "core/campaign/chapters/winter/quarters.h"

#include "core/campaign/chapters/war/supply.h"
#include "core/campaign/chapters/winter/saidlist.h"
#include "core/campaign/forces.h"
#include "core/campaign/hosts.h"
#include "core/campaign/month/waiting.h"
#include "core/campaign/rival.h"
#include "core/campaign/saidlist.h"

namespace scoutmaster {

namespace {

bool isSpring(const Board &board)
{
    return board.month > 0 && board.calendarMonth() == Month::March;
}

/// Few in the depth of winter, and many in spring.
int markersInSeason(const Board &board, int usual)
{
    if (isSpring(board))
        return percentOf(usual, board.rules->value(TableId::Winter, "spring_markers"));
    return isSeasonForQuarters(board) && board.calendarMonth() != Month::November
               ? percentOf(usual, board.rules->value(TableId::Winter, "winter_markers"))
               : usual;
}

} // namespace

bool isSeasonForQuarters(const Board &board)
{
    const Month month = board.calendarMonth();
    return board.scenario->has(Chapter::War) && isWinter(month) && month != Month::March
           && (month != Month::November || board.monthsLeft() > 1);
}

bool isOpenForQuarters(const Board &board, Side side, LocationId place)
{
    return board.heldBy(ownerFor(side), place) && !board.siegeOf(board.centreAt(place))
           && !board.armyAt(opposite(side), place);
}

bool mayWinter(const Board &board, const Column &army)
{
    return isSeasonForQuarters(board) && army.isFieldArmy() && isOpenForQuarters(board, army.side, army.location)
           && !(army.wintering && board.waiting);
}

void takeQuarters(const Step &step, Column &army)
{
    if (!std::exchange(army.wintering, true))
        step.umpire.say(said::takesQuarters, {.general = army.general, .place = army.location});
    army.halted = true;
    if (army.side == Side::Own)
        beginWaiting(step.board);
}

void endLapsedQuarters(Board &board, Umpire & /*umpire*/)
{
    const auto lookTo = [&](Column &army) {
        army.wintering = army.wintering && board.heldBy(ownerFor(army.side), army.location);
    };
    std::ranges::for_each(board.forces, lookTo);
    std::ranges::for_each(board.hosts, lookTo);
}

void amendForWinter(Amendments &rules)
{
    rules.markersDue = markersInSeason;
}

void wintering(const Step &step)
{
    for (Force &army : step.board.forces) {
        army.wintering = army.wintering && isOpenForQuarters(step.board, Side::Own, army.location);
        if (const int men =
                army.wintering
                    ? fillRanks(step.board, army,
                                percentOf(gapsIn(army), step.rules.value(TableId::Winter, "quarters_recruits")))
                    : 0)
            step.umpire.tell(Side::Own, said::recruits, {.place = army.location, .men = men, .general = army.general});
    }
}

void beatUpQuarters(const Step &step)
{
    Board &board = step.board;
    Host *host = board.host(step.task.host);
    Column *found = host && host->contact ? board.armyAt(opposite(step.task.side), host->location) : nullptr;
    if (!found || !found->wintering)
        return;
    const Roll roll = step.umpire.roll("stragglers", rollerFor(found->side));
    const int percent = std::min(90, roll.total() * step.rules.value(TableId::Winter, "beaten_up"));
    step.umpire.explain(roll, "fall_out", {{"percent", percent}}, &step.rules[TableId::Winter], "beaten_up");
    step.umpire.say(said::quartersBeatenUp, {.general = board.armyAt(step.task.side, host->location)->general,
                                             .other = found->general,
                                             .place = host->location,
                                             .men = shareOf(*found, 100 * percent)});
    host->wintering = false;
    board.fieldArmyAt(host->location)->wintering = false;
    host->contact->range = Range::Close;
    host->contact->surprised = found->side;
    withItsGeneral(board, *found, [&](Column &caught) {
        caught.wintering = false;
        if (board.rival)
            step.umpire.say(said::quartersBeatenUp, {.general = board.hostAt(caught.location)->general,
                                                     .other = caught.general,
                                                     .place = caught.location,
                                                     .men = shareOf(caught, 100 * percent)});
        loseShare(board, step.umpire, caught, 100 * percent, Fate::Straggling);
    });
}

void spring(const Step &step)
{
    Board &board = step.board;
    if (!isSpring(board))
        return;
    step.umpire.say(said::spring);
    for (Column *army : board.armies()) {
        if (isRivals(board, *army))
            continue;
        army->wasted = 0;
        const int due = percentOf(establishmentOf(*army), step.rules.value(TableId::Winter, "spring_draft"));
        if (const int men = supplyOf(board, *army).isSupplied() ? takeDraft(board, *army, due) : 0)
            step.umpire.say(said::springDraft, {.general = army->general, .men = men});
        army->wintering = false;
    }
    for (Host &host : board.hosts) {
        host.wintering = false;
        if (host.destroyed || host.contact || reportsIn(host.batches) == 1)
            continue;
        fadeReports(board, host, 1);
        step.umpire.tell(Side::Own, said::reportsStale, {.general = host.general, .reports = 1});
    }
}

} // namespace scoutmaster
