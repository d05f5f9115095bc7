#include "core/campaign/chapters/war/supply.h"
#include "core/base/umpire/exactodds.h"
#include "core/campaign/chapters/war/garrisons.h"
#include "core/campaign/marching.h"

#include <algorithm>

namespace scoutmaster {
namespace {

bool isWatched(const Board &board, LocationId stack)
{
    return std::ranges::any_of(
        board.forces, [&](const Force &force) { return !force.isArmy() && board.map().link(force.location, stack); });
}

int raidersOn(const Board &board, const std::vector<LocationId> &line)
{
    const bool anyStack = !board.amendments().risingsAreRaiders;
    return static_cast<int>(std::ranges::count_if(board.stacks, [&](const Stack &stack) {
        return (anyStack || stack.raiders)
               && std::ranges::any_of(line,
                                      [&](LocationId place) { return board.map().inOrNextTo(place, stack.location); })
               && !isWatched(board, stack.location);
    }));
}

bool cutsLineOf(const Board &board, Side side, LocationId place)
{
    if (board.heldBy(ownerFor(opposite(side)), place))
        return true;
    if (side == Side::Enemy)
        return std::ranges::any_of(board.forces,
                                   [&](const Force &force) { return force.location == place && !force.sheltering; });
    return board.hostAt(place)
           || (board.markersAt(place) >= board.rules->value(TableId::Supply, "cutting_markers")
               && !isWatched(board, place));
}

void traceLine(const Board &board, const Column &army, LocationId place, Supply &supply)
{
    const std::vector<LocationId> entries = entriesOf(board, army.side);
    const auto isDepot = [&](LocationId each) {
        const CentreId id = board.centreAt(each);
        return id ? holdsStores(board, army, id) : std::ranges::count(entries, each) > 0;
    };
    if (isDepot(place)) {
        supply.feeding = board.centreAt(place) ? Feeding::Quartered : Feeding::Supplied;
        return;
    }
    const auto cuts = [&](LocationId each) { return cutsLineOf(board, army.side, each); };
    const auto trace = [&](const PassageRule &passage) {
        return routeToAny(*board.rules, board.map(), place, isDepot, board.rules->value(TableId::Supply, "line_cost"),
                          passage, footingOf(board, army))
            .steps;
    };
    // An army behind walls is shut in by whoever stands before them.
    const bool shutIn = army.sheltering && board.hostAt(place);
    if (!shutIn)
        supply.line = trace([&](LocationId each) { return cuts(each) ? Passage::Barred : Passage::Free; });
    supply.feeding = supply.line.empty() ? Feeding::Foraging : Feeding::Supplied;
    if (supply.isSupplied() || shutIn)
        return;
    supply.line = trace([](LocationId) { return Passage::Free; });
    if (const auto cut = std::ranges::find_if(supply.line, cuts); cut != supply.line.end())
        supply.cutAt = *cut;
}

} // namespace

Supply supplyOf(const Board &board, const Column &army, LocationId place)
{
    Supply supply;
    if (!board.scenario->has(Chapter::War))
        return supply;
    const Rules &rules = *board.rules;
    // Where it is must not show in what it loses.
    if (army.asHost() && army.asHost()->hiding && !place)
        return {.feeding = Feeding::Supplied, .wastage = rules.value(TableId::Wastage, nameOf(Feeding::Supplied))};
    place = place ? place : army.location;
    supply.traits = army.general.traits;
    traceLine(board, army, place, supply);
    const Column *facing = board.armyAt(opposite(army.side), place);
    const bool invader = board.amendments().livesOffTheCountry(army);
    const auto living = [&](std::string_view column, int otherwise) {
        return invader ? rules[TableId::Living].cell(nameOf(army.living), column) : otherwise;
    };
    if (invader && supply.isSupplied())
        supply.raiders = raidersOn(board, supply.line);
    if (!supply.isSupplied()) {
        Supply his;
        if (facing)
            traceLine(board, *facing, place, his);
        if (army.men() + (his.isSupplied() ? 0 : facing->men())
            > percentOf(forageAt(board, place), living("food", 100)))
            supply.feeding = Feeding::Hungry;
    }
    const CentreId centre = board.centreAt(place);
    const bool roofed = board.heldBy(ownerFor(army.side), place);
    const bool inTheLines = facing || (centre && board.besiegerOf(centre) == army.side);
    supply.wastage = rules.value(TableId::Wastage, nameOf(supply.feeding))
                     + (inTheLines ? rules.value(TableId::Wastage, "in_the_lines") : 0)
                     + (roofed ? 0 : board.weatherEffect("wastage"))
                     + supply.raiders * rules.value(TableId::Invasion, "convoy_raids");
    if (supply.feeding != Feeding::Quartered)
        supply.wastage = std::max(0, supply.wastage + living("wastage", 0));
    if (!roofed && isWinter(board.scenario->calendar.monthAt(board.month)))
        supply.wastage *= rules.value(TableId::Wastage, "winter_times");
    return supply;
}

int forageAt(const Board &board, LocationId place)
{
    const Rules &rules = *board.rules;
    int men = rules.value(TableId::Forage, nameOf(board.map()[place].terrain));
    if (isWinter(board.scenario->calendar.monthAt(board.month)))
        men = percentOf(men, rules.value(TableId::Supply, "winter_food"));
    return std::ranges::count(board.eaten, place) > 0 ? percentOf(men, rules.value(TableId::Supply, "eaten_food"))
                                                      : men;
}

int rollWastage(const Rules &rules, Umpire &umpire, const Supply &supply)
{
    if (supply.wastage == 0)
        return 0;
    const Table &table = rules[TableId::Sickness];
    const Roll roll = umpire.roll("sickness", Roller::Umpire, *table.dice,
                                  supply.traits.modifiers(rules, {OfficerTrait::Careful, OfficerTrait::Negligent}));
    constexpr int worst = 9000;
    return std::min(worst, supply.wastage * umpire.lookUp(roll, table).cells.front());
}

Odds wastageOdds(const Rules &rules, const Column &army, const Supply &supply)
{
    return exactOdds([&](Umpire &umpire) { return shareOf(army, rollWastage(rules, umpire, supply)); }, Reads::Totals);
}

bool holdsStores(const Board &board, const Column &army, CentreId id)
{
    const Centre &centre = board.centre(id);
    if (board.isFedBySea(id))
        return centre.owner == ownerFor(army.side);
    return centre.owner == ownerFor(army.side) && !board.siegeOf(id)
           && (!board.amendments().livesOffTheCountry(army) || menIn(centre.garrison) > 0
               || garrisonListed(board, id) == 0 || (board.site(id).owner == Owner::Player && !centre.occupiers));
}

} // namespace scoutmaster
