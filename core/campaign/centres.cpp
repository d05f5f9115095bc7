#include "core/campaign/centres.h"

#include "core/base/arithmetic.h"
#include "core/campaign/forces.h"
#include "core/campaign/rival.h"
#include "core/campaign/saidlist.h"
#include "core/campaign/strength.h"
#include "core/map/routes.h"

#include <algorithm>

namespace scoutmaster {
namespace {

bool sheltersIn(const Board &board, const Host &host, CentreId id)
{
    return host.sheltering && !host.destroyed && host.location == board.site(id).location;
}

bool hasSoldiersIn(const Board &board, CentreId id)
{
    return board.centre(id).occupiers || menIn(board.centre(id).garrison) > 0 || !shelteringIn(board, id).empty()
           || board.centre(id).guarded
           || std::ranges::any_of(board.hosts, [&](const Host &host) { return sheltersIn(board, host, id); });
}

} // namespace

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

int menOfAGuard(const Board &board, CentreId id)
{
    return std::max(menInSquadron, board.rules->value(TableId::Garrisons, nameOf(board.site(id).kind)));
}

int garrisonOf(const Board &board, CentreId id)
{
    int men = menOfThePlace(board, id) + menIn(board.centre(id).garrison);
    for (const ForceId army : shelteringIn(board, id))
        men += board.force(army)->men();
    // Another general's men are taken to be what such a place needs, and his army to be as it is reported.
    if (board.centre(id).guarded)
        men += menOfAGuard(board, id);
    for (const Host &host : board.hosts)
        men += sheltersIn(board, host, id) ? host.men() : 0;
    return men;
}

int trueGarrison(const Board &board, CentreId id)
{
    // The place's own men may have changed since he was last shown them.
    return isRivals(board, id)
               ? garrisonOf(*board.rival, id) - menOfThePlace(*board.rival, id) + menOfThePlace(board, id)
               : garrisonOf(board, id);
}

bool isHeldDown(const Board &board, CentreId id)
{
    return (board.centre(id).owner == Owner::Enemy && !board.amendments().goodWillWinsHisCentres)
           || hasSoldiersIn(board, id);
}

bool mayTurnTo(const Board &board, Side side, CentreId id)
{
    const LocationId place = board.site(id).location;
    return board.centre(id).owner != ownerFor(side) && !hasSoldiersIn(board, id)
           && !(side == Side::Own ? board.mayHoldHost(place) : board.fieldArmyAt(place) != nullptr);
}

void declareFor(Board &board, Umpire &umpire, Side side, CentreId id)
{
    board.centre(id).owner = ownerFor(side);
    umpire.say(side == Side::Own ? said::declaresOwn : said::declaresEnemy, {.place = board.site(id).location});
}

void turnCoat(Board &board, Umpire &umpire, Side side, CentreId id)
{
    board.centre(id).balance = signFor(side) * board.rules->value(TableId::Control, "declares_at");
    declareFor(board, umpire, side, id);
}

int menBefore(const Board &board, Side side, CentreId id)
{
    const Column *army = board.armyAt(side, board.site(id).location);
    return army ? army->men() : 0;
}

bool mayInvest(const Board &board, Side side, CentreId id)
{
    const LocationId place = board.site(id).location;
    const bool inContact = board.hostAt(place) && board.fieldArmyAt(place);
    return board.centre(id).owner != ownerFor(side) && !inContact && menBefore(board, side, id) > garrisonOf(board, id);
}

void endSiege(const Board &board, Siege &siege, SiegeEnd how)
{
    siege.end = how;
    siege.month = board.month;
    siege.carriesOn = false;
}

void raiseSiege(const Board &board, Umpire &umpire, Siege &siege)
{
    endSiege(board, siege, SiegeEnd::Raised);
    umpire.say(said::siegeLifted, {.place = board.site(siege.centre).location});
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

void capture(Board &board, Umpire &umpire, Side side, CentreId id, SiegeEnd how)
{
    const bool wasRivals = isRivals(board, id);
    Centre &centre = board.centre(id);
    centre.owner = ownerFor(side);
    loseGarrison(board, id, Fate::Surrender);
    if (side == Side::Enemy || board.amendments().conquestWinsGoodWill)
        centre.balance = signFor(side) * board.rules->value(TableId::Control, "declares_at");
    if (Siege *siege = board.siegeOf(id))
        endSiege(board, *siege, how);
    const LocationId place = board.site(id).location;
    umpire.say(side == Side::Own ? said::centreTaken : said::centreLost, {.place = place});
    const auto giveUp = [&] {
        for (const ForceId army : shelteringIn(board, id))
            surrender(board, umpire, *board.force(army));
    };
    if (wasRivals)
        onHisSide(board, [&] {
            loseGarrison(board, id, Fate::Surrender);
            giveUp();
        });
    else
        giveUp();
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
