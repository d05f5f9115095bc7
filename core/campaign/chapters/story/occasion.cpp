#include "core/campaign/chapters/story/occasion.h"

#include "core/army/period.h"
#include "core/campaign/arriving.h"
#include "core/campaign/centres.h"
#include "core/campaign/whereabouts.h"

#include <algorithm>

namespace scoutmaster {

namespace {

bool asks(const EventCard &event, EventCondition condition)
{
    return std::ranges::count(event.conditions, condition) > 0;
}

const Siege *siegeBy(const Board &board, const Column &army)
{
    const Siege *siege = board.siegeWorksAt(army.location);
    return siege && siege->besieger == army.side ? siege : nullptr;
}

/// Of its general's latest battle, if that was this month or last.
std::optional<Side> lateWinner(const Board &board, const Column &army)
{
    const auto last = std::find_if(board.battles.rbegin(), board.battles.rend(), [&](const PastBattle &battle) {
        return battle.commanders[army.side] == army.general.id;
    });
    return last != board.battles.rend() && last->month + 1 >= board.month ? winnerOf(last->outcome) : std::nullopt;
}

/// Those that concern a town or a foe are judged when these are found.
bool holds(const Board &board, const Column &army, EventCondition condition)
{
    const LocationId place = army.location;
    const Month month = board.calendarMonth();
    const auto hasAny = [&](auto test) {
        return std::ranges::any_of(
            army.regiments, [&](const Regiment &regiment) { return regiment.men > 0 && test(regiment.troops.type); });
    };
    switch (condition) {
    case EventCondition::Supplied: return board.amendments().isFed(board, army);
    case EventCondition::Unsupplied: return !board.amendments().isFed(board, army);
    case EventCondition::InQuarters: return board.heldBy(ownerFor(army.side), place);
    case EventCondition::InTheField: return !board.heldBy(ownerFor(army.side), place);
    case EventCondition::InContact: return board.inContact(army);
    case EventCondition::Apart: return !board.inContact(army);
    case EventCondition::Besieging: return siegeBy(board, army) != nullptr;
    case EventCondition::Winter: return isWinter(month);
    case EventCondition::Summer: return month >= Month::June && month <= Month::September;
    case EventCondition::Wet: return board.weather != Weather::Fair;
    case EventCondition::Victorious: return lateWinner(board, army) == army.side;
    case EventCondition::Beaten: return lateWinner(board, army) == opposite(army.side);
    case EventCondition::Rumours: return std::ranges::any_of(board.stacks, &Stack::isRumour);
    case EventCondition::Invading: return board.scenario->isInvasion() == (army.side == Side::Own);
    case EventCondition::Defending: return board.scenario->isInvasion() != (army.side == Side::Own);
    case EventCondition::HasHorse: return hasAny([&](TroopType type) { return rides(*board.rules, type); });
    case EventCondition::HasGuns:
        return hasAny([&](TroopType type) { return has(*board.rules, type, TroopTrait::Artillery); });
    case EventCondition::River: return std::ranges::any_of(board.map()[place].links, &Link::river);
    case EventCondition::RoughCountry: return board.isRough(place);
    case EventCondition::LongInTheField: return board.month >= board.rules->value(TableId::Officers, "long_months");
    case EventCondition::Gunpowder: return board.scenario->period->gunpowder;
    case EventCondition::NoGunpowder: return !board.scenario->period->gunpowder;
    default: return true;
    }
}

CentreId townFor(const Board &board, const EventCard &event, const Column *army)
{
    const CentreId named = board.centreAt(event.place);
    if (asks(event, EventCondition::Besieging)) {
        const CentreId besieged = siegeBy(board, *army)->centre;
        return !named || named == besieged ? besieged : CentreId();
    }
    const auto suits = [&](Owner owner) {
        return (!asks(event, EventCondition::FriendlyTown) || owner == ownerFor(event.side))
               && (!asks(event, EventCondition::HostileTown) || owner == ownerFor(opposite(event.side)))
               && (!asks(event, EventCondition::NeutralTown) || owner == Owner::Neutral);
    };
    if (named)
        return suits(board.centre(named).owner) ? named : CentreId();
    const std::vector<int> steps = stepsFrom(board.map(), {event.place ? event.place : army->location},
                                             board.rules->value(TableId::Officers, "towns_reach"));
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
    const std::vector<const Effects *> effects = everyEffectsOf(event);
    const auto touches = [&](Effect effect) {
        return std::ranges::any_of(effects, [&](const Effects *each) { return each->contains(effect); });
    };
    using enum Effect;
    if (!occasion.army && ((names("{general}") && !event.army) || touches(Men) || touches(March)))
        return false;
    if (!occasion.town && (board.centreAt(event.place) || touches(Turncoat)))
        return false;
    if (const auto turns = event.upshot.effects.find(Turncoat);
        turns != event.upshot.effects.end()
        && !mayTurnTo(board, turns->second > 0 ? event.side : opposite(event.side), occasion.town))
        return false;
    const Siege *siege = occasion.army ? siegeBy(board, *occasion.army) : nullptr;
    return (occasion.foe
            || !(names("{foe}") || asks(event, EventCondition::FoeKnown) || touches(FoesMen) || touches(Reports)))
           && (occasion.town
               || !(names("{town}") || asks(event, EventCondition::FriendlyTown)
                    || asks(event, EventCondition::NeutralTown) || asks(event, EventCondition::HostileTown)
                    || touches(Loyalty) || touches(Garrison)))
           && (occasion.governor || !(names("{governor}") || asks(event, EventCondition::VenalGovernor)))
           && (!asks(event, EventCondition::VenalGovernor) || occasion.governor->traits.has(OfficerTrait::Venal))
           && (occasion.officer || !(names("{officer}") || names("{regiment}") || touches(Seasoning) || touches(Wound)))
           && (std::ranges::any_of(board.stacks, &Stack::isRumour) || !touches(Markers) || event.date)
           && (siege || !(touches(Victuals) || touches(Damage)))
           && !(touches(Victuals) && board.isFedBySea(siege->centre));
}

bool isOfTheTown(EventCondition condition)
{
    return condition >= EventCondition::FriendlyTown && condition <= EventCondition::VenalGovernor;
}

/// Those that it might befall, in their order. The last is nullptr if it might do without.
std::vector<const Column *> armiesFor(const Board &board, const EventCard &event)
{
    std::vector<const Column *> armies = board.armies();
    std::erase_if(armies, [&](const Column *army) {
        const bool isAway = army->sheltering || (army->asHost() && army->asHost()->hiding);
        return army->side != event.side || (isAway && !event.isParticular());
    });
    if (!event.place)
        return armies;
    const std::vector<int> steps = stepsFrom(board.map(), {event.place});
    std::ranges::stable_sort(armies, {}, [&](const Column *army) { return steps[army->location.index()]; });
    if (std::ranges::all_of(event.conditions, isOfTheTown))
        armies.push_back(nullptr);
    return armies;
}

void findOfficer(const Board &board, const EventCard &event, Occasion &occasion)
{
    // By the month, so that the regiments take turns.
    const Regiments &regiments = occasion.army->regiments;
    for (int i = 0; i < countOf(regiments) && !occasion.officer; ++i) {
        const Regiment &regiment = regiments[(3 * board.month + i) % countOf(regiments)];
        const Person *colonel = colonelOf(board, regiment.id, occasion.army->hostId());
        if (colonel && colonel->rank == Rank::Colonel && colonel->state == OfficerState::Serving && regiment.men > 0
            && (!asks(event, EventCondition::HasHorse) || rides(*board.rules, regiment.troops.type))) {
            occasion.regiment = &regiment;
            occasion.officer = colonel;
        }
    }
}

} // namespace

std::optional<Occasion> occasionFor(const Board &board, const EventCard &event)
{
    if (const int year = std::min(board.scenario->calendar.yearAt(board.month), calendarYears.most);
        !event.date && (year < event.years.least || year > event.years.most))
        return std::nullopt;
    const LocationId arrival = event.army ? placeToArrive(board, event.side, event.place, *event.army) : LocationId();
    if (event.army && !arrival)
        return std::nullopt;
    for (const Column *army : armiesFor(board, event)) {
        if (army && !std::ranges::all_of(event.conditions, [&](EventCondition condition) {
                return holds(board, *army, condition);
            }))
            continue;
        Occasion occasion{army, nearestArmy(board, opposite(event.side), army ? army->location : event.place),
                          townFor(board, event, army)};
        occasion.governor = occasion.town ? governorOf(board, occasion.town) : nullptr;
        occasion.arrival = arrival;
        if (army)
            findOfficer(board, event, occasion);
        if (hasAllItNeeds(board, event, occasion))
            return occasion;
    }
    return std::nullopt;
}

LocationId nearestStack(const Board &board, LocationId place)
{
    const std::vector<int> steps = stepsFrom(board.map(), {place});
    LocationId nearest;
    for (const Stack &stack : board.stacks)
        if (stack.isRumour() && (!nearest || steps[stack.location.index()] < steps[nearest.index()]))
            nearest = stack.location;
    return nearest;
}

} // namespace scoutmaster
