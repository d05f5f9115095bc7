// When a general's marches are over: what the other sees of them, and the feints that cover the rest.
#include "core/campaign/agenda/step.h"
#include "core/campaign/chapters/fog/saidlist.h"
#include "core/campaign/chapters/generals/saidlist.h"
#include "core/campaign/hiding.h"
#include "core/campaign/marching.h"
#include "core/campaign/rival.h"
#include "core/campaign/saidlist.h"
#include "core/campaign/whereabouts.h"

namespace scoutmaster {

namespace {

/// An army that has gone out of sight, or stayed there.
struct UnseenArmy {
    const Force *army = nullptr;
    HostId host;
    bool wasSeen = false;
    LocationId lastSeen;
    std::vector<LocationId> from{}; ///< Where the other general may have thought it to be.
    std::vector<LocationId> places{};
};

/// Wherever the army could have got to from any of those places, and would not be seen from a town or an army that
/// its general knows of.
std::vector<LocationId> placesForFeints(const Board &board, const UnseenArmy &unseen,
                                        const std::vector<LocationId> &taken)
{
    std::vector<LocationId> watchers = board.placesHeldBy(Owner::Enemy);
    for (const Host &host : board.hosts)
        if (host.isOnMap())
            watchers.push_back(host.location);
    const std::vector<int> steps = stepsFrom(board.map(), watchers, board.rules->value(TableId::Touch, "army_sees"));
    const auto isWatched = [&](LocationId place) { return steps[place.index()] != unreachable; };
    std::vector<LocationId> places = unseen.from;
    for (const LocationId start : unseen.from)
        for (const Route &route : routesWithin(*board.rules, board.map(), start, unseen.army->general.ability, true,
                                               [&](LocationId place) {
                                                   return board.hostAt(place) || barsTheRoad(board, Side::Own, place)
                                                              ? Passage::Barred
                                                              : Passage::Free;
                                               },
                                               {0, footingOf(board, *unseen.army).floods}))
            places.push_back(route.destination());
    std::ranges::sort(places);
    places.erase(std::unique(places.begin(), places.end()), places.end());
    std::erase_if(places, [&](LocationId place) {
        return isWatched(place) || board.heldBy(Owner::Neutral, place) || std::ranges::count(taken, place) > 0;
    });
    return places;
}

std::vector<LocationId> askForFeints(const Step &step, const UnseenArmy &unseen, const std::vector<LocationId> &taken)
{
    Prompt prompt = promptFor(*unseen.army, PromptKind::PlaceFeints);
    for (const LocationId place : placesForFeints(step.board, unseen, taken))
        prompt.options.push_back({.verb = Verb::Place, .place = place});
    prompt.fewest = 0;
    prompt.most = std::min(countOf(prompt.options), step.rules.value(TableId::Touch, "most_trails") - 1);
    prompt.question = Message("place_feints", {{"general", unseen.army->general}, {"most", prompt.most}});
    std::vector<LocationId> feints;
    if (prompt.most > 0)
        std::ranges::transform(step.umpire.ask(prompt).picks, std::back_inserter(feints), &Option::place);
    return feints;
}

/// The other general may have met it at a siege, but has not been told that it was parted.
bool isNewWing(Board &board, const Force &army)
{
    return army.partedFrom || !hostFor(*board.rival, army.id);
}

bool isSeen(const Board &board, const Force &army)
{
    const Stack *stack = board.rival->stackAt(army.location);
    const bool hasJustTakenIt = std::ranges::any_of(board.sieges, [&](const Siege &siege) {
        return siege.besieger == Side::Own && siege.month == board.month
               && board.site(siege.centre).location == army.location;
    });
    return army.sheltering || hasJustTakenIt || (stack && !stack->trailOf) || rivalWouldSee(board, army, army.location);
}

void tellOfSeenArmy(const Step &step, const Force &army, bool isNew)
{
    Board &board = step.board;
    showArmy(board, army);
    const bool burstOut = hostFor(*board.rival, army.id)->burstOutIn == board.marchesGone();
    if (burstOut)
        step.umpire.tell(Side::Own, said::armySeen, {.general = army.general});
    if (!isNew && (board.inContact(army) || !(burstOut || army.marched)))
        return;
    onHisSide(board, [&] {
        const Host &host = *hostFor(board, army.id);
        if (isNew)
            step.umpire.tell(Side::Own, said::hisWingParts, {.general = host.general});
        if (burstOut)
            step.umpire.tell(Side::Own, said::hostReappears, {.general = host.general, .place = host.location});
        else
            step.umpire.tell(Side::Own, said::hostMarches, {.general = host.general, .place = host.location});
    });
}

UnseenArmy takeUpTrail(Board &board, const Force &army)
{
    Board &his = *board.rival;
    const Host *known = hostFor(his, army.id);
    // A new wing sets out from wherever the army that it left was thought to be.
    const Host *source = known ? known : hostFor(his, army.partedFrom);
    UnseenArmy unseen{&army,
                      {},
                      known && !known->hiding,
                      !source          ? wayThusFar(board, army).front()
                      : source->hiding ? source->hiding->lastSeen
                                       : source->location};
    for (const Stack &stack : his.stacks)
        if (source && stack.trailOf == source->id)
            unseen.from.push_back(stack.location);
    if (unseen.from.empty())
        unseen.from = {unseen.lastSeen};
    return unseen;
}

/// On the other general's board. Its stacks are all alike, and in the order of the map.
void layTrail(const Step &step, UnseenArmy &unseen, int markers, const std::vector<LocationId> &path)
{
    Board &board = step.board;
    Host &host = *board.host(unseen.host);
    std::ranges::sort(unseen.places);
    for (const LocationId place : unseen.places)
        board.stacks.push_back({place, markers, false, host.id, 1});
    host.hiding = {unseen.lastSeen, host.hiding ? host.hiding->month : board.month, unseen.army->location};
    host.sheltering = false;
    host.wintering = false;
    supposeLikeliest(board, host);
    board.unseenMarches.add({board.month, host.id, path});
    if (unseen.wasSeen) {
        ++board.scouting.touchLost;
        step.umpire.tell(Side::Own, said::touchLost, {.general = host.general, .place = unseen.lastSeen});
    }
    for (const LocationId place : unseen.places)
        step.umpire.tell(Side::Own, said::mayBeAt,
                         {.general = host.general, .place = place, .percent = rounded(100, countOf(unseen.places))});
}

void hideArmies(const Step &step, std::vector<UnseenArmy> &all)
{
    Board &board = step.board;
    std::vector<LocationId> taken;
    for (const Force &army : board.forces)
        if (army.isArmy())
            taken.push_back(army.location);
    for (UnseenArmy &unseen : all) {
        const std::vector<LocationId> feints = askForFeints(step, unseen, taken);
        std::ranges::copy(feints, std::back_inserter(taken));
        unseen.places = {unseen.army->location};
        std::ranges::copy_if(feints, std::back_inserter(unseen.places), [&](LocationId place) {
            const Stack *stack = board.rival->stackAt(place);
            return (!stack || stack->trailOf) && !rivalWouldSee(board, *unseen.army, place);
        });
    }
    std::erase_if(board.rival->stacks, [](const Stack &stack) { return bool(stack.trailOf); });
    for (UnseenArmy &unseen : all) {
        const Force &army = *unseen.army;
        const bool isNew = isNewWing(board, army);
        unseen.host = hostOnHisBoard(board, army).id;
        const int screen = isScreened(board, army) ? step.rules.value(TableId::Generals, "screen_markers") : 0;
        const std::vector<LocationId> path = wayThusFar(board, army);
        // Only their places change: he is not to be shown an army that is half hidden.
        swapBoards(board);
        if (isNew)
            step.umpire.tell(Side::Own, said::hisWingParts, {.general = board.host(unseen.host)->general});
        layTrail(step, unseen, std::min(fullStack, step.rules.value(TableId::Touch, "trail_markers") + screen), path);
        swapBoards(board);
        step.umpire.tell(Side::Own, said::armyUnseen, {.general = army.general, .feints = countOf(unseen.places) - 1});
    }
}

/// His scouts were not on this board, so an army comes on them only where it has halted.
void fallOnScouts(const Step &step)
{
    Board &board = step.board;
    for (const Force &scouts : board.rival->forces) {
        const Force *army = scouts.isArmy() ? nullptr : board.fieldArmyAt(scouts.location);
        if (!army || board.inContact(*army))
            continue;
        step.umpire.tell(Side::Own, said::scoutsDrivenOff, {.general = army->general, .place = army->location});
        step.state.next({{TaskKind::HostAttacksScouts, scouts.id, hostFor(*board.rival, army->id)->id}},
                        board.rival->general());
    }
}

} // namespace

void showArmies(const Step &step)
{
    Board &board = step.board;
    step.umpire.noteDiscovery();
    std::vector<UnseenArmy> unseen;
    std::vector<std::pair<const Force *, bool>> seen;
    for (const Force &army : board.forces) {
        if (army.isArmy() && isSeen(board, army))
            seen.emplace_back(&army, isNewWing(board, army));
        else if (army.isArmy())
            unseen.push_back(takeUpTrail(board, army));
    }
    showRival(board);
    for (const auto &[army, isNew] : seen)
        tellOfSeenArmy(step, *army, isNew);
    hideArmies(step, unseen);
    for (Force &army : board.forces)
        army.partedFrom = {};
    fallOnScouts(step);
}

} // namespace scoutmaster
