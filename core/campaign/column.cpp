#include "core/campaign/column.h"

#include "core/campaign/forces.h"
#include "core/campaign/hosts.h"
#include "core/campaign/saidlist.h"

namespace scoutmaster {
namespace {

void recordStep(Board &board, Mover mover, LocationId from, LocationId to)
{
    const auto sameMarch = [&](const March &march) { return march.mover == mover && march.path.back() == from; };
    const auto march = std::find_if(board.marches.rbegin(), board.marches.rend(), sameMarch);
    if (march == board.marches.rend())
        board.marches.push_back({mover, {from, to}});
    else
        march->path.push_back(to);
}

} // namespace

Column armyAt(const Board &board, Side side, LocationId place)
{
    return side == Side::Own ? Column(board.fieldArmyAt(place)) : Column(board.hostAt(place));
}

std::vector<Column> armiesOn(const Board &board)
{
    std::vector<Column> armies;
    for (const Force &force : board.forces)
        if (force.isArmy())
            armies.emplace_back(&force);
    for (const Host &host : board.hosts)
        if (!host.destroyed)
            armies.emplace_back(&host);
    return armies;
}

Column nearestArmy(const Board &board, Side side, LocationId place, int reach)
{
    const std::vector<int> steps = stepsFrom(board.map(), {place}, reach);
    Column nearest;
    int fewest = unreachable;
    for (const Column army : armiesOn(board)) {
        if (army.side() == side && !(army.force && army.force->sheltering) && steps[army.location().index()] < fewest) {
            fewest = steps[army.location().index()];
            nearest = army;
        }
    }
    return nearest;
}

std::vector<const Force *> nearestOf(std::vector<const Force *> forces, const std::vector<int> &steps, int most)
{
    std::ranges::stable_sort(forces, {}, [&](const Force *force) { return steps[force->location.index()]; });
    forces.resize(std::min(countOf(forces), most));
    std::ranges::sort(forces, {}, &Force::id);
    return forces;
}

std::vector<LocationId> entriesOf(const Board &board, Side side)
{
    if (side == Side::Enemy)
        return board.scenario->entries;
    std::vector<LocationId> entries;
    if (board.scenario->isInvasion())
        std::ranges::transform(board.scenario->armies, std::back_inserter(entries), &ArmyListing::location);
    return entries;
}

std::vector<LocationId> homesOf(const Board &board, Side side)
{
    std::vector<LocationId> homes = board.placesHeldBy(ownerFor(side));
    std::ranges::copy(entriesOf(board, side), std::back_inserter(homes));
    return homes;
}

void stepTo(Board &board, Column column, LocationId place)
{
    const LocationId from = column.location();
    recordStep(board, column.host ? Mover::Host : column.isScouts() ? Mover::Scouts : Mover::Army, from, place);
    if (column.host) {
        Host &host = *board.host(column.host->id);
        host.location = place;
        host.contact.reset();
        host.wintering = false;
    } else {
        Force &force = *board.force(column.force->id);
        force.location = place;
        force.marched = true;
        force.wintering = false;
        endContactIfAlone(board, from);
    }
}

void loseShare(Board &board, Umpire &umpire, Column column, int tenThousandths, Fate fate)
{
    if (column.host) {
        rescale(board, *board.host(column.host->id),
                rounded(std::int64_t{column.host->datum} * (10'000 - tenThousandths), 10'000));
    } else {
        loseMenThroughout(board, *board.force(column.force->id), shareOf(column, tenThousandths), fate);
        disbandIfSpent(board, umpire, column.force->id);
    }
}

int shareOf(Column column, int tenThousandths)
{
    return rounded(std::int64_t{column.men()} * tenThousandths, 10'000);
}

void surrender(Board &board, Umpire &umpire, Column column)
{
    umpire.say(said::armySurrenders, {.general = column.general(), .place = column.location()});
    if (column.host)
        destroy(*board.host(column.host->id));
    else
        disband(board, column.force->id);
}

} // namespace scoutmaster
