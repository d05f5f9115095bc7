#include "core/campaign/chapters/fog/approach.h"
#include "core/base/arithmetic.h"
#include "core/campaign/agenda/step.h"
#include "core/campaign/centres.h"
#include "core/campaign/chapters/fog/saidlist.h"
#include "core/campaign/hosts.h"
#include "core/campaign/searching.h"
#include "core/campaign/whereabouts.h"

namespace scoutmaster {

namespace {

/// Of what he might want, he makes for one of the best so many.
constexpr int goalsWeighed = 3;

/// The centres that are not his and, where markers seek them, the player's armies in their place.
std::vector<LocationId> thingsWanted(const Board &board, bool armiesToo)
{
    std::vector<LocationId> places;
    for (const Force &force : board.forces)
        if (armiesToo && force.isArmy())
            places.push_back(force.location);
    for (const CentreId id : board.centreIds())
        if (const LocationId place = board.site(id).location;
            board.centre(id).owner != Owner::Enemy && std::ranges::count(places, place) == 0)
            places.push_back(place);
    return places;
}

/// An invader is met wherever he has got to.
LocationId goalOfApproach(const Board &board)
{
    if (board.amendments().markersSeekArmies)
        if (const Column *army = nearestArmy(board, Side::Own, board.approach->entry))
            return army->location;
    return board.approach->goal;
}

bool isFreeForMarker(const Board &board, LocationId place)
{
    return board.map().passable(place) && !board.centreAt(place) && !board.anyForceAt(place) && !board.hostAt(place)
           && !board.stackAt(place) && std::ranges::count(board.cleared, place, &Clearance::place) == 0;
}

/// Those that are free, about so many steps from the goal, and nearest to the direct way from the entry.
std::vector<LocationId> placesAlong(const Board &board, LocationId entry, LocationId goal, int stepsShort)
{
    const std::vector<int> fromGoal = stepsFrom(board.map(), {goal});
    const std::vector<int> fromEntry = stepsFrom(board.map(), {entry});
    const int direct = fromGoal[entry.index()];
    std::vector<LocationId> places;
    int least = unreachable;
    for (int i = 0; i < countOf(fromGoal) && direct != unreachable; ++i) {
        if (fromGoal[i] == unreachable)
            continue;
        const int miss = std::abs(fromGoal[i] - stepsShort)
                         + std::max(0, fromGoal[i] + fromEntry[i] - std::max(direct, stepsShort) - 1);
        if (miss > least || !isFreeForMarker(board, LocationId(i)))
            continue;
        if (std::exchange(least, miss) > miss)
            places.clear();
        places.emplace_back(i);
    }
    return places;
}

std::vector<LocationId> waysIn(const Board &board)
{
    return board.scenario->markers.entries.empty() ? homesOf(board, Side::Enemy) : board.scenario->markers.entries;
}

void chooseWay(const Step &step, Approach &approach)
{
    const Board &board = step.board;
    const std::vector<LocationId> entries = waysIn(board);
    std::vector<LocationId> goals = thingsWanted(board, board.amendments().markersSeekArmies);
    if (entries.empty() || goals.empty())
        return;
    approach.entry = entries[step.umpire.pick("host_entry", Roller::Umpire, countOf(entries))];
    const std::vector<int> steps = stepsFrom(board.map(), {approach.entry});
    std::ranges::stable_sort(goals, {}, [&](LocationId place) { return steps[place.index()]; });
    const int weighed = board.amendments().markersSeekArmies ? 1 : std::min(goalsWeighed, countOf(goals));
    approach.goal = goals[step.umpire.pick("host_goal", Roller::Umpire, weighed)];
    step.umpire.tell(Side::Own, said::hostOnItsWay, {.from = approach.entry, .place = goalOfApproach(board)});
}

/// Of the next host. It keeps to this whether the last was found early or late, or scouting would hasten it.
int monthDue(const Board &board)
{
    return board.scenario->markers.hostByMonth - 1
           + board.listedHosts() * board.rules->value(TableId::Approach, "months_between");
}

/// None if there is no rumour.
LocationId thickestRumour(const Board &board)
{
    const Stack *thickest = nullptr;
    for (const Stack &stack : board.stacks)
        if (stack.isRumour() && (!thickest || stack.markers > thickest->markers))
            thickest = &stack;
    return thickest ? thickest->location : LocationId();
}

/// A trail that nobody rode against last month frightens the country round it.
void spreadAlarm(const Step &step)
{
    Board &board = step.board;
    const LocationId thickest = thickestRumour(board);
    const bool ridden = board.scoutedEarlier || std::ranges::any_of(board.forces, [&](const Force &force) {
                            return !force.isArmy() && force.searched;
                        });
    if (thickest && !ridden)
        swayCountry(board, step.umpire, Side::Enemy, thickest, step.rules.value(TableId::Approach, "alarm_reach"),
                    step.rules.value(TableId::Approach, "alarm"), ControlCause::Stacks);
}

} // namespace

void sendForHost(Board &board)
{
    if (board.approach || !anyHostLeft(board))
        return;
    const int due = board.listedHosts() == 0 ? monthDue(board)
                                             : board.month + board.rules->value(TableId::Approach, "months_on_the_way");
    board.approach = {.host = HostId(board.listedHosts()), .began = board.month, .due = due};
}

std::vector<LocationId> placesOnTheTrail(const Board &board)
{
    const auto value = [&](std::string_view row) { return board.rules->value(TableId::Approach, row); };
    const auto rumours = std::ranges::count_if(board.stacks, &Stack::isRumour);
    if (!board.approach || !board.approach->entry) {
        const std::vector<LocationId> entries = waysIn(board);
        const std::vector<LocationId> goals = thingsWanted(board, false);
        if (rumours > 0 || entries.empty() || goals.empty() || !mayFindByLuck(board))
            return {};
        return placesAlong(board, entries[board.month % countOf(entries)], goals[board.month % countOf(goals)],
                           value("trail_begins"));
    }
    std::vector<LocationId> places;
    for (const Stack &stack : board.stacks)
        if (stack.isRumour() && stack.markers < fullStack)
            places.push_back(stack.location);
    if (rumours >= value("most_stacks"))
        return places;
    const int stepsShort = std::max(value("trail_ends"), value("trail_begins") - (board.month - board.approach->began));
    std::vector<LocationId> further = placesAlong(board, board.approach->entry, goalOfApproach(board), stepsShort);
    // Side by side, two stacks would be one search for an army.
    std::ranges::stable_partition(further, [&](LocationId place) { return board.stacksNextTo(place).empty(); });
    if (!places.empty() && !further.empty())
        further.resize(1);
    places.insert(places.end(), further.begin(), further.end());
    return places;
}

void rumours(const Step &step)
{
    Board &board = step.board;
    std::erase_if(board.cleared, [&](const Clearance &each) { return each.month + 1 < board.month; });
    if (board.listedHosts() == 0
        || board.month + step.rules.value(TableId::Approach, "months_on_the_way") >= monthDue(board))
        sendForHost(board);
    if (board.approach && board.approach->entry) {
        board.approach->goal = goalOfApproach(board);
        spreadAlarm(step);
    }
    if (board.approach && !board.approach->entry) {
        board.approach->began = board.month;
        chooseWay(step, *board.approach);
    }
}

void explainRumours(Board &board, Umpire &umpire)
{
    const bool hasCome = board.approach && board.approach->host.value < board.listedHosts();
    if (hasCome)
        board.approach.reset();
    if ((hasCome || !anyHostLeft(board)) && std::erase_if(board.stacks, std::mem_fn(&Stack::isRumour)) > 0)
        umpire.tell(Side::Own, said::rumoursFade);
}

void blow(const Step &step)
{
    Board &board = step.board;
    const LocationId from = board.approach && board.month >= board.approach->due ? thickestRumour(board) : LocationId();
    if (!from)
        return;
    const std::vector<LocationId> wanted = thingsWanted(board, true);
    const auto routeToTarget = [&](LocationId target) {
        return routeTo(step.rules, board.map(), from, target, [&](LocationId place) {
            return board.mayHoldHost(place) || (place != target && std::ranges::count(wanted, place) > 0)
                       ? Passage::Barred
                       : Passage::Free;
        });
    };
    // The nearest, and any that is hardly further.
    const std::vector<int> steps = stepsFrom(board.map(), {from});
    std::vector<LocationId> targets = wanted;
    std::ranges::stable_sort(targets, {}, [&](LocationId place) { return steps[place.index()]; });
    Prompt prompt{.kind = PromptKind::Blow, .side = Side::Enemy};
    for (const LocationId place : targets)
        if ((prompt.options.empty() || steps[place.index()] <= steps[prompt.options.front().place.index()] + 1)
            && !routeToTarget(place).steps.empty())
            prompt.options.push_back({.verb = Verb::March, .place = place});
    if (prompt.options.empty())
        return;

    const int datum = wholeSizeOfNextHost(board);
    const Batch batch{1, rollReportedStrength(step.rules, step.umpire, datum)};
    removeStack(board, from);
    Host &host = raiseHost(board, from, datum);
    addReports(board, host, batch);
    prompt.host = host.id;
    const LocationId target = step.umpire.choose(prompt).place;
    step.umpire.say(said::hostStrikes, {.from = from, .place = target});
    announceHost(step.umpire, host);
    host.burstOutIn = board.marchesGone();
    // It has been marching unseen, and has its whole turn in hand when it arrives.
    const Route route = routeToTarget(target);
    host.points = host.general.ability + route.cost;
    host.objective.centre = board.centreAt(target);
    step.state.next({{.kind = TaskKind::March, .host = host.id, .route = route.steps},
                     {.kind = TaskKind::HostAtCentre, .host = host.id},
                     {.kind = TaskKind::BeginRounds, .host = host.id}});
}

} // namespace scoutmaster
