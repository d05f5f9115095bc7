// A month of several marches. The sides keep the month's order of play in each.
#include "core/campaign/month/turns.h"
#include "core/campaign/month/waiting.h"
#include "core/campaign/rival.h"
#include "core/campaign/saidlist.h"

namespace scoutmaster {

bool mayStandFast(const Board &board, const Column &column)
{
    return column.asForce() && board.marchesLeftInMonth() > 1
           && std::ranges::none_of(
               board.forces, [&](const Force &force) { return board.inContact(force) && !board.isResting(force); });
}

void standFast(const Step &step, Column & /*column*/)
{
    beginWaiting(step.board);
    step.board.waiting->standsFast = true;
    step.umpire.tell(Side::Own, said::standsFast);
}

void marchEnds(const Step &step)
{
    Board &board = step.board;
    if (board.marchesLeftInMonth() == 1) {
        if (board.waiting)
            board.waiting->standsFast = false;
        return;
    }
    board.scoutedEarlier = board.scoutedEarlier && board.march > 0;
    for (Force &force : board.forces) {
        const bool scouted = !force.isArmy() && force.searched;
        board.scoutedEarlier = board.scoutedEarlier || scouted;
        force.marchedEarlier = std::exchange(force.marched, false) || force.marchedEarlier || scouted;
        force.points = 0;
    }
    for (Host &host : board.hosts)
        host.marchedEarlier = host.marchedEarlier || host.marched;
}

void nextMarch(const Step &step)
{
    Board &board = step.board;
    if (board.marchesLeftInMonth() == 1)
        return;
    ++board.march;
    forEachGeneral(board, [&] {
        step.umpire.tell(Side::Own, said::marchBegins,
                         {.march = static_cast<Ordinal>(board.march), .count = board.scenario->calendar.marches});
    });
    step.scheduleForBoth(When::NextMarch);
    step.scheduleForBoth(When::MarchEnds);
    scheduleTurns(step);
}

} // namespace scoutmaster
