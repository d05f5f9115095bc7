#include "core/forecast/counsel.h"

#include "core/campaign/marching.h"
#include "core/campaign/whereabouts.h"
#include "core/opponent/cunning/valuation.h"
#include "core/opponent/goals.h"
#include "core/opponent/timing.h"

namespace scoutmaster {

namespace {

constexpr int mostPlans = 3;
constexpr int mostTurningMonths = 2;
/// For a whole review, unless that would leave a month fewer than the second.
constexpr int playoutsInReview = 1000;
constexpr int fewestPlayoutsAMonth = 30;

Mission staffsMission(const Board &board)
{
    const Force &army = largestArmy(board);
    Distances distances(board);
    const Goal goal = goalOf(board, army, {}, distances);
    if (goal.host)
        return {army.general.id, wantsBattle(board, army, *goal.host, {}) ? Aim::Strike : Aim::Shadow, goal.place,
                goal.host->id};
    return {army.general.id,
            board.centreAt(goal.place) && !board.heldBy(Owner::Player, goal.place) ? Aim::Besiege : Aim::DigIn,
            goal.place};
}

std::vector<LocationId> wayOf(const Board &board, const Mission &mission)
{
    const auto his = std::ranges::find_if(
        board.forces, [&](const Force &force) { return force.isArmy() && force.general.id == mission.general; });
    const Force &army = his == board.forces.end() ? largestArmy(board) : *his;
    const LocationId goal = board.host(mission.host) ? board.host(mission.host)->location : mission.place;
    std::vector<LocationId> way = wayRoundHosts(board, army, goal).steps;
    way.insert(way.begin(), army.location);
    return way;
}

} // namespace

std::vector<Counsel> bestPlans(const Board &known, int playouts, const Workers &workers)
{
    if (std::ranges::none_of(known.forces, &Force::isArmy))
        return {};
    const Mission usual = staffsMission(known);
    const auto missionIn = [&](const Scheme &scheme) { return scheme.empty() ? usual : scheme.front(); };
    // The best of each aim, and only then a second of one, so that there is a real choice.
    const std::vector<WeighedScheme> all = weighSchemes(known, playouts * 2 / 3, workers);
    std::vector<Scheme> chosen;
    for (const bool aimsDiffer : {true, false}) {
        for (const WeighedScheme &each : all) {
            const Mission mission = missionIn(each.scheme);
            const auto isLike = [&](const Scheme &other) {
                return aimsDiffer ? missionIn(other).aim == mission.aim : missionIn(other) == mission;
            };
            if (countOf(chosen) < mostPlans && std::ranges::none_of(chosen, isLike))
                chosen.push_back(each.scheme);
        }
    }
    std::vector<Counsel> plans;
    for (const WeighedScheme &weighed : weighSchemes(known, chosen, playouts / 3, workers))
        plans.push_back({weighed, missionIn(weighed.scheme), wayOf(known, missionIn(weighed.scheme))});
    std::ranges::stable_sort(plans, std::greater{}, [](const Counsel &plan) { return plan.weighed.chance(); });
    return plans;
}

std::vector<TurningMonth> turningMonths(const std::vector<std::shared_ptr<const Board>> &chronicle,
                                        const Workers &workers)
{
    const int playouts = std::max(fewestPlayoutsAMonth, playoutsInReview / countOf(chronicle));
    std::vector<TurningMonth> months;
    std::optional<TurningMonth> open;
    for (const std::shared_ptr<const Board> &board : chronicle) {
        const std::vector<Counsel> plans =
            board->ending ? std::vector<Counsel>() : bestPlans(*board, playouts, workers);
        if (workers.stop.stop_requested())
            return {};
        const int chance = !plans.empty()  ? plans.front().weighed.chance()
                           : board->ending ? worthOf(board->ending->verdict) / 10
                                           : 0;
        if (open)
            months.emplace_back(*open).after = chance;
        open =
            plans.empty() ? std::nullopt : std::optional(TurningMonth{board->monthsPlayed, chance, 0, plans.front()});
    }
    std::ranges::stable_sort(months, std::greater{},
                             [](const TurningMonth &each) { return std::abs(each.after - each.before); });
    months.resize(std::min(countOf(months), mostTurningMonths));
    std::ranges::sort(months, {}, &TurningMonth::month);
    return months;
}

} // namespace scoutmaster
