#include "core/opponent/staff.h"

#include "core/campaign/centres.h"
#include "core/campaign/forces.h"
#include "core/campaign/marching.h"

#include <algorithm>

namespace scoutmaster {
namespace {

constexpr int reportsWanted = 16;

bool outmatches(const Force &army, const Host &host)
{
    return 10 * army.men() >= 11 * host.estimate();
}

/// The nearest host that it can beat, or else the nearest centre to be won.
LocationId goalOf(const Board &board, const Force &army)
{
    std::vector<LocationId> goals;
    for (const Host &host : board.hosts)
        if (!host.destroyed && outmatches(army, host))
            goals.push_back(host.location);
    if (goals.empty())
        for (const CentreId id : board.centreIds())
            if (board.centre(id).owner != Owner::Player && !board.hostAt(board.site(id).location))
                goals.push_back(board.site(id).location);
    const std::vector<int> steps = stepsFrom(board.map(), {army.location});
    return goals.empty() ? army.location
                         : std::ranges::min(goals, {}, [&](LocationId goal) { return steps[goal.index()]; });
}

std::optional<Option> marchToward(const Board &board, const Force &force, const std::vector<LocationId> &goals)
{
    const std::vector<Route> routes = routesFor(board, force);
    if (routes.empty() || goals.empty())
        return std::nullopt;
    const std::vector<int> steps = stepsFrom(board.map(), goals);
    const Route &best =
        *std::ranges::min_element(routes, {}, [&](const Route &route) { return steps[route.destination().index()]; });
    if (steps[best.destination().index()] >= steps[force.location.index()])
        return std::nullopt;
    return Option{Verb::March, force.id, best.destination()};
}

std::optional<Option> orderFor(const Board &board, const Prompt &prompt, const Force &force)
{
    std::vector<LocationId> goals;
    if (!force.isArmy()) {
        for (const Stack &stack : board.stacks)
            goals.push_back(stack.location);
        return prompt.offers({Verb::Search, force.id}) ? Option{Verb::Search, force.id}
                                                       : marchToward(board, force, goals);
    }
    if (prompt.offers({Verb::Sally, force.id}))
        return Option{Verb::Sally, force.id};
    if (std::ranges::all_of(board.forces, &Force::isArmy) && !board.inContact(force) && !force.marched
        && !board.stacks.empty() && prompt.offers({Verb::Detach, force.id}))
        return Option{Verb::Detach, force.id};
    const LocationId goal = goalOf(board, force);
    if (goal == force.location && prompt.offers({Verb::Besiege, force.id}))
        return Option{Verb::Besiege, force.id};
    return board.inContact(force) ? std::nullopt : marchToward(board, force, {goal});
}

Manoeuvre manoeuvreFor(const Force &army, const Host &host)
{
    if (!outmatches(army, host))
        return host.contact->ground.worksOf(Side::Own) < mostWorks ? Manoeuvre::DigIn : Manoeuvre::Hold;
    if (reportsIn(host.batches) < reportsWanted)
        return Manoeuvre::BetterGround;
    return host.contact->closedThisTurn ? Manoeuvre::Hold : Manoeuvre::Close;
}

std::vector<Option> firstOf(const Prompt &prompt, int count)
{
    return {prompt.options.begin(), prompt.options.begin() + std::min(count, prompt.most)};
}

} // namespace

Answer staffAnswer(const View &view, const Prompt &prompt)
{
    const Board &board = view.board;
    switch (prompt.kind) {
    case PromptKind::Orders:
        for (const Force &force : board.forces)
            if (const auto order = orderFor(board, prompt, force))
                return prompt.answer({*order});
        break;
    case PromptKind::Detach: return prompt.answer(firstOf(prompt, 2));
    case PromptKind::Skirmish: return prompt.answer(firstOf(prompt, 4), {1});
    case PromptKind::Manoeuvre:
        return prompt.answer(
            {{.verb = Verb::Manoeuvre,
              .item = static_cast<int>(manoeuvreFor(*board.force(prompt.force), *board.host(prompt.host)))}});
    case PromptKind::NameItems:
    case PromptKind::ChooseTries: return prompt.answer(firstOf(prompt, prompt.most));
    case PromptKind::HowToFight:
    case PromptKind::Deploy:
    case PromptKind::BattleOrders: return prompt.answer({{Verb::HandOver}});
    default: break;
    }
    return prompt.plainAnswer();
}

} // namespace scoutmaster
