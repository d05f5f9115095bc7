// The two strategic turns. The player gives his orders one by one, and then fights his contacts. The hosts go in their
// order, each with one march, one order where it halts, and its contact.
#include "core/campaign/month/turns.h"

#include "core/campaign/forces.h"
#include "core/campaign/marching.h"
#include "core/campaign/month/waiting.h"
#include "core/campaign/saidlist.h"

namespace scoutmaster {

namespace {

void offerOrders(Prompt &prompt, const Board &board, const Column &column)
{
    for (const Route &route : routesFor(board, column))
        prompt.options.push_back({Verb::March, column.forceId(), route.destination()});
    std::ranges::copy(ordersFor(board, column), std::back_inserter(prompt.options));
}

Route routeOrdered(const Board &board, const Column &column, LocationId place)
{
    const std::vector<Route> routes = routesFor(board, column);
    return *std::ranges::find(routes, place, &Route::destination);
}

Prompt ordersPrompt(const Board &board, const Umpire &umpire)
{
    Prompt prompt{.kind = PromptKind::Orders, .question = Message("orders"), .options = {{Verb::Done}}};
    if (!umpire.wantsOrdersListed(prompt.side))
        return prompt;
    // An order that has been given need only be found among those of its own force.
    if (const Answer *given = umpire.answerInHand(); given && !given->picks.empty()) {
        if (const Force *force = board.force(given->picks.front().force))
            offerOrders(prompt, board, *force);
        if (prompt.accepts(*given))
            return prompt;
        prompt.options.resize(1);
    }
    for (const Force &force : board.forces)
        offerOrders(prompt, board, force);
    return prompt;
}

void restIfSpent(const Step &step, Column &army)
{
    if (!step.board.isResting(army))
        return;
    army.points = 0;
    army.halted = true;
    if (army.asForce() && army.restsFrom == step.board.march)
        step.umpire.tell(Side::Own, said::restsAfterBattle, {.general = army.general});
}

} // namespace

void scheduleTurns(const Step &step)
{
    for (const Side side : {opposite(step.board.first), step.board.first})
        if (step.board.rival)
            step.state.next({{TaskKind::OwnTurn}}, side);
        else
            step.state.next({{side == Side::Own ? TaskKind::OwnTurn : TaskKind::EnemyTurn}});
}

void beginTurn(const Rules &rules, Column &column)
{
    column.points = column.isArmy() ? column.general.ability : rules.value(TableId::Marching, "scout_points");
    column.halted = false;
    column.marched = false;
    column.searched = false;
    column.forced = false;
    column.leftTheRoad = false;
    for (Regiment &regiment : column.regiments)
        regiment.ridden = 0;
}

void ownTurn(const Step &step)
{
    step.board.phase = Phase::OwnTurn;
    for (Force &force : step.board.forces) {
        beginTurn(step.rules, force);
        restIfSpent(step, force);
    }
    step.state.next({{TaskKind::Counsel}, {TaskKind::Orders}, {TaskKind::EndOrders}, {TaskKind::OwnContacts}});
    step.schedule(When::BeforeOrders);
}

/// A step of its own, so that a general does not think again each time that the player is asked for a die.
void counsel(const Step &step)
{
    Board &board = step.board;
    Scheme scheme;
    step.umpire.devise(scheme);
    board.scheme = std::move(scheme);
    for (const Mission &mission : board.scheme)
        step.umpire.tell(
            Side::Own, said::mission,
            {.general = board.officers[mission.general.index()], .aim = mission.aim, .place = mission.place});
}

void orders(const Step &step)
{
    if (timePasses(step.board, step.umpire)) {
        step.schedule(When::WhileWaiting);
        return;
    }
    const Option order = step.umpire.choose(ordersPrompt(step.board, step.umpire));
    if (order.verb == Verb::Done)
        return;
    step.state.next({{TaskKind::Orders}});
    Force &force = *step.board.force(order.force);
    if (order.verb == Verb::March)
        step.state.next({{.kind = TaskKind::March,
                          .force = force.id,
                          .route = routeOrdered(step.board, force, order.place).steps}});
    else
        carryOut(step, force, order.verb);
}

void endOrders(const Step &step)
{
    step.schedule(When::AfterOrders);
    std::vector<Task> searches;
    for (const Force &force : step.board.forces)
        if (!force.marched && !force.sheltering && !force.searched)
            searches.push_back({TaskKind::Search, force.id});
    step.state.next(searches);
}

void ownContacts(const Step &step)
{
    Board &board = step.board;
    // Joining shortens the list, so it is walked by position.
    for (int i = 0; i < countOf(board.forces); ++i)
        if (board.forces[i].isFieldArmy())
            joinForcesAt(board, step.umpire, board.forces[i].location, board.inContact(board.forces[i]));
    std::vector<Task> contacts;
    for (const Host &host : board.hosts)
        if (const Force *army = host.contact ? board.fieldArmyAt(host.location) : nullptr;
            host.contact && !(army && board.isResting(*army)))
            contacts.push_back({.kind = TaskKind::BeginRounds, .host = host.id});
    step.state.next(contacts);
    step.schedule(When::AfterMarches);
}

void enemyTurn(const Step &step)
{
    step.board.phase = Phase::EnemyTurn;
    step.schedule(When::AfterHosts);
    std::vector<Task> turns;
    turns.reserve(step.board.hosts.size());
    for (const Host &host : step.board.hosts)
        turns.push_back({.kind = TaskKind::HostTurn, .host = host.id});
    step.state.next(turns);
}

HostsOrders askForOrders(const Step &step, const Host &host)
{
    const Board &board = step.board;
    Prompt prompt = promptFor(host, PromptKind::Orders, Message("orders"), {{Verb::Done}});
    if (step.umpire.wantsOrdersListed(prompt.side))
        offerOrders(prompt, board, host);
    const Answer answer = step.umpire.ask(prompt);
    HostsOrders orders{host.objective, firstMarch(step.rules, board.map(), host.location, {answer.route}, host.points,
                                                  footingOf(board, host))};
    for (const Option &order : answer.picks)
        if (order.verb == Verb::Objective)
            orders.objective = {option::objective.of(order), order.force};
        else if (order.verb == Verb::March)
            orders.march = routeOrdered(board, host, order.place);
        else
            orders.other = order.verb;
    return orders;
}

void setOut(const Step &step, Host &host, const HostsOrders &orders)
{
    host.objective = orders.objective;
    step.state.next({{.kind = TaskKind::March, .host = host.id, .route = orders.march.steps}});
    if (orders.other != Verb::Done)
        carryOut(step, host, orders.other);
}

void hostTurn(const Step &step)
{
    Board &board = step.board;
    Host *host = board.host(step.task.host);
    if (!host)
        return;
    beginTurn(step.rules, *host);
    restIfSpent(step, *host);
    if (!board.isResting(*host))
        step.state.next({{.kind = TaskKind::BeginRounds, .host = host->id}});
    if (host->contact)
        return;
    step.state.next({{.kind = TaskKind::HostAtCentre, .host = host->id}});
    if (board.isResting(*host))
        return;
    if (const auto unseen = board.amendments().marchHost)
        unseen(step, *host);
    else
        setOut(step, *host, askForOrders(step, *host));
}

void hostAtCentre(const Step &step)
{
    Host *host = step.board.host(step.task.host);
    if (!host || host->hiding)
        return;
    Prompt prompt = promptFor(*host, PromptKind::Orders, Message("orders"), {{Verb::Done}});
    prompt.centre = step.board.centreAt(host->location);
    if (!prompt.centre)
        return;
    std::ranges::copy(ordersFor(step.board, *host), std::back_inserter(prompt.options));
    if (const Verb order = step.umpire.choose(prompt).verb; order != Verb::Done)
        carryOut(step, *host, order);
}

} // namespace scoutmaster
