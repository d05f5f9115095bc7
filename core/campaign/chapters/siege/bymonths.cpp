#include "core/campaign/chapters/siege/bymonths.h"
#include "core/base/umpire/exactodds.h"
#include "core/campaign/agenda/step.h"
#include "core/campaign/centres.h"
#include "core/campaign/chapters/siege/saidlist.h"
#include "core/campaign/chapters/siege/siege.h"
#include "core/campaign/saidlist.h"
#include "core/campaign/strength.h"

namespace scoutmaster {

namespace {

bool rollAssault(const Rules &rules, Umpire &umpire, Side side, const Modifiers &modifiers)
{
    const Roll roll = umpire.roll("assault", rollerFor(side), {2, 6}, modifiers);
    return umpire.atOrOver(roll, rules.value(TableId::Assault, "carried_at"), &rules[TableId::Assault], "carried_at");
}

void besiege(Board &board, Umpire &umpire, const Column &army, CentreId id)
{
    if (board.siegeOf(id))
        return;
    board.sieges.push_back(
        {.centre = id, .besieger = army.side, .began = board.month, .month = board.month, .byWeeks = false});
    umpire.say(said::siegeBegins, {.general = army.general, .place = army.location, .months = siegeLength(board, id)});
    if (board.isFedBySea(id))
        umpire.say(said::fedBySea, {.place = army.location});
}

void pressSiege(Board &board, Umpire &umpire, Siege &siege)
{
    const CentreId id = siege.centre;
    const LocationId place = board.site(id).location;
    if (menBefore(board, siege.besieger, id) <= garrisonOf(board, id))
        raiseSiege(board, umpire, siege);
    else if (!mayInvest(board, siege.besieger, id) || board.centre(id).assaulted)
        umpire.say(said::siegeStalls, {.place = place});
    else if (board.isFedBySea(id))
        umpire.say(said::fedBySea, {.place = place});
    else if (++siege.monthsPressed >= siegeLength(board, id))
        capture(board, umpire, siege.besieger, id, SiegeEnd::Starved);
    else
        umpire.say(said::siegeContinues, {.place = place, .months = monthsToYield(board, id)});
}

} // namespace

int siegeLength(const Board &board, CentreId id)
{
    return (*board.rules)[TableId::Centres].cell(nameOf(board.site(id).kind), "siege_months");
}

Modifiers assaultModifiers(const Board &board, int attackers, CentreId id)
{
    Modifiers modifiers;
    modifiers.add("odds", rungAgainstWalls(board, attackers, id, garrisonOf(board, id)));
    addUnbreachedWalls(modifiers, board, id, garrisonOf(board, id), TableId::Assault);
    return modifiers;
}

double assaultChance(const Board &board, int attackers, CentreId id)
{
    const Modifiers modifiers = assaultModifiers(board, attackers, id);
    return chanceOf(exactOdds([&](Umpire &umpire) { return rollAssault(*board.rules, umpire, Side::Own, modifiers); }),
                    1);
}

int monthsToYield(const Board &board, CentreId id)
{
    const Siege *siege = board.siegeOf(id);
    return siegeLength(board, id) - (siege ? siege->monthsPressed : 0);
}

bool mayAssault(const Board &board, const Column &column)
{
    const CentreId id = centreBefore(board, column);
    return id && !board.centre(id).assaulted;
}

void assault(const Step &step, Column &column)
{
    Board &board = step.board;
    const CentreId id = board.centreAt(column.location);
    const bool carried = rollAssault(step.rules, step.umpire, column.side, assaultModifiers(board, column.men(), id));
    const int percent = step.rules.value(TableId::Assault, carried ? "carried_percent" : "repulsed_percent");
    const int men = percentOf(column.men(), percent);
    step.umpire.say(carried ? said::assaultCarried : said::assaultRepulsed,
                    {.general = column.general, .place = column.location, .men = men});
    column.halted = true;
    board.centre(id).assaulted = true;
    step.afterSiege(column.side, id);
    // An army that sheltered within is struck off, which moves the others in their list.
    const Side side = column.side;
    if (carried)
        capture(board, step.umpire, side, id, SiegeEnd::Stormed);
    else
        besiege(board, step.umpire, column, id);
    loseInAction(board, step.umpire, *board.armyAt(side, board.site(id).location), men, Fate::Assault);
}

void sitDown(const Step &step)
{
    const CentreId id = step.task.centre;
    if (!id || !mayInvest(step.board, step.task.side, id))
        return;
    step.afterSiege(step.task.side, id);
    besiege(step.board, step.umpire, *step.board.armyAt(step.task.side, step.board.site(id).location), id);
}

void sieges(const Step &step)
{
    step.board.phase = Phase::MonthEnd;
    for (const CentreId id : step.board.centreIds()) {
        if (Siege *siege = step.board.siegeOf(id); siege && !isRivals(step.board, *siege)) {
            step.afterSiege(siege->besieger, id);
            pressSiege(step.board, step.umpire, *siege);
        }
    }
}

} // namespace scoutmaster
