// The enemy's strategic turn: each host picks an objective, marches on it and attacks it.
#include "core/base/arithmetic.h"
#include "core/campaign/agenda/step.h"
#include "core/campaign/centres.h"
#include "core/campaign/chapters/invasion/homedefence.h"
#include "core/campaign/chapters/siege/relief.h"
#include "core/campaign/chapters/war/enemy.h"
#include "core/campaign/chapters/winter/quarters.h"
#include "core/campaign/hosts.h"
#include "core/campaign/marching.h"
#include "core/campaign/saidlist.h"

#include <algorithm>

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
        if (isBadlyHurt(board, host) ? own : !own && host.estimate() > garrisonOf(board, objective.centre))
            place = board.site(objective.centre).location;
    } else if (const Force *army = board.force(objective.army);
               army && army->isFieldArmy() && !isBadlyHurt(board, host)) {
        place = army->location;
    }
    const Host *occupier = board.hostAt(place);
    return occupier && occupier != &host ? LocationId() : place;
}

std::vector<Candidate> candidatesFor(const Step &step, const Host &host)
{
    const Board &board = step.board;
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
        if (weighArmy(board, step.umpire, host, *army) > 0)
            consider({{}, army->id}, step.rules.value(TableId::Objectives, "army_worth"));
    std::ranges::stable_sort(candidates, std::greater{}, &Candidate::weight);
    candidates.resize(std::min(candidates.size(), mostCandidates));
    return candidates;
}

/// Where he goes this month in place of his objective, if anywhere. The first that he has a mind to counts.
LocationId errandOf(const Step &step, const Host &host)
{
    for (const auto errand : {errandOfRelief, errandOfWinter, errandOfBattle, errandOfWar, errandOfShadowing})
        if (const LocationId place = errand(step, host))
            return place;
    return {};
}

void pickObjective(const Step &step, Host &host)
{
    const std::vector<Candidate> candidates = candidatesFor(step, host);
    host.objective = {};
    if (candidates.empty()) {
        step.umpire.say(said::hostWaits, {.general = host.general});
        return;
    }
    std::vector<int> weights(candidates.size());
    std::ranges::transform(candidates, weights.begin(), &Candidate::weight);
    const std::vector<int> shares = shareOut(100, weights);

    const Roll roll = step.umpire.roll("objective", Roller::Enemy, {1, 100});
    Message bands("bands");
    const Candidate *chosen = nullptr;
    for (int i = 0, top = 0; i < countOf(candidates); ++i) {
        top += shares[i];
        if (!chosen && roll.total() <= top)
            chosen = &candidates[i];
        if (shares[i] > 0 && step.umpire.records()) {
            bands.values.emplace_back(Argument(candidates[i].objective.army ? "army" : "place", candidates[i].place));
            bands.values.emplace_back(Argument("top", top));
        }
    }
    step.umpire.explain(roll, std::move(bands), &step.rules[TableId::Objectives]);
    host.objective = chosen->objective;
    step.umpire.say(host.objective.army                              ? said::objectiveArmy
                    : step.board.heldBy(Owner::Enemy, chosen->place) ? said::objectiveRefuge
                                                                     : said::objectiveCentre,
                    {.general = host.general, .place = chosen->place});
}

} // namespace

void enemyTurn(const Step &step)
{
    step.board.phase = Phase::EnemyTurn;
    std::vector<Task> turns;
    turns.reserve(step.board.hosts.size());
    for (const Host &host : step.board.hosts)
        turns.push_back({.kind = TaskKind::HostTurn, .host = host.id});
    step.state.next(turns);
}

void hostTurn(const Step &step)
{
    Board &board = step.board;
    Host *host = board.host(step.task.host);
    if (!host)
        return;
    if (host->contact) {
        step.state.next({{.kind = TaskKind::BeginRounds, .host = host->id}});
        return;
    }
    const LocationId errand = errandOf(step, *host);
    if (!errand && !placeOfObjective(board, *host, host->objective))
        pickObjective(step, *host);
    const LocationId goal = errand ? errand : placeOfObjective(board, *host, host->objective);
    if (!goal)
        return;
    const bool shunsArmies = isBadlyHurt(board, *host) || (errand && !board.fieldArmyAt(errand));
    const Route route = routeTo(step.rules, board.map(), host->location, goal, [&](LocationId place) {
        return board.hostAt(place) || (shunsArmies && board.fieldArmyAt(place)) ? Passage::Barred : Passage::Free;
    });
    if (route.steps.empty() && goal != host->location)
        host->objective = {};
    const Route march =
        firstMarch(step.rules, board.map(), host->location, route, host->general.ability, footingOf(board, host));
    host->points = std::max(0, host->general.ability - march.cost);
    step.state.next({{.kind = TaskKind::HostMarch, .host = host->id, .route = march.steps},
                     {.kind = TaskKind::HostAtCentre, .host = host->id},
                     {.kind = TaskKind::BeginRounds, .host = host->id}});
}

void hostMarch(const Step &step)
{
    Board &board = step.board;
    Host *host = board.host(step.task.host);
    if (!host || step.task.route.empty())
        return;
    const auto met = [&](const Force &force) { return force.location == host->location && !force.sheltering; };
    auto next = step.task.route.begin();
    do
        stepTo(board, host, *next++);
    while (next != step.task.route.end() && std::ranges::none_of(board.forces, met));
    step.umpire.say(said::hostMarches, {.general = host->general, .place = host->location});
    makeCamp(board, step.umpire, *host);
    if (makeContact(board, step.umpire, *host)) {
        step.schedule(When::OnContact, {.host = host->id, .side = Side::Enemy});
        if (host->objective.army)
            host->objective = {};
        return;
    }
    step.state.next({{.kind = TaskKind::HostMarch, .host = host->id, .route = {next, step.task.route.end()}}});
    for (const Force &scouts : board.forces)
        if (met(scouts))
            step.state.next({{TaskKind::HostAttacksScouts, scouts.id, host->id}});
}

void hostAtCentre(const Step &step)
{
    Board &board = step.board;
    const Host *host = board.host(step.task.host);
    const CentreId id = host ? board.centreAt(host->location) : CentreId();
    if (id && id == host->objective.centre && mayInvest(board, Side::Enemy, id))
        step.schedule(When::OnInvesting, {.side = Side::Enemy, .centre = id});
}

} // namespace scoutmaster
