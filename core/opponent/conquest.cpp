#include "core/opponent/conquest.h"

#include "core/base/arithmetic.h"
#include "core/base/umpire/options.h"
#include "core/campaign/centres.h"
#include "core/campaign/chapters/war/garrisons.h"
#include "core/campaign/chapters/war/supply.h"
#include "core/campaign/chapters/winter/quarters.h"
#include "core/campaign/hosts.h"
#include "core/opponent/siegecraft.h"

#include "core/opponent/missions.h"

namespace scoutmaster {

namespace {

/// Every order of so many is tried. The rest wait their turn.
constexpr int mostInTour = 5;
/// Steps out of the way that a magazine is worth.
constexpr int detourForAMagazine = 2;
/// A wing's men, for every 100 of a host that it might meet and of a garrison that it must overawe.
constexpr int wingToHost = 120;
constexpr int wingToGarrison = 300;
constexpr int leastArmyToLeaveGuards = 2500;
constexpr int armyToGarrison = 8;

struct Tour {
    std::vector<CentreId> objectives;
    int steps = 0;

    /// With a month for each siege.
    int marchesFor(const Board &board, const Force &army) const
    {
        return roundedUp(steps, army.general.ability) + countOf(objectives) * board.scenario->calendar.marches;
    }
};

/// The shortest way round the objectives that are neither held nor besieged by another army.
Tour tourOf(const Board &board, const Force &army, Distances &distances, CentreId leftToAnother = {})
{
    const auto at = [&](CentreId id) { return board.site(id).location; };
    std::vector<CentreId> order = board.centreIds();
    std::erase_if(order, [&](CentreId id) {
        return !board.site(id).objective || board.centre(id).owner == Owner::Player || id == leftToAnother
               || distances.between(army.location, at(id)) == unreachable
               || (board.besiegerOf(id) == Side::Own && at(id) != army.location);
    });
    std::ranges::stable_sort(order, {}, [&](CentreId id) { return distances.between(army.location, at(id)); });
    order.resize(std::min(countOf(order), mostInTour));
    std::ranges::sort(order);
    Tour best{{}, unreachable};
    do {
        int steps = 0;
        LocationId from = army.location;
        for (const CentreId id : order)
            steps += distances.between(std::exchange(from, at(id)), at(id));
        if (steps < best.steps)
            best = {order, steps};
    } while (std::ranges::next_permutation(order).found);
    return best;
}

/// The place nearest to the objective that can be besieged on full rations.
CentreId magazineFor(const Board &board, const Force &army, CentreId objective, Distances &distances)
{
    const LocationId goal = board.site(objective).location;
    const int direct = distances.between(army.location, goal);
    CentreId best = objective;
    int fewest = unreachable;
    for (const CentreId id : board.centreIds()) {
        const LocationId place = board.site(id).location;
        if (board.centre(id).owner == Owner::Player && !wantsAGuard(board, army, id))
            continue;
        const int left = distances.between(goal, place);
        if (left < fewest && distances.between(army.location, place) + left <= direct + detourForAMagazine
            && (board.centre(id).owner == Owner::Player || isWorthBesieging(board, army, id))
            && supplyOf(board, army, place).isSupplied()) {
            fewest = left;
            best = id;
        }
    }
    return best;
}

} // namespace

bool wantsAGuard(const Board &board, const Force &army, CentreId id)
{
    const Centre &centre = board.centre(id);
    return board.scenario->isInvasion() && centre.owner == Owner::Player && !board.siegeOf(id)
           && !holdsStores(board, army, id) && army.men() > leastArmyToLeaveGuards
           && menToSpare(*board.rules, army) > 0;
}

CentreId nextConquest(const Board &board, const Force &army, Distances &distances)
{
    if (const Siege *siege = board.siegeWorksAt(army.location); siege && siege->besieger == Side::Own)
        return siege->centre;
    const Force &first = *std::ranges::find_if(board.forces, &Force::isArmy);
    const Tour firsts = tourOf(board, first, distances);
    const bool firstIsBusy = board.siegeWorksAt(first.location) != nullptr;
    Tour tour = &first == &army
                    ? firsts
                    : tourOf(board, army, distances,
                             firstIsBusy || firsts.objectives.empty() ? CentreId() : firsts.objectives.front());
    if (tour.objectives.empty())
        tour = firsts;
    if (tour.objectives.empty())
        return {};
    // In the last months there is no time for anything else.
    return board.marchesLeft() < tour.marchesFor(board, army)
               ? tour.objectives.front()
               : magazineFor(board, army, tour.objectives.front(), distances);
}

bool hasTimeToWinter(const Board &board, const Force &army, Distances &distances)
{
    const int untilSpring = (static_cast<int>(Month::March) - static_cast<int>(board.calendarMonth()) + 12) % 12;
    return isSeasonForQuarters(board) && !board.siegeWorksAt(army.location)
           && tourOf(board, army, distances).marchesFor(board, army)
                  < std::max(1, (board.monthsLeft() - untilSpring) * board.scenario->calendar.marches);
}

bool shouldSplit(const Board &board, const Force &army, Distances &distances)
{
    if (std::ranges::count_if(board.forces, &Force::isArmy) > 1 || army.marched || army.halted
        || board.siegeWorksAt(army.location) || board.hosts.empty())
        return false;
    const Tour tour = tourOf(board, army, distances);
    if (tour.objectives.size() < 2 || tour.marchesFor(board, army) <= board.marchesLeft())
        return false;
    const int wing = army.men() / 2;
    const LocationId first = board.site(tour.objectives.front()).location;
    const LocationId last = board.site(tour.objectives.back()).location;
    const bool waysPart = distances.between(army.location, last) < distances.between(army.location, first)
                                                                       + distances.between(first, last)
                                                                       - detourForAMagazine;
    return waysPart
           && std::ranges::all_of(board.hosts,
                                  [&](const Host &host) {
                                      return host.destroyed || isBadlyHurt(board, host)
                                             || wing >= percentOf(host.estimate(), wingToHost);
                                  })
           && std::ranges::all_of(
               tour.objectives, [&](CentreId id) { return wing >= percentOf(garrisonOf(board, id), wingToGarrison); });
}

Advice adviseSplit(const Board &board, const Prompt &prompt)
{
    const Regiments &regiments = board.force(prompt.force)->regiments;
    std::vector<Option> byArm = prompt.options;
    std::ranges::stable_sort(byArm, {}, [&](const Option &each) {
        const Regiment &regiment = regiments[option::regiment.of(each)];
        return std::pair(classOf(*board.rules, regiment.troops.type), regiment.men);
    });
    std::vector<Option> wing;
    const std::size_t oneIn = owesAWing(board, *board.force(prompt.force)) ? 4 : 2;
    for (std::size_t i = 1; i < byArm.size(); i += oneIn)
        wing.push_back(byArm[i]);
    return {prompt.answer(wing), Message(oneIn == 2 ? "half_of_each_arm" : "wing_of_the_plan")};
}

Living livingWanted(const Board &board, const Force &army, const Habits &habits)
{
    if (habits.plunders)
        return Living::Plunder;
    Force supposed = army;
    const auto feeding = [&](Living living) {
        supposed.living = living;
        return supplyOf(board, supposed).feeding;
    };
    if (feeding(Living::Pay) != Feeding::Hungry)
        return centreWithinReach(board, army.location) ? Living::Pay : Living::Contributions;
    return feeding(Living::Contributions) == Feeding::Hungry && feeding(Living::Plunder) != Feeding::Hungry
               ? Living::Plunder
               : Living::Contributions;
}

Advice adviseLiving(const Board &board, const Prompt &prompt, const Habits &habits)
{
    const Living living = livingWanted(board, *board.force(prompt.force), habits);
    return {prompt.answer({option::live(living)}), Message(nameOf(living))};
}

Advice adviseGarrison(const Board &board, const Prompt &prompt)
{
    // A general will come back for an objective that is lightly held.
    const Force &army = *board.force(prompt.force);
    Option chosen = prompt.options.front();
    if (board.scenario->general && board.site(board.centreAt(army.location)).objective)
        for (const Option &more : prompt.options)
            if (option::leaveMen.of(more) > option::leaveMen.of(chosen)
                && option::leaveMen.of(more) <= army.men() / armyToGarrison)
                chosen = more;
    return {prompt.answer({chosen}), Message("garrison")};
}

} // namespace scoutmaster
