#include "core/campaign/arriving.h"

#include "core/campaign/forces.h"
#include "core/campaign/hosts.h"
#include "core/campaign/rival.h"
#include "core/campaign/saidlist.h"

namespace scoutmaster {

namespace {

bool isFreeToArrive(const Board &board, Side side, LocationId place)
{
    return board.map().passable(place) && !board.hostAt(place) && !board.stackAt(place)
           && !board.heldBy(ownerFor(opposite(side)), place) && (side == Side::Own || !board.anyForceAt(place))
           && !(board.rival && board.rival->anyForceAt(place));
}

void bringOnAsHost(Board &board, Umpire &umpire, LocationId place, const Reinforcement &army)
{
    const int men = menIn(army.regiments);
    // The roll comes first: the player may be asked for it, and must never be shown a host without reports.
    const Batch batch{1, rollReport(board, umpire, men)};
    Host &host = raiseHost(board, {commission(board, army.general), men, {}, army.regiments, {}, {}}, place, men);
    host.cameByEvent = true;
    addReports(board, host, batch);
    umpire.tell(Side::Own, said::hisArmyComes, {.general = host.general, .men = host.estimate(), .place = place});
}

} // namespace

void tellOfComing(Board &board, Umpire &umpire, const Force &army)
{
    umpire.tell(Side::Own, said::armyComes, {.general = army.general, .men = army.men(), .place = army.location});
    if (!board.rival)
        return;
    onHisSide(board, [&] {
        const Host &host = *hostFor(board, army.id);
        umpire.tell(Side::Own, said::hisArmyComes,
                    {.general = host.general, .men = host.estimate(), .place = host.location});
    });
}

LocationId placeToArrive(const Board &board, Side side, LocationId place, const Reinforcement &army)
{
    const bool isFull = side == Side::Own
                        && (board.ownMen() + menIn(army.regiments) > limits::men
                            || nextRegimentId(board).value + countOf(army.regiments) > limits::regiments);
    if (isFull || board.heldBy(ownerFor(opposite(side)), place))
        return {};
    const std::vector<int> steps = stepsFrom(board.map(), {place});
    LocationId nearest;
    int fewest = unreachable;
    for (LocationId each(0); board.map().contains(each); ++each.value) {
        if (steps[each.index()] < fewest && isFreeToArrive(board, side, each)) {
            fewest = steps[each.index()];
            nearest = each;
        }
    }
    return nearest;
}

void bringOnReinforcement(Board &board, Umpire &umpire, Side side, LocationId place, const Reinforcement &army)
{
    if (side == Side::Enemy) {
        bringOnAsHost(board, umpire, place, army);
        return;
    }
    int id = nextRegimentId(board).value;
    Force &force = raiseForce(board, ForceKind::Army, commission(board, army.general), place);
    force.regiments = army.regiments;
    for (Regiment &regiment : force.regiments)
        regiment.id = RegimentId(id++);
    force.cameByEvent = true;
    force.points = force.general.ability;
    board.ledger.enter(Fate::Reinforcements, force.men());
    if (board.rival)
        makeKnown(board, force, force.regiments, force.men());
    tellOfComing(board, umpire, force);
}

} // namespace scoutmaster
