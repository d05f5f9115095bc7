// The start of the month: markers grow and spread, and centres search.
#include "core/campaign/agenda/step.h"
#include "core/campaign/centres.h"
#include "core/campaign/hosts.h"
#include "core/campaign/month/turns.h"
#include "core/campaign/month/waiting.h"
#include "core/campaign/rival.h"
#include "core/campaign/saidlist.h"
#include "core/campaign/searching.h"
#include "core/campaign/whereabouts.h"

#include <algorithm>

namespace scoutmaster {
namespace {

std::vector<LocationId> centresAgainstEnemy(const Board &board)
{
    std::vector<LocationId> places = board.placesHeldBy(Owner::Player);
    std::ranges::copy(board.placesHeldBy(Owner::Neutral), std::back_inserter(places));
    return places;
}

void growStacks(Board &board, Umpire &umpire)
{
    const std::vector<LocationId> centres = centresAgainstEnemy(board);
    for (Stack &stack : board.stacks) {
        const auto beside =
            std::ranges::find_if(centres, [&](LocationId centre) { return board.map().link(stack.location, centre); });
        if (beside != centres.end() && stack.markers < fullStack && !stack.trailOf) {
            ++stack.markers;
            umpire.tell(Side::Own, said::stackGrows,
                        {.place = stack.location, .centre = *beside, .markers = stack.markers});
        }
    }
}

/// Beside which a new marker may come.
std::vector<LocationId> sourcesOfMarkers(const Board &board)
{
    std::vector<LocationId> sources = homesOf(board, Side::Enemy);
    if (!board.amendments().markersSpread)
        return sources;
    for (const Stack &stack : board.stacks)
        sources.push_back(stack.location);
    for (const Host &host : board.hosts)
        if (!host.destroyed)
            sources.push_back(host.location);
    return sources;
}

std::vector<LocationId> placesForMarker(const Board &board)
{
    const std::vector<LocationId> sources = sourcesOfMarkers(board);
    std::vector<LocationId> threatened = centresAgainstEnemy(board);
    const bool seeksArmies = board.amendments().markersSeekArmies;
    for (const Force &force : board.forces)
        if (force.isArmy() && seeksArmies)
            threatened.push_back(force.location);
    const std::vector<int> steps = stepsFrom(board.map(), threatened);
    std::vector<LocationId> places;
    int fewest = unreachable;
    for (const LocationId source : sources) {
        for (const Link &link : board.map()[source].links) {
            const LocationId place = link.to;
            if (steps[place.index()] > fewest || !board.map().passable(place) || board.centreAt(place)
                || board.anyForceAt(place) || board.hostAt(place) || board.markersAt(place) > 0)
                continue;
            if (steps[place.index()] < fewest)
                places.clear();
            fewest = steps[place.index()];
            places.push_back(place);
        }
    }
    std::ranges::sort(places);
    places.erase(std::unique(places.begin(), places.end()), places.end());
    return places;
}

/// Where hosts are sent for, a rumour with nobody on the way is not worth a town's goodwill.
bool isStray(const Board &board, LocationId stack)
{
    return board.amendments().sendForHost && !board.approach && board.stackAt(stack)->isRumour();
}

void searchFromCentre(const Step &step, CentreId id, LocationId stack)
{
    const CentreSite &site = step.board.site(id);
    const HostId found = searchStack(step.board, step.umpire, searcherFor(site.kind), stack);
    if (!found || step.board.hostAt(site.location))
        return;
    step.board.host(found)->objective = {id, {}};
    step.state.next({{.kind = TaskKind::March, .host = found, .route = {site.location}},
                     {.kind = TaskKind::HostAtCentre, .host = found}});
}

} // namespace

void beginMonth(const Step &step)
{
    Board &board = step.board;
    board.month = board.monthsPlayed;
    board.march = 0;
    board.phase = Phase::Sightings;
    forEachGeneral(board, [&] {
        board.marches.clear();
        for (Centre &centre : board.centres) {
            centre.gained = {};
            centre.assaulted = false;
        }
        for (Force &force : board.forces) {
            force.marched = false;
            force.marchedEarlier = false;
            force.restsFrom = 0;
            force.points = 0;
        }
        for (Host &host : board.hosts) {
            host.marchedEarlier = false;
            host.restsFrom = 0;
        }
        step.umpire.say(said::monthBegins, {.month = MonthIndex{board.month}});
    });
    // Only a host that the scenario sets down beside an army is not in contact already.
    for (Host &host : board.hosts)
        if (host.isOnMap() && !host.contact)
            makeContact(board, step.umpire, host,
                        board.scenario->general || host.id.value >= countOf(board.scenario->hosts)
                            ? Range::Near
                            : board.scenario->hosts[host.id.index()].range);
    growStacks(board, step.umpire);

    step.scheduleMonth();
}

void newMarkers(const Step &step)
{
    const int due = step.board.amendments().markersDue(step.board, step.board.scenario->markers.eachMonth);
    step.state.next(std::vector<Task>(due, {TaskKind::NewMarker}));
}

void newMarker(const Step &step)
{
    const auto amended = step.board.amendments().placesForMarker;
    const std::vector<LocationId> places = (amended ? amended : placesForMarker)(step.board);
    if (places.empty())
        return;
    Prompt prompt{
        .kind = PromptKind::PlaceMarker, .question = Message("place_marker"), .options = {{Verb::LetDiceChoose}}};
    for (const LocationId place : places)
        prompt.options.push_back({.verb = Verb::Place, .place = place});
    LocationId place = step.umpire.choose(prompt).place;
    if (!place)
        place = places[step.umpire.pick("marker_place", Roller::Umpire, countOf(places))];
    if (Stack *stack = step.board.stackAt(place)) {
        step.umpire.tell(Side::Own, said::markerAdded, {.place = place, .markers = ++stack->markers});
        return;
    }
    step.board.stacks.push_back({place, 1});
    step.umpire.tell(Side::Own, said::markerArrives, {.place = place});
}

void forcedSearch(const Step &step)
{
    const Board &board = step.board;
    for (const CentreId id : board.centreIds()) {
        for (const LocationId stack : board.stacksNextTo(board.site(id).location)) {
            if (board.centre(id).owner == Owner::Enemy || board.markersAt(stack) < fullStack
                || board.stackAt(stack)->trailOf)
                continue;
            step.umpire.tell(Side::Own, said::centreMustSearch, {.centre = board.site(id).location, .place = stack});
            step.state.next({{TaskKind::ForcedSearch}});
            searchFromCentre(step, id, stack);
            return;
        }
    }
}

void orderedSearch(const Step &step)
{
    Board &board = step.board;
    const int cost = step.rules.value(TableId::Control, "ordered_search");
    Prompt prompt{.kind = PromptKind::CentreSearch,
                  .question = Message("centre_search", {{"points", cost}}),
                  .options = {{Verb::Done}}};
    for (const CentreId id : board.centreIds())
        if (board.centre(id).owner == Owner::Player)
            for (const LocationId stack : board.stacksNextTo(board.site(id).location))
                if (!isStray(board, stack))
                    prompt.options.emplace_back(option::centreSearch(id)).place = stack;
    if (prompt.options.size() == 1 || timePasses(board, step.umpire))
        return;
    const Option chosen = step.umpire.choose(prompt);
    if (chosen.verb == Verb::Done)
        return;
    const CentreId id = option::centreSearch.of(chosen);
    shiftBalance(board, id, -cost);
    step.umpire.tell(Side::Own, said::centreOrderedToSearch,
                     {.centre = board.site(id).location,
                      .place = chosen.place,
                      .points = cost,
                      .balance = board.centre(id).balance});
    step.state.next({{TaskKind::OrderedSearch}});
    searchFromCentre(step, id, chosen.place);
}

void overdueHost(const Step &step)
{
    const Board &board = step.board;
    if (board.listedHosts() == 0 && board.month + 1 >= board.scenario->markers.hostByMonth)
        bringOnHost(step.board, step.umpire, board.stacks.empty());
}

void orderOfPlay(const Step &step)
{
    step.board.first = step.umpire.rollOff("own_initiative", "enemy_initiative");
    step.umpire.say(step.board.first == Side::Own ? said::ownFirst : said::enemyFirst);
    scheduleTurns(step);
}

} // namespace scoutmaster
