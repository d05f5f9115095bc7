#include "core/campaign/rival.h"

#include "core/campaign/hosts.h"
#include "core/campaign/marching.h"
#include "core/campaign/reports.h"

namespace scoutmaster {

namespace {

void shareCalendar(const Board &mine, Board &his)
{
    his.month = mine.month;
    his.monthsPlayed = mine.monthsPlayed;
    his.march = mine.march;
    his.happened = mine.happened;
    his.phase = mine.phase == Phase::OwnTurn     ? Phase::EnemyTurn
                : mine.phase == Phase::EnemyTurn ? Phase::OwnTurn
                                                 : mine.phase;
    his.first = opposite(mine.first);
    his.weather = mine.weather;
    if (std::exchange(his.rulesVersion, mine.rulesVersion) != mine.rulesVersion) {
        his.rules = mine.rules;
        his.earlierRules = mine.earlierRules;
    }
}

void shareCentres(const Board &mine, Board &his)
{
    for (std::size_t i = 0; i < mine.centres.size(); ++i) {
        const Centre &centre = mine.centres[i];
        Centre &theirs = his.centres[i];
        theirs.owner = turned(centre.owner);
        theirs.balance = -centre.balance;
        theirs.gained = centre.gained.swapped();
        theirs.occupiers = centre.occupiers;
        theirs.garrisonChange = centre.garrisonChange;
        theirs.guarded = menIn(centre.garrison) > 0;
    }
}

void shareSieges(const Board &mine, Board &his)
{
    his.sieges.resize(mine.sieges.size());
    for (std::size_t i = 0; i < mine.sieges.size(); ++i) {
        Siege &theirs = his.sieges[i];
        if (theirs.end)
            continue;
        // Each keeps his own estimate of the garrison, and his own orders.
        const Siege before = std::exchange(theirs, mine.sieges[i]);
        theirs.besieger = opposite(theirs.besieger);
        theirs.lost = theirs.lost.swapped();
        theirs.garrison = before.garrison;
        theirs.carriesOn = before.carriesOn && !theirs.end;
    }
}

void takeOffStacks(Board &board, Host &host)
{
    host.hiding.reset();
    std::erase_if(board.stacks, [&](const Stack &stack) { return stack.trailOf == host.id; });
}

/// For a host whose army is no more: it has been lost, or has joined another.
void retire(const Board &mine, Board &his, Host &host)
{
    const auto main = std::ranges::find_if(
        mine.forces, [&](const Force &force) { return std::ranges::count(force.absorbed, host.counterpart) > 0; });
    Host *whole = main == mine.forces.end() ? nullptr : hostFor(his, main->id);
    if (main != mine.forces.end() && !whole) {
        host.counterpart = main->id;
        return;
    }
    takeOffStacks(his, host);
    if (whole)
        unite(his, *whole, host);
    else
        destroy(host);
}

void nameItsGeneral(Board &his, Host &host, const General &general)
{
    if (host.general.name != general.name) {
        const auto known = std::ranges::find_if(his.officers, [&](const General &officer) {
            return officer.name == general.name && sideOf(his, officer.id) == Side::Enemy;
        });
        host.general = known == his.officers.end() ? commission(his, general) : *known;
    }
    host.general.traits = his.officers[host.general.id.index()].traits = general.traits;
}

/// An army that has moved out of sight stays as he last knew it, until its turn is over and its feints are placed.
void shareArmies(Board &mine, Board &his)
{
    for (Host &host : his.hosts)
        if (!host.destroyed && !mine.force(host.counterpart))
            retire(mine, his, host);
    for (Force &army : mine.forces) {
        if (!army.isArmy())
            continue;
        army.absorbed.clear();
        const Host *known = hostFor(his, army.id);
        const bool hasMoved = !known || army.location != (known->hiding ? known->hiding->truePlace : known->location);
        // It may have lain unseen in a town that has since turned against it.
        const CentreId there = mine.centreAt(army.location);
        if (hasMoved ? rivalWouldSee(mine, army, army.location)
                     : !known->hiding || (there && mine.besiegerOf(there) == Side::Own))
            showArmy(mine, army);
        if (Host *host = hostFor(his, army.id)) {
            nameItsGeneral(his, *host, army.general);
            host->truths.resize(mine.month + 1, 0);
            host->truths.back() = army.men();
        }
    }
}

void shareContacts(const Board &mine, Board &his)
{
    for (Host &theirs : his.hosts) {
        const Force *army = theirs.isOnMap() ? mine.force(theirs.counterpart) : nullptr;
        const Host *facing = army && mine.fieldArmyAt(army->location) == army ? mine.hostAt(army->location) : nullptr;
        if (!facing || !facing->contact) {
            theirs.contact.reset();
            continue;
        }
        Contact shared = *facing->contact;
        shared.ground = shared.ground.turned();
        shared.edge = -shared.edge;
        shared.choice = shared.choice.swapped();
        if (shared.surprised)
            shared.surprised = opposite(*shared.surprised);
        shared.sent = theirs.contact ? std::move(theirs.contact->sent) : std::vector<Detachment>();
        theirs.contact = std::move(shared);
    }
}

} // namespace

void showRival(Board &board)
{
    Board &his = *board.rival;
    shareCalendar(board, his);
    shareCentres(board, his);
    shareSieges(board, his);
    shareArmies(board, his);
    shareContacts(board, his);
}

void swapBoards(Board &board)
{
    Box<Board> other = std::move(board.rival);
    std::swap(board, *other);
    board.rival = std::move(other);
}

void turn(Board &board)
{
    showRival(board);
    swapBoards(board);
}

Host *hostFor(Board &board, ForceId army)
{
    const auto found = std::ranges::find_if(
        board.hosts, [&](const Host &host) { return host.counterpart == army && !host.destroyed; });
    return found == board.hosts.end() ? nullptr : &*found;
}

Host &makeKnown(Board &board, const Force &army, const Regiments &listed, int men)
{
    Board &his = *board.rival;
    Host host;
    host.id = HostId(countOf(his.hosts));
    host.counterpart = army.id;
    host.location = army.location;
    host.regiments = listed;
    nameItsGeneral(his, host, army.general);
    host.batches = {{1, std::max(men, menInFigure)}};
    noteIntelligence(his, host, EstimateChange::Reports, host.batches.front());
    return his.hosts.emplace_back(std::move(host));
}

Host &hostOnHisBoard(Board &board, const Force &army)
{
    Board &his = *board.rival;
    if (Host *known = hostFor(his, army.id))
        return *known;
    // If what it came from is gone too, he knows no more than what the first army was made of.
    Host *parent = hostFor(his, army.partedFrom);
    Host &like = parent ? *parent : his.hosts.front();
    const int half = like.estimate() / 2;
    if (parent) {
        parent->batches = {{1, std::max(half, menInFigure)}};
        noteIntelligence(his, *parent, EstimateChange::Stale);
    }
    return makeKnown(board, army, like.regiments, half);
}

void showArmy(Board &board, const Force &army)
{
    Board &his = *board.rival;
    Host &host = hostOnHisBoard(board, army);
    const bool wasHidden = host.hiding.has_value();
    if (wasHidden) {
        host.burstOutIn = board.marchesGone();
        takeOffStacks(his, host);
    }
    host.sheltering = army.sheltering;
    host.wintering = army.wintering;
    host.triedIn = army.triedIn;
    host.restsFrom = army.restsFrom;
    const LocationId from = std::exchange(host.location, army.location);
    if (from == army.location)
        return;
    // He sees the end of its march, from where it came into sight.
    const std::vector<LocationId> path = wayThusFar(board, army);
    auto first = path.end() - 1;
    while (first != path.begin() && (wasHidden || *first != from) && rivalWouldSee(board, army, *(first - 1)))
        --first;
    if (path.end() - first > 1)
        his.marches.push_back({Mover::Host, {first, path.end()}, board.march});
}

bool isScreened(const Board &board, const Force &army)
{
    return std::ranges::any_of(board.forces, [&](const Force &scouts) {
        return !scouts.isArmy() && board.map().link(scouts.location, army.location);
    });
}

bool rivalWouldSee(const Board &board, const Force &army, LocationId place)
{
    const Board &his = *board.rival;
    if (board.centreAt(place) && !board.heldBy(Owner::Player, place))
        return true;
    const int near = board.rules->value(TableId::Touch, "army_sees");
    const int far = isScreened(board, army) ? near : board.rules->value(TableId::Touch, "scouts_see");
    const std::vector<int> steps = stepsFrom(board.map(), {place}, std::max(near, far));
    return std::ranges::any_of(
               his.forces,
               [&](const Force &force) { return steps[force.location.index()] <= (force.isArmy() ? near : far); })
           || std::ranges::any_of(board.placesHeldBy(Owner::Enemy),
                                  [&](LocationId centre) { return steps[centre.index()] <= near; });
}

} // namespace scoutmaster
