// The player's strategic turn: his orders, and the marches that they set going.
#include "core/campaign/agenda/step.h"
#include "core/campaign/centres.h"
#include "core/campaign/chapters/war/orders.h"
#include "core/campaign/forces.h"
#include "core/campaign/hosts.h"
#include "core/campaign/marching.h"
#include "core/campaign/month/month.h"

#include "core/base/umpire/options.h"
#include "core/campaign/chapters/invasion/country.h"
#include "core/campaign/chapters/war/waiting.h"
#include "core/campaign/chapters/winter/quarters.h"
#include "core/campaign/saidlist.h"
#include <algorithm>

namespace scoutmaster {
namespace {

bool maySearchInPlace(const Board &board, const Force &force)
{
    return !force.sheltering && !force.halted && !board.stacksNextTo(force.location).empty();
}

std::vector<Option> regimentsWithMen(const Force &army)
{
    std::vector<Option> options;
    for (int i = 0; i < countOf(army.regiments); ++i)
        if (army.regiments[i].men > 0)
            options.push_back(option::regiment(i));
    return options;
}

/// An army must keep some men.
int mostScoutsFrom(const Board &board, const Force &army)
{
    const std::vector<Detachment> detachments = detachmentsOf(*board.rules, army.regiments);
    const std::vector<int> fit = squadronsFitToScout(board, army);
    int menFit = 0;
    for (const int position : fit)
        menFit += detachments[position].men;
    return std::min(mostScoutSquadrons, countOf(fit) - (menFit == army.men() ? 1 : 0));
}

void offerOrders(const Board &board, const Force &force, std::vector<Option> &options)
{
    const auto offer = [&](Verb verb, bool legal) {
        if (legal)
            options.push_back({verb, force.id});
    };
    offer(Verb::Search, maySearchInPlace(board, force));
    if (!force.isArmy()) {
        offer(Verb::Rejoin, board.fieldArmyAt(force.location));
        return;
    }
    offer(Verb::Sally, force.sheltering && !force.halted);
    if (force.sheltering)
        return;
    offer(Verb::Detach, mostScoutsFrom(board, force) > 0);
    offer(Verb::Split, !board.spareGenerals.empty() && !board.inContact(force) && regimentsWithMen(force).size() > 1);
    offer(Verb::Shelter, mayShelter(board, force));
    // Of two armies that have yet to join, the first acts for both.
    const CentreId id = board.centreAt(force.location);
    const bool invests = id && board.fieldArmyAt(force.location) == &force && mayInvest(board, Side::Own, id);
    const bool byWeeks = board.scenario->has(Chapter::Sieges);
    offer(Verb::Besiege, invests && (byWeeks ? !board.centre(id).assaulted : board.centre(id).besieger != Side::Own));
    offer(Verb::Assault, invests && !byWeeks && !board.centre(id).assaulted);
    offer(Verb::WinterQuarters, mayWinter(board, force));
    offer(Verb::ChooseLiving, mayChooseLiving(board, force));
}

void sendScouts(Board &board, Umpire &umpire, const Force &army)
{
    Prompt prompt{.kind = PromptKind::Detach,
                  .question = Message("detach", {{"general", army.general}}),
                  .fewest = 0,
                  .most = mostScoutsFrom(board, army),
                  .force = army.id};
    const std::vector<Detachment> detachments = detachmentsOf(*board.rules, army.regiments);
    for (const int position : squadronsFitToScout(board, army))
        offerDetachment(prompt, detachments, position);
    std::vector<Detachment> squadrons;
    for (const Option &pick : umpire.ask(prompt).picks)
        squadrons.push_back(detachments[option::squadron.of(pick)]);
    if (squadrons.empty())
        return;
    umpire.say(said::scoutsSent, {.general = army.general, .squadrons = countOf(squadrons), .place = army.location});
    detachScouts(board, army.id, squadrons);
}

void split(Board &board, Umpire &umpire, const Force &army)
{
    const std::vector<Option> regiments = regimentsWithMen(army);
    const General &general = board.spareGenerals.front();
    Prompt prompt{.kind = PromptKind::Split,
                  .question = Message("split", {{"general", general}, {"ability", general.ability}}),
                  .options = regiments,
                  .fewest = 0,
                  .most = countOf(regiments) - 1,
                  .force = army.id};
    for (const Option &offered : regiments)
        prompt.nameItem(offered.verb, offered.item, {army.regiments[offered.item].id.value});
    const Answer answer = umpire.ask(prompt);
    if (answer.picks.empty())
        return;
    std::vector<int> positions(answer.picks.size());
    std::ranges::transform(answer.picks, positions.begin(), &Option::item);
    const Force &wing = *board.force(splitArmy(board, army.id, positions));
    umpire.say(said::armySplits, {.general = wing.general, .men = wing.men(), .place = wing.location});
}

void sally(Board &board, Umpire &umpire, Force &army)
{
    army.sheltering = false;
    umpire.say(said::sallies, {.general = army.general, .place = army.location});
    if (Host *host = board.hostAt(army.location))
        makeContact(board, umpire, *host, Range::Close);
}

Prompt ordersPrompt(const Board &board, const Umpire &umpire)
{
    Prompt prompt{.kind = PromptKind::Orders, .question = Message("orders"), .options = {{Verb::Done}}};
    if (!umpire.wantsOrdersListed())
        return prompt;
    const auto list = [&](const Force &force) {
        for (const Route &route : routesFor(board, force))
            prompt.options.push_back({Verb::March, force.id, route.destination()});
        std::ranges::copy(ordersFor(board, force), std::back_inserter(prompt.options));
    };
    // An order that has been given need only be found among those of its own force.
    if (const Answer *given = umpire.answerInHand(); given && !given->picks.empty()) {
        if (const Force *force = board.force(given->picks.front().force))
            list(*force);
        if (prompt.accepts(*given))
            return prompt;
        prompt.options.resize(1);
    }
    std::ranges::for_each(board.forces, list);
    return prompt;
}

void carryOut(const Step &step, const Option &order)
{
    Board &board = step.board;
    Force &force = *board.force(order.force);
    switch (order.verb) {
    case Verb::March: {
        const std::vector<Route> routes = routesFor(board, force);
        const Route &route = *std::ranges::find(routes, order.place, &Route::destination);
        step.state.next({{.kind = TaskKind::March, .force = force.id, .route = route.steps}});
        break;
    }
    case Verb::Search: step.state.next({{TaskKind::Search, force.id}}); break;
    case Verb::Detach: sendScouts(board, step.umpire, force); break;
    case Verb::Rejoin: join(board, step.umpire, board.fieldArmyAt(force.location)->id, force.id); break;
    case Verb::Split: split(board, step.umpire, force); break;
    case Verb::Shelter: takeShelter(board, step.umpire, force); break;
    case Verb::Sally: sally(board, step.umpire, force); break;
    case Verb::Besiege:
        force.halted = true;
        step.schedule(When::OnInvesting, {.centre = board.centreAt(force.location)});
        break;
    case Verb::Assault:
        force.halted = true;
        step.afterSiege(Side::Own, board.centreAt(force.location));
        assault(board, step.umpire, Side::Own, board.centreAt(force.location));
        break;
    case Verb::WinterQuarters: takeQuarters(step, force); break;
    case Verb::ChooseLiving: chooseLiving(step, force); break;
    default: carryOutWarOrder(step, order);
    }
}

} // namespace

std::vector<Option> ordersFor(const Board &board, const Force &force)
{
    std::vector<Option> options;
    offerOrders(board, force, options);
    offerWarOrders(board, force, options);
    return options;
}

void ownTurn(const Step &step)
{
    step.board.phase = Phase::OwnTurn;
    for (Force &force : step.board.forces) {
        force.points = force.isArmy() ? force.general.ability : step.rules.value(TableId::Marching, "scout_points");
        force.halted = false;
        force.marched = false;
        force.searched = false;
        force.forced = false;
        force.leftTheRoad = false;
        for (Regiment &regiment : force.regiments)
            regiment.ridden = 0;
    }
    step.state.next({{TaskKind::Orders}, {TaskKind::EndOrders}, {TaskKind::OwnContacts}});
    step.schedule(When::BeforeOrders);
}

void orders(const Step &step)
{
    if (timePasses(step.board, step.umpire)) {
        // A place that falls early in the month leaves time for orders.
        for (const Siege &siege : step.board.sieges) {
            if (!siege.end && siege.besieger == Side::Own && !step.board.centre(siege.centre).assaulted
                && mayInvest(step.board, Side::Own, siege.centre)) {
                step.state.next({{TaskKind::Orders}});
                step.schedule(When::OnInvesting, {.centre = siege.centre});
                return;
            }
        }
        return;
    }
    const Option order = step.umpire.choose(ordersPrompt(step.board, step.umpire));
    if (order.verb == Verb::Done)
        return;
    step.state.next({{TaskKind::Orders}});
    carryOut(step, order);
}

void march(const Step &step)
{
    Board &board = step.board;
    Force *force = board.force(step.task.force);
    if (!force || hindranceOf(board, *force))
        return;
    const LocationId start = force->location;
    auto next = step.task.route.begin();
    bool mustSearch = false;
    while (next != step.task.route.end() && !mustSearch) {
        const Link *link = board.map().link(force->location, *next);
        if (!link)
            return;
        if (board.markersAt(*next) == 0) {
            const int mud = link->road ? 0 : footingOf(board, force).offRoad;
            force->leftTheRoad = force->leftTheRoad || mud > 0;
            force->points = std::max(0, force->points - stepCost(step.rules, board.map(), *link) - mud);
            stepTo(board, force, *next++);
        }
        mustSearch = !board.stacksNextTo(force->location).empty();
    }
    const LocationId place = force->location;
    if (place != start)
        step.umpire.say(force->isArmy() ? said::marches : said::scoutsRide,
                        {.general = force->general, .from = start, .place = place});

    if (!force->isArmy() && board.fieldArmyAt(place)) {
        join(board, step.umpire, board.fieldArmyAt(place)->id, force->id);
        return;
    }
    if (Host *host = board.hostAt(place); host && place != start) {
        force->halted = true;
        if (!host->contact && isBadlyHurt(board, *host)) {
            giveWay(board, step.umpire, *host);
        } else {
            if (!host->contact)
                step.schedule(When::OnContact, {.host = host->id, .side = Side::Own});
            makeContact(board, step.umpire, *host);
        }
    } else if (next != step.task.route.end()) {
        step.state.next({{.kind = TaskKind::March, .force = step.task.force, .route = {next, step.task.route.end()}}});
    }
    if (mustSearch)
        step.state.next({{TaskKind::Search, step.task.force}});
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
        if (host.contact)
            contacts.push_back({.kind = TaskKind::BeginRounds, .host = host.id});
    step.state.next(contacts);
}

} // namespace scoutmaster
