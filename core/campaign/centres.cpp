#include "core/campaign/centres.h"

#include "core/base/arithmetic.h"
#include "core/base/umpire/exactodds.h"
#include "core/campaign/forces.h"
#include "core/campaign/hosts.h"
#include "core/campaign/saidlist.h"

#include <algorithm>

namespace scoutmaster {
std::vector<ForceId> shelteringIn(const Board &board, CentreId id)
{
    std::vector<ForceId> armies;
    for (const Force &force : board.forces)
        if (force.sheltering && force.location == board.site(id).location)
            armies.push_back(force.id);
    return armies;
}

CentreId centreWithinReach(const Board &board, LocationId place)
{
    if (const CentreId here = board.centreAt(place))
        return here;
    const std::vector<int> steps = stepsFrom(board.map(), {place}, board.rules->value(TableId::Control, "reach"));
    CentreId nearest;
    int fewest = unreachable;
    for (const CentreId id : board.centreIds()) {
        if (const int away = steps[board.site(id).location.index()]; away < fewest) {
            fewest = away;
            nearest = id;
        }
    }
    return nearest;
}

void winControl(Board &board, Umpire &umpire, Side side, LocationId place, int points, ControlCause cause)
{
    const CentreId id = centreWithinReach(board, place);
    if (!id || points == 0)
        return;
    Centre &centre = board.centre(id);
    if (cause != ControlCause::Battle && cause != ControlCause::News && cause != ControlCause::Sack
        && cause != ControlCause::Event) {
        points = std::clamp(board.rules->value(TableId::Control, "monthly_limit") - centre.gained[side], 0, points);
        centre.gained[side] += points;
    }
    const int before = centre.balance;
    shiftBalance(board, id, signFor(side) * points);
    umpire.say(centre.balance == before ? said::controlCapped
               : side == Side::Own      ? said::controlWon
                                        : said::controlLost,
               {.place = board.site(id).location, .points = points, .cause = cause, .balance = centre.balance});
}

void shiftBalance(Board &board, CentreId id, int points)
{
    const int limit = board.rules->value(TableId::Control, "balance_limit");
    board.centre(id).balance = std::clamp(board.centre(id).balance + points, -limit, limit);
}

int menOfThePlace(const Board &board, CentreId id)
{
    return std::max(0, board.centre(id).occupiers.value_or(board.site(id).garrison) + board.centre(id).garrisonChange);
}

int garrisonOf(const Board &board, CentreId id)
{
    int men = menOfThePlace(board, id) + menIn(board.centre(id).garrison);
    for (const ForceId army : shelteringIn(board, id))
        men += board.force(army)->men();
    return men;
}

bool isHeldDown(const Board &board, CentreId id)
{
    // An invader wins no garrison by good will.
    if (board.scenario->isInvasion() && board.centre(id).owner == Owner::Enemy)
        return true;
    return board.centre(id).occupiers || menIn(board.centre(id).garrison) > 0 || !shelteringIn(board, id).empty();
}

bool mayShelter(const Board &board, const Force &army)
{
    return army.isFieldArmy() && board.heldBy(Owner::Player, army.location)
           && board.site(board.centreAt(army.location)).kind != CentreKind::Town;
}

int menBefore(const Board &board, Side side, CentreId id)
{
    return armyAt(board, side, board.site(id).location).men();
}

bool mayInvest(const Board &board, Side side, CentreId id)
{
    const LocationId place = board.site(id).location;
    const bool inContact = board.hostAt(place) && board.fieldArmyAt(place);
    return board.centre(id).owner != ownerFor(side) && !inContact && menBefore(board, side, id) > garrisonOf(board, id);
}

int siegeLength(const Board &board, CentreId id)
{
    return (*board.rules)[TableId::Centres].cell(nameOf(board.site(id).kind), "siege_months");
}

int assaultRung(const Board &board, int attackers, CentreId id)
{
    const int walls = (*board.rules)[TableId::Centres].cell(nameOf(board.site(id).kind), "walls");
    return ladderRung(attackers, std::int64_t{garrisonOf(board, id)} * walls);
}

bool rollAssault(const Rules &rules, Umpire &umpire, Side side, int rung)
{
    Roll roll = umpire.roll("assault", rollerFor(side), {2, 6});
    roll.modifiers.add("odds", rung);
    return umpire.atOrOver(roll, rules.value(TableId::Assault, "carried_at"), &rules[TableId::Assault], "carried_at");
}

double assaultChance(const Board &board, int attackers, CentreId id)
{
    const int rung = assaultRung(board, attackers, id);
    return chanceOf(exactOdds([&](Umpire &umpire) { return rollAssault(*board.rules, umpire, Side::Own, rung); }), 1);
}

void besiege(Board &board, Umpire &umpire, Side side, CentreId id)
{
    Centre &centre = board.centre(id);
    if (centre.besieger == side)
        return;
    centre.besieger = side;
    centre.siegeMonths = 0;
    const LocationId place = board.site(id).location;
    umpire.say(said::siegeBegins,
               {.general = armyAt(board, side, place).general(), .place = place, .months = siegeLength(board, id)});
}

void liftSiege(Board &board, Umpire &umpire, CentreId id)
{
    board.centre(id).besieger.reset();
    board.centre(id).siegeMonths = 0;
    umpire.say(said::siegeLifted, {.place = board.site(id).location});
}

void assault(Board &board, Umpire &umpire, Side side, CentreId id)
{
    const Rules &rules = *board.rules;
    const LocationId place = board.site(id).location;
    const int attackers = menBefore(board, side, id);
    const bool carried = rollAssault(rules, umpire, side, assaultRung(board, attackers, id));
    const int percent = rules.value(TableId::Assault, carried ? "carried_percent" : "repulsed_percent");
    umpire.say(carried ? said::assaultCarried : said::assaultRepulsed,
               {.general = armyAt(board, side, place).general(), .place = place, .men = percentOf(attackers, percent)});
    board.centre(id).assaulted = true;
    if (carried)
        capture(board, umpire, side, id);
    else
        besiege(board, umpire, side, id);

    loseShare(board, umpire, armyAt(board, side, place), 100 * percent, Fate::Assault);
}

void loseGarrison(Board &board, CentreId id, Fate fate)
{
    Centre &centre = board.centre(id);
    board.ledger.enter(fate, -menIn(centre.garrison));
    for (Regiment &regiment : centre.garrison)
        regiment.lost += std::exchange(regiment.men, 0);
    if (!centre.garrison.empty())
        merge(board.disbanded, std::exchange(centre.garrison, {}));
    centre.occupiers.reset();
    centre.garrisonChange = 0;
}

void capture(Board &board, Umpire &umpire, Side side, CentreId id)
{
    Centre &centre = board.centre(id);
    centre.owner = ownerFor(side);
    loseGarrison(board, id, Fate::Surrender);
    // To take a place in a hostile country is not to win its people.
    if (side == Side::Enemy || !board.scenario->isInvasion())
        centre.balance = signFor(side) * board.rules->value(TableId::Control, "declares_at");
    centre.besieger.reset();
    centre.siegeMonths = 0;
    const LocationId place = board.site(id).location;
    umpire.say(side == Side::Own ? said::centreTaken : said::centreLost, {.place = place});
    for (const ForceId army : shelteringIn(board, id))
        surrender(board, umpire, board.force(army));
}

void swayCountry(Board &board, Umpire &umpire, Side side, LocationId from, int reach, int points, ControlCause cause)
{
    const std::vector<int> steps = stepsFrom(board.map(), {from}, reach);
    const CentreId witness = cause == ControlCause::News ? centreWithinReach(board, from) : CentreId();
    for (const CentreId id : board.centreIds())
        if (const CentreSite &site = board.site(id);
            mayDeclare(site) && steps[site.location.index()] != unreachable && id != witness)
            winControl(board, umpire, side, site.location, points, cause);
}

} // namespace scoutmaster
