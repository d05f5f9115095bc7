#include "core/campaign/chapters/story/occasion.h"

#include "core/army/period.h"
#include "core/campaign/centres.h"
#include "core/campaign/chapters/war/supply.h"

#include <algorithm>

namespace scoutmaster {

namespace {

bool asks(const EventCard &event, Omen omen)
{
    return std::ranges::count(event.omens, omen) > 0;
}

const Siege *siegeBy(const Board &board, Column army)
{
    const Siege *siege = board.siegeAt(army.location());
    return siege && siege->besieger == army.side() ? siege : nullptr;
}

/// Of its general's latest battle, if that was this month or last.
std::optional<Side> lateWinner(const Board &board, Column army)
{
    const auto last = std::find_if(board.battles.rbegin(), board.battles.rend(), [&](const PastBattle &battle) {
        return commanderAt(board, battle, army.side()) == army.general().id;
    });
    return last != board.battles.rend() && last->month + 1 >= board.month ? winnerOf(last->outcome) : std::nullopt;
}

/// Those that concern a town or a foe are judged when these are found.
bool holds(const Board &board, Column army, Omen omen)
{
    const LocationId place = army.location();
    const Month month = board.calendarMonth();
    const auto hasAny = [&](auto test) {
        return std::ranges::any_of(
            army.regiments(), [&](const Regiment &regiment) { return regiment.men > 0 && test(regiment.troops.type); });
    };
    switch (omen) {
    case Omen::Supplied: return supplyOf(board, army).isSupplied();
    case Omen::Unsupplied: return !supplyOf(board, army).isSupplied();
    case Omen::InQuarters: return board.heldBy(ownerFor(army.side()), place);
    case Omen::InTheField: return !board.heldBy(ownerFor(army.side()), place);
    case Omen::InContact: return bool(armyAt(board, opposite(army.side()), place));
    case Omen::Apart: return !armyAt(board, opposite(army.side()), place);
    case Omen::Besieging: return siegeBy(board, army) != nullptr;
    case Omen::Winter: return isWinter(month);
    case Omen::Summer: return month >= Month::June && month <= Month::September;
    case Omen::Wet: return board.weather != Weather::Fair;
    case Omen::Victorious: return lateWinner(board, army) == army.side();
    case Omen::Beaten: return lateWinner(board, army) == opposite(army.side());
    case Omen::Rumours: return !board.stacks.empty();
    case Omen::Invading: return board.scenario->isInvasion() == (army.side() == Side::Own);
    case Omen::Defending: return board.scenario->isInvasion() != (army.side() == Side::Own);
    case Omen::HasHorse: return hasAny([&](TroopType type) { return rides(*board.rules, type); });
    case Omen::HasGuns: return hasAny([&](TroopType type) { return has(*board.rules, type, Trait::Artillery); });
    case Omen::River: return std::ranges::any_of(board.map()[place].links, &Link::river);
    case Omen::RoughCountry: return board.isRough(place);
    case Omen::LongInTheField: return board.month >= board.rules->value(TableId::Officers, "long_months");
    case Omen::Gunpowder: return board.scenario->age->gunpowder;
    case Omen::NoGunpowder: return !board.scenario->age->gunpowder;
    default: return true;
    }
}

CentreId townFor(const Board &board, const EventCard &event, Column army)
{
    if (asks(event, Omen::Besieging))
        return siegeBy(board, army)->centre;
    const auto suits = [&](Owner owner) {
        return (!asks(event, Omen::FriendlyTown) || owner == ownerFor(army.side()))
               && (!asks(event, Omen::HostileTown) || owner == ownerFor(opposite(army.side())))
               && (!asks(event, Omen::NeutralTown) || owner == Owner::Neutral);
    };
    const std::vector<int> steps =
        stepsFrom(board.map(), {army.location()}, board.rules->value(TableId::Officers, "towns_reach"));
    CentreId nearest;
    int fewest = unreachable;
    for (const CentreId id : board.centreIds())
        if (const int away = steps[board.site(id).location.index()]; away < fewest && suits(board.centre(id).owner)) {
            fewest = away;
            nearest = id;
        }
    return nearest;
}

bool hasAllItNeeds(const Board &board, const EventCard &event, const Occasion &occasion)
{
    std::vector<const Upshot *> upshots{&event.upshot};
    for (const EventChoice &choice : event.choices)
        upshots.insert(upshots.end(), {&choice.won, &choice.lost});
    const auto names = [&](std::string_view gap) {
        return std::ranges::any_of(upshots,
                                   [&](const Upshot *upshot) { return upshot->text.find(gap) != std::string::npos; })
               || std::ranges::any_of(event.choices, [&](const EventChoice &choice) {
                      return choice.label.find(gap) != std::string::npos;
                  });
    };
    const auto touches = [&](Effect effect) {
        return std::ranges::any_of(upshots, [&](const Upshot *upshot) { return upshot->effects.contains(effect); })
               || std::ranges::any_of(event.choices,
                                      [&](const EventChoice &choice) { return choice.price.contains(effect); });
    };
    using enum Effect;
    return (occasion.foe || !(names("{foe}") || asks(event, Omen::FoeKnown) || touches(FoesMen) || touches(Reports)))
           && (occasion.town
               || !(names("{town}") || asks(event, Omen::FriendlyTown) || asks(event, Omen::NeutralTown)
                    || asks(event, Omen::HostileTown) || touches(Loyalty) || touches(Garrison)))
           && (occasion.governor || !(names("{governor}") || asks(event, Omen::VenalGovernor)))
           && (!asks(event, Omen::VenalGovernor) || occasion.governor->bents.has(Bent::Venal))
           && (occasion.officer || !(names("{officer}") || names("{regiment}") || touches(Seasoning) || touches(Wound)))
           && (!board.stacks.empty() || !touches(Markers))
           && (siegeBy(board, occasion.army) || !(touches(Victuals) || touches(Damage)));
}

} // namespace

std::optional<Occasion> occasionFor(const Board &board, const EventCard &event)
{
    if (const int year = board.scenario->yearAt(board.month); year < event.years.least || year > event.years.most)
        return std::nullopt;
    for (const Column army : armiesOn(board)) {
        if (army.side() != event.side || (army.force && army.force->sheltering)
            || !std::ranges::all_of(event.omens, [&](Omen omen) { return holds(board, army, omen); }))
            continue;
        Occasion occasion{army, nearestArmy(board, opposite(army.side()), army.location()),
                          townFor(board, event, army)};
        occasion.governor = occasion.town ? governorOf(board, occasion.town) : nullptr;
        // By the month, so that the regiments take turns.
        const Regiments &regiments = army.regiments();
        for (int i = 0; i < countOf(regiments) && !occasion.officer; ++i) {
            const Regiment &regiment = regiments[(3 * board.month + i) % countOf(regiments)];
            const Person *colonel = colonelOf(board, regiment.id, army.host ? army.host->id : HostId());
            if (colonel && colonel->rank == Rank::Colonel && colonel->state == OfficerState::Serving && regiment.men > 0
                && (!asks(event, Omen::HasHorse) || rides(*board.rules, regiment.troops.type))) {
                occasion.regiment = &regiment;
                occasion.officer = colonel;
            }
        }
        if (hasAllItNeeds(board, event, occasion))
            return occasion;
    }
    return std::nullopt;
}

LocationId nearestStack(const Board &board, LocationId place)
{
    const std::vector<int> steps = stepsFrom(board.map(), {place});
    return board.stacks.empty() ? LocationId() : std::ranges::min(board.stacks, {}, [&](const Stack &stack) {
                                                     return steps[stack.location.index()];
                                                 }).location;
}

} // namespace scoutmaster
