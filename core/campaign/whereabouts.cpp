#include "core/campaign/whereabouts.h"

namespace scoutmaster {

const Column *nearestArmy(const Board &board, Side side, LocationId place, int reach)
{
    std::vector<const Column *> armies = board.armies();
    std::erase_if(armies, [&](const Column *army) { return army->side != side || army->sheltering; });
    if (armies.empty())
        return nullptr;
    std::vector<LocationId> places(armies.size());
    std::ranges::transform(armies, places.begin(), &Column::location);
    const std::vector<int> steps = stepsFrom(board.map(), {place}, reach, places);
    const auto stepsTo = [&](const Column *army) { return steps[army->location.index()]; };
    const Column *nearest = std::ranges::min(armies, {}, stepsTo);
    return stepsTo(nearest) == unreachable ? nullptr : nearest;
}

const Force &largestArmy(const Board &board)
{
    return *std::ranges::max_element(board.forces, {},
                                     [](const Force &force) { return std::pair(force.isArmy(), force.men()); });
}

LocationId capitalOf(const Board &board)
{
    for (const CentreId id : board.centreIds())
        if (board.site(id).kind == CentreKind::Capital && board.centre(id).owner == Owner::Player)
            return board.site(id).location;
    return {};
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
        return board.scenario->markers.entries;
    std::vector<LocationId> entries = board.scenario->markers.ownEntries;
    if (board.amendments().armiesBringTheirEntries)
        std::ranges::transform(board.scenario->armies, std::back_inserter(entries), &ArmyListing::location);
    return entries;
}

std::vector<LocationId> homesOf(const Board &board, Side side)
{
    std::vector<LocationId> homes = board.placesHeldBy(ownerFor(side));
    std::ranges::copy(entriesOf(board, side), std::back_inserter(homes));
    return homes;
}

} // namespace scoutmaster
