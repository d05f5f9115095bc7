// At the month's end, centres lean to a side, and towns declare.
#include "core/campaign/agenda/step.h"
#include "core/campaign/centres.h"
#include "core/campaign/saidlist.h"

namespace scoutmaster {

namespace {

void declare(Board &board, Umpire &umpire, CentreId id)
{
    const Centre &centre = board.centre(id);
    const CentreSite &site = board.site(id);
    const Side leader = centre.balance > 0 ? Side::Own : Side::Enemy;
    if (!mayDeclare(site) || std::abs(centre.balance) < board.rules->value(TableId::Control, "declares_at")
        || centre.owner == ownerFor(leader) || isHeldDown(board, id))
        return;
    declareFor(board, umpire, leader, id);
}

} // namespace

void loyalty(const Step &step)
{
    Board &board = step.board;
    for (const CentreId id : board.centreIds()) {
        const LocationId place = board.site(id).location;
        const bool army = board.fieldArmyAt(place) != nullptr;
        const bool host = board.hostAt(place) != nullptr;
        if (board.centre(id).owner == Owner::Neutral && army != host)
            winControl(board, step.umpire, army ? Side::Own : Side::Enemy, place,
                       step.rules.value(TableId::Control, "occupation"), ControlCause::Occupation);
        const auto stacks = std::ranges::count_if(board.stacksNextTo(place),
                                                  [&](LocationId stack) { // A general's feints frighten no town.
                                                      return board.markersAt(stack) >= 2
                                                             && !(board.rival && board.stackAt(stack)->trailOf);
                                                  });
        winControl(board, step.umpire, Side::Enemy, place,
                   static_cast<int>(stacks) * step.rules.value(TableId::Control, "adjacent_stack"),
                   ControlCause::Stacks);
        declare(board, step.umpire, id);
    }
}

} // namespace scoutmaster
