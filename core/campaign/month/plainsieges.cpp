// Without the chapter of sieges, a siege is a count of months.

#include "core/campaign/agenda/step.h"
#include "core/campaign/centres.h"
#include "core/campaign/column.h"
#include "core/campaign/saidlist.h"

namespace scoutmaster {

namespace {

void pressSiege(Board &board, Umpire &umpire, CentreId id)
{
    Centre &centre = board.centre(id);
    const Side side = *centre.besieger;
    const LocationId place = board.site(id).location;
    if (centre.owner == ownerFor(side) || menBefore(board, side, id) <= garrisonOf(board, id)) {
        liftSiege(board, umpire, id);
    } else if (!mayInvest(board, side, id) || centre.assaulted) {
        umpire.say(said::siegeStalls, {.place = place});
    } else if (++centre.siegeMonths >= siegeLength(board, id)) {
        capture(board, umpire, side, id);
    } else {
        umpire.say(said::siegeContinues, {.place = place, .months = siegeLength(board, id) - centre.siegeMonths});
    }
}

} // namespace

void sitDown(const Step &step)
{
    Board &board = step.board;
    const CentreId id = step.task.centre;
    const Side side = step.task.side;
    if (!id || !mayInvest(board, side, id))
        return;
    step.afterSiege(side, id);
    const Host *host = armyAt(board, side, board.site(id).location).host;
    const bool assaults =
        host && !board.centre(id).assaulted
        && assaultRung(board, host->estimate(), id) >= step.rules.value(TableId::Assault, "host_assaults_at")
                                                           - (host->character.temper == Temper::Bold ? 1 : 0);
    (assaults ? assault : besiege)(board, step.umpire, side, id);
}

void sieges(const Step &step)
{
    step.board.phase = Phase::MonthEnd;
    for (const CentreId id : step.board.centreIds()) {
        const std::optional<Side> besieger = step.board.centre(id).besieger;
        if (!besieger)
            continue;
        if (step.board.centre(id).owner != ownerFor(*besieger))
            step.afterSiege(*besieger, id);
        pressSiege(step.board, step.umpire, id);
    }
}

} // namespace scoutmaster
