#include "core/opponent/goals.h"

#include "core/campaign/centres.h"
#include "core/campaign/chapters/war/supply.h"
#include "core/campaign/chapters/winter/quarters.h"
#include "core/campaign/hosts.h"
#include "core/opponent/conquest.h"
#include "core/opponent/missions.h"
#include "core/opponent/siegecraft.h"
#include "core/opponent/timing.h"

#include <algorithm>
#include <queue>

namespace scoutmaster {
namespace {

constexpr int detourForABattle = 1;

// Against the victory points of a centre.
constexpr int interceptionWorth = 6;
constexpr int reliefWorth = 24;
constexpr int pursuitWorth = 4;
constexpr int pursuitWorthAtWar = 2;
/// A goal loses so many hundredths of its worth for each per cent of wastage there beyond the usual.
constexpr int hungerWeight = 6;
constexpr int usualWastage = 4;
/// Of the goals that an army is equal to, the richest so many are looked into.
constexpr int mostLookedInto = 12;

// Strengths, as strengthAgainst() gives them, below which an army keeps away from a host.
constexpr int fitToFace = 50;
constexpr int marginToStay = 15; ///< Above hopeless odds.

/// The nearest centre of the player's, and one without a host if there is any.
Goal homeOf(const Board &board, const Force &army, Distances &distances, std::string_view reason)
{
    const std::vector<LocationId> homes = board.placesHeldBy(Owner::Player);
    if (homes.empty())
        return {army.location};
    return {std::ranges::min(homes, {},
                             [&](LocationId home) {
                                 return std::pair(board.hostAt(home) != nullptr,
                                                  distances.between(army.location, home));
                             }),
            nullptr, reason};
}

/// With objectives, a host matters only while it is near enough to spoil a siege, or is undoing one.
Goal goalOfConquest(const Board &board, const Force &army, const Habits &habits, Distances &distances)
{
    const CentreId next = nextConquest(board, army, distances);
    for (const Host &host : board.hosts) {
        if (!host.isOnMap() || isBadlyHurt(board, host) || !wantsBattle(board, army, host, habits))
            continue;
        const CentreId besieged = board.siegeWorksAt(host.location) ? board.centreAt(host.location) : CentreId();
        const int steps = distances.between(army.location, host.location);
        const LocationId goal = next ? board.site(next).location : army.location;
        const bool inTheWay = !board.siegeWorksAt(army.location) && steps <= army.points
                              && steps + distances.between(goal, host.location)
                                     <= distances.between(army.location, goal) + detourForABattle;
        // A general will undo every conquest unless he is brought to battle.
        const bool withinReach = board.scenario->general && board.battles.empty() && !board.siegeWorksAt(army.location)
                                 && steps <= army.points;
        if (steps == 0
            || (besieged && board.site(besieged).objective
                    ? steps <= 2 * army.general.ability
                    : (inTheWay || withinReach) && lastWinnerAgainst(board, host) != Side::Own))
            return {host.location, &host};
    }
    if (!next || hasTimeToWinter(board, army, distances))
        return homeOf(board, army, distances, isSeasonForQuarters(board) ? "go_into_quarters" : "rest");
    const LocationId place = board.site(next).location;
    if (const Host *host = board.hostAt(place); host && !isBadlyHurt(board, *host) && !isFitToFace(board, army, *host))
        return homeOf(board, army, distances, "rest");
    return {place, nullptr, board.site(next).objective ? "take_objective" : "take_magazine"};
}

/// A goal, before anybody has asked whether the army is equal to it or could be fed there.
struct Prize {
    /// Of two that are worth the same, the first listed is the better.
    bool operator<(const Prize &other) const
    {
        return std::pair(worth, other.position) < std::pair(other.worth, position);
    }

    int worth = 0;
    int position = 0;
    Goal goal;
    bool atAnyOdds = false;
};

int worthOfMeeting(const Board &board, const Host &host, const Habits &habits)
{
    if (mustBeDrivenOff(board, host))
        return reliefWorth;
    // Two generals who have tried each other's strength look to the towns, or they would only follow each other about.
    if (board.scenario->general)
        return board.battles.empty() || board.siegeWorksAt(host.location) ? interceptionWorth : 1;
    if (habits.charges || !isBadlyHurt(board, host))
        return interceptionWorth;
    return board.scenario->has(Chapter::War) ? pursuitWorthAtWar : pursuitWorth;
}

/// Those that it could reach before the campaign ends.
std::vector<Prize> prizesFor(const Board &board, const Force &army, const Habits &habits, Distances &distances)
{
    const bool war = board.scenario->has(Chapter::War);
    std::vector<Prize> prizes;
    const auto add = [&](Goal goal, int points, bool atAnyOdds) {
        const int steps = distances.between(army.location, goal.place);
        const int marches = goal.reason.empty() ? std::max(1, roundedUp(steps, army.general.ability)) : 1;
        if (marches <= board.marchesLeft())
            prizes.push_back({100 * points / marches - steps, countOf(prizes), goal, atAnyOdds});
    };
    for (const Host &host : board.hosts) {
        if (host.destroyed)
            continue;
        const CentreId aim = host.marchingOn || !board.amendments().hisMindIsSealed
                                 ? host.marchingOn
                                 : centreWithinReach(board, host.location);
        const bool mortal = aim && board.site(aim).kind == CentreKind::Capital;
        const bool atAnyOdds = habits.charges || (mortal && !war);
        add({host.location, &host}, worthOfMeeting(board, host, habits), atAnyOdds);
        if (mortal && !atAnyOdds && !isFitToFace(board, army, host) && !board.hostAt(board.site(aim).location))
            add({board.site(aim).location, nullptr, "cover_capital"}, interceptionWorth, true);
    }
    for (const CentreId id : board.centreIds())
        if (board.centre(id).owner != Owner::Player)
            add({board.site(id).location}, board.pointsFor(id) + (board.besiegerOf(id) == Side::Own ? 1 : 0), false);
    return prizes;
}

/// The largest in the field, if this one is too small to do as well alone.
const Force *armyToJoin(const Board &board, const Force &army)
{
    const Force &main = *std::ranges::max_element(
        board.forces, {}, [](const Force &force) { return force.isFieldArmy() ? force.men() : 0; });
    return main.isFieldArmy() && 3 * army.men() < 2 * main.men() ? &main : nullptr;
}

bool isEqualTo(const Board &board, const Force &army, const Goal &goal)
{
    return goal.host ? isFitToFace(board, army, *goal.host)
                     : !board.hostAt(goal.place) && isWorthBesieging(board, army, board.centreAt(goal.place));
}

} // namespace

bool isFitToFace(const Board &board, const Force &army, const Host &host)
{
    if (mustBeDrivenOff(board, host) && !army.sheltering)
        return true;
    return board.scenario->has(Chapter::War) ? hopeAgainst(board, army, host) >= hopelessOdds(board) + marginToStay
                                             : strengthAgainst(board, army, host) >= fitToFace;
}

Goal goalOf(const Board &board, const Force &army, const Habits &habits, Distances &distances)
{
    if (const Mission *mission = missionOf(board, army)) {
        if (const Host *host = board.host(mission->host))
            return {host->location, host};
        return {mission->place, nullptr,
                mission->aim == Aim::Winter  ? "go_into_quarters"
                : mission->aim == Aim::DigIn ? "rest"
                                             : ""};
    }
    if (const Force *main = army.cameByEvent ? armyToJoin(board, army) : nullptr)
        return {main->location, nullptr, "join_the_army"};
    if (board.scenario->seeksObjectives())
        return goalOfConquest(board, army, habits, distances);
    // Hunger only takes from a prize, so the richest are looked into until none that is left could be better.
    Prize best{.position = -1, .goal = {army.location}};
    int lookedInto = 0;
    for (std::priority_queue prizes(std::less<>(), prizesFor(board, army, habits, distances));
         !prizes.empty() && best < prizes.top() && lookedInto < mostLookedInto; prizes.pop()) {
        Prize prize = prizes.top();
        if (!prize.atAnyOdds && !isEqualTo(board, army, prize.goal))
            continue;
        ++lookedInto;
        prize.worth -= prize.worth * hungerWeight
                       * std::max(0, supplyOf(board, army, prize.goal.place).wastage - usualWastage) / 100;
        best = std::max(best, prize);
    }
    return board.scenario->has(Chapter::War) && best.worth == 0 ? homeOf(board, army, distances, "rest") : best.goal;
}

} // namespace scoutmaster
