#include "core/campaign/board/board.h"

#include "core/map/routes.h"

#include <algorithm>

namespace scoutmaster {
namespace {

template <class Thing, class Test>
const Thing *firstWhere(const std::vector<Thing> &things, Test test)
{
    const auto found = std::ranges::find_if(things, test);
    return found == things.end() ? nullptr : &*found;
}

template <class Army>
std::vector<Army *> armiesAmong(auto &forces, auto &hosts)
{
    std::vector<Army *> armies;
    for (auto &force : forces)
        if (force.isArmy())
            armies.push_back(&force);
    for (auto &host : hosts)
        if (!host.destroyed)
            armies.push_back(&host);
    return armies;
}

} // namespace

void Ledger::enter(Fate fate, int men)
{
    if (men == 0)
        return;
    (men < 0 ? lost : recruited) += std::abs(men);
    const auto line = std::ranges::find(lines, fate, &LedgerLine::fate);
    (line == lines.end() ? lines.emplace_back(LedgerLine{fate}) : *line).men += men;
}

int Ledger::menBy(Fate fate) const
{
    const auto line = std::ranges::find(lines, fate, &LedgerLine::fate);
    return line == lines.end() ? 0 : line->men;
}

const Force *Board::force(ForceId id) const
{
    return firstWhere(forces, [id](const Force &candidate) { return candidate.id == id; });
}

const Host *Board::host(HostId id) const
{
    return firstWhere(hosts, [id](const Host &candidate) { return candidate.id == id && !candidate.destroyed; });
}

const Host *Board::hostAt(LocationId place) const
{
    return firstWhere(hosts,
                      [place](const Host &candidate) { return candidate.location == place && candidate.isOnMap(); });
}

const Force *Board::fieldArmyAt(LocationId place) const
{
    return firstWhere(
        forces, [place](const Force &candidate) { return candidate.location == place && candidate.isFieldArmy(); });
}

const Column *Board::armyAt(Side side, LocationId place) const
{
    return side == Side::Own ? static_cast<const Column *>(fieldArmyAt(place)) : hostAt(place);
}

std::vector<const Column *> Board::armies() const
{
    return armiesAmong<const Column>(forces, hosts);
}

std::vector<Column *> Board::armies()
{
    return armiesAmong<Column>(forces, hosts);
}

std::vector<CentreId> Board::centreIds() const
{
    std::vector<CentreId> ids(centres.size());
    for (int i = 0; i < countOf(ids); ++i)
        ids[i] = CentreId(i);
    return ids;
}

CentreId Board::centreAt(LocationId place) const
{
    const auto found = std::ranges::find(scenario->centres, place, &CentreSite::location);
    return found == scenario->centres.end() ? CentreId()
                                            : CentreId(static_cast<int>(found - scenario->centres.begin()));
}

bool Board::heldBy(Owner owner, LocationId place) const
{
    const CentreId id = centreAt(place);
    return id && centre(id).owner == owner;
}

std::vector<LocationId> Board::placesHeldBy(Owner owner) const
{
    std::vector<LocationId> places;
    for (const CentreId id : centreIds())
        if (centre(id).owner == owner)
            places.push_back(site(id).location);
    return places;
}

const Stack *Board::stackAt(LocationId place) const
{
    return firstWhere(stacks, [place](const Stack &candidate) { return candidate.location == place; });
}

int Board::markersAt(LocationId place) const
{
    const Stack *stack = stackAt(place);
    return stack ? stack->markers : 0;
}

bool Board::mayHoldHost(LocationId place) const
{
    const Stack *stack = stackAt(place);
    return (stack && stack->trailOf) || hostAt(place);
}

std::vector<LocationId> Board::stacksNextTo(LocationId place) const
{
    std::vector<LocationId> places;
    for (const Link &link : map()[place].links)
        if (markersAt(link.to) > 0)
            places.push_back(link.to);
    return places;
}

bool Board::anyForceAt(LocationId place) const
{
    return std::ranges::find(forces, place, &Force::location) != forces.end();
}

bool Board::isRough(LocationId place) const
{
    return scoutmaster::isRough(*rules, map()[place].terrain);
}

int Board::ownMen() const
{
    int men = 0;
    for (const Force &each : forces)
        men += each.men();
    for (const Centre &each : centres)
        men += menIn(each.garrison);
    return men;
}

Regiments Board::muster() const
{
    Regiments all = disbanded;
    for (const Force &each : forces)
        merge(all, each.regiments);
    for (const Centre &each : centres)
        if (!each.garrison.empty())
            merge(all, each.garrison);
    return all;
}

int Board::victoryPoints() const
{

    int points = 0;
    for (const CentreId id : centreIds())
        if (scores(id))
            points += scoreFor(id);
    // He who scores what the first general lacks gains by that one's defeats, and his own cost nothing.
    const Side victor = scenario->victory.byDenial ? Side::Own : Side::Enemy;
    for (const PastBattle &battle : battles)
        points += winnerOf(battle.outcome) == victor ? signFor(victor) * costOfDefeat() : 0;
    return points;
}

const Siege *Board::siegeOf(CentreId id) const
{
    return firstWhere(sieges, [id](const Siege &siege) { return !siege.end && siege.centre == id; });
}

std::optional<Side> Board::besiegerOf(CentreId id) const
{
    const Siege *siege = siegeOf(id);
    return siege ? std::optional(siege->besieger) : std::nullopt;
}

const Siege *Board::siegeWorksAt(LocationId place) const
{
    return firstWhere(sieges, [&](const Siege &siege) {
        return !siege.end && siege.byWeeks && site(siege.centre).location == place;
    });
}

Prompt promptFor(const Column &column, PromptKind kind, Message question, std::vector<Option> options)
{
    return {.kind = kind,
            .side = column.side,
            .question = std::move(question),
            .options = std::move(options),
            .force = column.forceId(),
            .host = column.hostId()};
}

General commission(Board &board, General general)
{
    general.id = OfficerId(countOf(board.officers));
    return board.officers.emplace_back(std::move(general));
}

void copyOfficers(Board &board)
{
    for (Force &force : board.forces)
        force.general = board.officers[force.general.id.index()];
    for (Host &host : board.hosts)
        host.general = board.officers[host.general.id.index()];
    for (General &spare : board.spareGenerals)
        spare = board.officers[spare.id.index()];
}

Side sideOf(const Board &board, OfficerId officer)
{
    if (const Person *person = personOf(board, officer))
        return person->side;
    return std::ranges::any_of(board.hosts, [&](const Host &host) { return host.general.id == officer; }) ? Side::Enemy
                                                                                                          : Side::Own;
}

const Person *personOf(const Board &board, OfficerId officer)
{
    return board.story && officer
               ? firstWhere((*board.story)->people, [&](const Person &person) { return person.officer == officer; })
               : nullptr;
}

Mention mentionOf(const Board &board, const Person &person)
{
    return {person.name, person.officer, PersonId(static_cast<int>(&person - peopleOf(board).data()))};
}

std::span<const Person> peopleOf(const Board &board)
{
    return board.story ? (*board.story)->people : std::span<const Person>();
}

const Person *governorOf(const Board &board, CentreId id)
{
    return board.story ? firstWhere((*board.story)->people,
                                    [&](const Person &person) {
                                        return person.centre == id && person.holdsHisPost()
                                               && ownerFor(person.side) == board.centre(id).owner;
                                    })
                       : nullptr;
}

const Person *colonelOf(const Board &board, RegimentId regiment, HostId host)
{
    return board.story ? firstWhere((*board.story)->people,
                                    [&](const Person &person) {
                                        // A colonel who is made a general gives up his regiments.
                                        return person.hasHad(regiment, host) && regiment && person.holdsHisPost()
                                               && (person.rank == Rank::Colonel || !person.regiment);
                                    })
                       : nullptr;
}

} // namespace scoutmaster
