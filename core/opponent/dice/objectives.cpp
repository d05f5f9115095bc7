// A host picks an objective, and marches on it.
#include "core/base/arithmetic.h"
#include "core/campaign/centres.h"
#include "core/campaign/hosts.h"
#include "core/campaign/marching.h"
#include "core/campaign/saidlist.h"
#include "core/campaign/whereabouts.h"
#include "core/opponent/dice/reckoning.h"
#include "core/opponent/judgment.h"

namespace scoutmaster {

namespace {

constexpr std::size_t mostCandidates = 8;
constexpr int mostArmiesWeighed = 3;

struct Candidate {
    Objective objective;
    LocationId place;
    int weight = 0;
};

/// Where the objective is, or none if it no longer makes sense.
LocationId placeOfObjective(const Board &board, const Host &host, const Objective &objective)
{
    LocationId place;
    if (objective.centre) {
        const bool own = board.centre(objective.centre).owner == Owner::Enemy;
        if (isBadlyHurt(board, host) ? own
                                     : !own && host.estimate() > garrisonOf(board, objective.centre)
                                           && mayBeReduced(board, host, objective.centre))
            place = board.site(objective.centre).location;
    } else if (const Force *army = board.force(objective.army);
               army && army->isFieldArmy() && !isBadlyHurt(board, host)) {
        place = army->location;
    }
    const Host *occupier = board.hostAt(place);
    return occupier && occupier != &host ? LocationId() : place;
}

std::vector<Candidate> candidatesFor(const Board &board, Umpire &umpire, const Host &host)
{
    const std::vector<int> steps = stepsFrom(board.map(), {host.location});
    std::vector<Candidate> candidates;
    const auto consider = [&](Objective objective, int worth) {
        const LocationId place = placeOfObjective(board, host, objective);
        if (!place || worth == 0 || steps[place.index()] == unreachable)
            return;
        const std::int64_t distance = std::max(1, steps[place.index()]);
        candidates.push_back(
            {objective, place, std::max(1, rounded(std::int64_t{worth} * 1'000'000, distance * distance))});
    };
    for (const CentreId id : board.centreIds())
        consider({id, {}}, board.pointsFor(id));
    std::vector<const Force *> armies;
    for (const Force &army : board.forces)
        if (placeOfObjective(board, host, {{}, army.id}))
            armies.push_back(&army);
    for (const Force *army : nearestOf(armies, steps, mostArmiesWeighed))
        if (weighArmy(board, umpire, host, *army) > 0)
            consider({{}, army->id}, board.rules->value(TableId::Objectives, "army_worth"));
    std::ranges::stable_sort(candidates, std::greater{}, &Candidate::weight);
    candidates.resize(std::min(candidates.size(), mostCandidates));
    return candidates;
}

Objective pickObjective(const Board &board, Umpire &umpire, const Host &host)
{
    const std::vector<Candidate> candidates = candidatesFor(board, umpire, host);
    if (candidates.empty()) {
        umpire.say(said::hostWaits, {.general = host.general});
        return {};
    }
    std::vector<int> weights(candidates.size());
    std::ranges::transform(candidates, weights.begin(), &Candidate::weight);
    const std::vector<int> shares = shareOut(100, weights);

    const Roll roll = umpire.roll("objective", Roller::Enemy, {1, 100});
    Message bands("bands");
    const Candidate *chosen = nullptr;
    for (int i = 0, top = 0; i < countOf(candidates); ++i) {
        top += shares[i];
        if (!chosen && roll.total() <= top)
            chosen = &candidates[i];
        if (shares[i] > 0 && umpire.records()) {
            bands.values.emplace_back(Argument(candidates[i].objective.army ? "army" : "place", candidates[i].place));
            bands.values.emplace_back(Argument("top", top));
        }
    }
    umpire.explain(roll, std::move(bands), &(*board.rules)[TableId::Objectives]);
    umpire.say(chosen->objective.army                      ? said::objectiveArmy
               : board.heldBy(Owner::Enemy, chosen->place) ? said::objectiveRefuge
                                                           : said::objectiveCentre,
               {.general = host.general, .place = chosen->place});
    return chosen->objective;
}

} // namespace

Answer marchOfHost(const Board &board, Umpire &umpire, const Prompt &prompt)
{
    const Host &host = *board.host(prompt.host);
    const auto [errand, winters] = errandOf(board, umpire, host);
    if (winters)
        return prompt.answer({{Verb::WinterQuarters}});
    Objective objective = host.objective;
    if (!errand && !placeOfObjective(board, host, objective))
        objective = pickObjective(board, umpire, host);
    Answer answer = prompt.answer({});
    if (const LocationId goal = errand ? errand : placeOfObjective(board, host, objective)) {
        const bool shunsArmies = isBadlyHurt(board, host) || (errand && !board.fieldArmyAt(errand));
        answer.route = wayTo(board, host, goal, [&](LocationId place) {
                           return board.mayHoldHost(place) || (shunsArmies && board.fieldArmyAt(place));
                       }).steps;
        if (answer.route.empty() && goal != host.location)
            objective = {};
        // Walls that he cannot go round are the first thing to take.
        const auto walls = std::ranges::find_if(
            answer.route, [&](LocationId place) { return place != goal && barsTheRoad(board, host.side, place); });
        if (const Objective first{walls == answer.route.end() ? CentreId() : board.centreAt(*walls), {}};
            !errand && placeOfObjective(board, host, first)) {
            objective = first;
            umpire.say(said::objectiveCentre, {.general = host.general, .place = *walls});
            answer.route.erase(walls + 1, answer.route.end());
        }
    }
    answer.picks.emplace_back(option::objective(objective.centre)).force = objective.army;
    return answer;
}

Answer feintOfHost(const Board &board, Umpire &umpire, const Prompt &prompt)
{
    const Host &host = *board.host(prompt.host);
    // He does not leave a refuge for the sake of a feint.
    if (isBadlyHurt(board, host) && board.heldBy(ownerFor(host.side), host.location))
        return prompt.answer({});
    const Objective objective = pickObjective(board, umpire, host);
    const LocationId goal = placeOfObjective(board, host, objective);
    const std::vector<int> steps = stepsFrom(board.map(), {goal ? goal : host.location});
    Answer answer = prompt.answer(
        {option::objective(objective.centre),
         std::ranges::min(prompt.options, {}, [&](const Option &option) { return steps[option.place.index()]; })});
    answer.picks.front().force = objective.army;
    return answer;
}

} // namespace scoutmaster
