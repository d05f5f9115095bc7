#include "core/campaign/forces.h"

#include "core/base/arithmetic.h"
#include "core/campaign/rival.h"
#include "core/campaign/saidlist.h"

#include <algorithm>
#include <numeric>

namespace scoutmaster {
namespace {

std::vector<int> gapsOf(const Regiments &regiments)
{
    std::vector<int> gaps(regiments.size());
    std::ranges::transform(regiments, gaps.begin(),
                           [](const Regiment &regiment) { return regiment.men > 0 ? shortfallOf(regiment) : 0; });
    return gaps;
}

void takeOffMap(Board &board, ForceId id)
{
    std::erase_if(board.forces, [id](const Force &force) { return force.id == id; });
}

} // namespace

void endContactIfAlone(Board &board, LocationId place)
{
    if (Host *host = board.hostAt(place); host && !board.fieldArmyAt(place))
        host->contact.reset();
}

Force &raiseForce(Board &board, ForceKind kind, const General &general, LocationId place)
{
    Force force;
    force.id = ForceId(board.forcesRaised++);
    force.kind = kind;
    force.general = general;
    force.location = place;
    return board.forces.emplace_back(std::move(force));
}

RegimentId nextRegimentId(const Board &board)
{
    int listed = 0;
    for (const ArmyListing &army : board.scenario->armies)
        listed += countOf(army.regiments);
    const Regiments muster = board.muster();
    return RegimentId(std::max(listed, muster.empty() ? 0 : muster.back().id.value + 1));
}

std::vector<int> squadronsFitToScout(const Board &board, const Force &army)
{
    const std::vector<Detachment> detachments = detachmentsOf(*board.rules, army.regiments);
    const int least = board.rules->value(TableId::Marching, "least_squadron");
    std::vector<int> fit;
    RegimentId current;
    int fresh = 0;
    for (int i = 0; i < countOf(detachments) && !detachments[i].musketeers; ++i) {
        if (detachments[i].regiment != current) {
            current = detachments[i].regiment;
            const Regiment &regiment = *findRegiment(army.regiments, current);
            fresh = regiment.men - regiment.ridden;
        }
        if (detachments[i].men >= least && detachments[i].men <= fresh) {
            fit.push_back(i);
            fresh -= detachments[i].men;
        }
    }
    return fit;
}

void offerDetachment(Prompt &prompt, const std::vector<Detachment> &detachments, int position)
{
    const Detachment &offered = detachments[position];
    const Verb verb = offered.musketeers ? Verb::Musketeers : Verb::Squadron;
    const auto before =
        std::ranges::count(std::span(detachments).first(position), offered.regiment, &Detachment::regiment);
    prompt.options.push_back({.verb = verb, .item = position});
    prompt.nameItem(verb, position, {offered.regiment.value, static_cast<int>(before)});
}

int squadronsIn(const Force &scouts)
{
    int squadrons = 0;
    for (const Regiment &regiment : scouts.regiments)
        squadrons += roundedUp(regiment.men, menInSquadron);
    return std::clamp(squadrons, 1, mostScoutSquadrons);
}

ForceId detachScouts(Board &board, ForceId army, const std::vector<Detachment> &squadrons)
{
    Force &scouts = raiseForce(board, ForceKind::Scouts, board.force(army)->general, board.force(army)->location);
    scouts.points = board.rules->value(TableId::Marching, "scout_points");
    for (const Detachment &squadron : squadrons)
        merge(scouts.regiments,
              {takePart(*findRegiment(board.force(army)->regiments, squadron.regiment), squadron.men)});
    return scouts.id;
}

ForceId splitArmy(Board &board, ForceId army, const std::vector<int> &positions)
{
    Force &wing = raiseForce(board, ForceKind::Army, board.spareGenerals.front(), board.force(army)->location);
    board.spareGenerals.erase(board.spareGenerals.begin());
    Force &parent = *board.force(army);
    for (const int position : positions)
        merge(wing.regiments, {parent.regiments[position]});
    std::erase_if(parent.regiments,
                  [&](const Regiment &regiment) { return findRegiment(wing.regiments, regiment.id); });
    wing.points = std::max(0, wing.general.ability - (parent.general.ability - parent.points));
    if (board.rival)
        wing.partedFrom = hostFor(*board.rival, army) ? army : parent.partedFrom;
    wing.marched = parent.marched;
    wing.marchedEarlier = parent.marchedEarlier;
    wing.restsFrom = parent.restsFrom;
    wing.halted = parent.halted;
    wing.searched = parent.searched;
    wing.forced = parent.forced;
    wing.leftTheRoad = parent.leftTheRoad;
    wing.monthsToMend = parent.monthsToMend;
    wing.living = parent.living;
    wing.triedIn = parent.triedIn;
    wing.atBayUntil = parent.atBayUntil;
    wing.wasted = shareOut(parent.wasted, {wing.men(), parent.men()}).front();
    parent.wasted -= wing.wasted;
    return wing.id;
}

void join(Board &board, Umpire &umpire, ForceId army, ForceId joiner)
{
    Force &main = *board.force(army);
    Force &other = *board.force(joiner);
    if (other.isArmy()) {
        if (other.general.ability > main.general.ability)
            std::swap(main.general, other.general);
        board.spareGenerals.push_back(other.general);
        main.points = std::min(main.points, other.points);
        main.forced = main.forced || other.forced;
        main.monthsToMend = std::max(main.monthsToMend, other.monthsToMend);
        main.wasted += other.wasted;
        if (board.rival) {
            main.absorbed.push_back(joiner);
            std::ranges::copy(other.absorbed, std::back_inserter(main.absorbed));
        }
        main.marched = main.marched || other.marched;
        main.marchedEarlier = main.marchedEarlier || other.marchedEarlier;
        main.restsFrom = std::max(main.restsFrom, other.restsFrom);
        umpire.say(said::armiesJoin, {.general = main.general, .other = other.general, .place = main.location});
    } else {
        if (other.marched || other.searched)
            for (Regiment &regiment : other.regiments)
                regiment.ridden = regiment.men;
        umpire.tell(Side::Own, said::scoutsRejoin,
                    {.general = main.general, .men = other.men(), .place = main.location});
    }
    merge(main.regiments, other.regiments);
    takeOffMap(board, joiner);
}

void joinForcesAt(Board &board, Umpire &umpire, LocationId place, bool scoutsToo)
{
    const Force *army = board.fieldArmyAt(place);
    if (!army)
        return;
    const ForceId armyId = army->id;
    std::vector<ForceId> joiners;
    for (const Force &force : board.forces)
        if (force.location == place && force.id != armyId && (force.isArmy() ? !force.sheltering : scoutsToo))
            joiners.push_back(force.id);
    for (const ForceId joiner : joiners)
        join(board, umpire, armyId, joiner);
}

bool mayShelter(const Board &board, const Column &army)
{
    return army.asForce() && army.isFieldArmy() && board.heldBy(ownerFor(army.side), army.location)
           && board.site(board.centreAt(army.location)).kind != CentreKind::Town;
}

void takeShelter(Board &board, Umpire &umpire, Force &army)
{
    army.sheltering = true;
    army.halted = true;
    umpire.say(said::shelters, {.general = army.general, .place = army.location});
    // Scouts who have not yet left go in with it.
    const ForceId id = army.id;
    const LocationId place = army.location;
    for (int i = countOf(board.forces) - 1; i >= 0; --i)
        if (!board.forces[i].isArmy() && board.forces[i].location == place && board.hostAt(place))
            join(board, umpire, id, board.forces[i].id);
    endContactIfAlone(board, place);
}

void enlist(Board &board, Regiment &regiment, int men, Fate fate)
{
    regiment.men += men;
    board.ledger.enter(fate, men);
    if (board.story && fate != Fate::Rejoined && fate != Fate::Added)
        regiment.service.recruits += men;
}

int shortfallOf(const Regiment &regiment)
{
    return std::max(0, regiment.establishment - regiment.men - regiment.hurt);
}

int gapsIn(const Force &army)
{
    const std::vector<int> gaps = gapsOf(army.regiments);
    return std::accumulate(gaps.begin(), gaps.end(), 0);
}

int roomForRecruits(const Force &army)
{
    return std::max(0, gapsIn(army) - army.wasted);
}

int fillRanks(Board &board, Force &army, int men)
{
    men = std::min(men, roomForRecruits(army));
    const std::vector<int> shares = shareOut(men, gapsOf(army.regiments));
    for (std::size_t i = 0; i < shares.size(); ++i)
        enlist(board, army.regiments[i], shares[i], Fate::Recruits);
    return men;
}

void loseMen(Board &board, Force &force, RegimentId regiment, int men, Fate fate)
{
    Regiment *loser = findRegiment(force.regiments, regiment);
    if (!loser)
        return;
    men = std::min(men, loser->men);
    loser->men -= men;
    loser->lost += men;
    board.ledger.enter(fate, -men);
}

void loseMenThroughout(Board &board, Force &force, int men, Fate fate)
{
    const std::vector<int> shares = shareOut(men, strengthsOf(force.regiments));
    for (std::size_t i = 0; i < shares.size(); ++i)
        loseMen(board, force, force.regiments[i].id, shares[i], fate);
}

void disband(Board &board, ForceId id)
{
    Force &force = *board.force(id);
    loseMenThroughout(board, force, force.men(), force.isArmy() ? Fate::Surrender : Fate::Scouting);
    // Lost scouts leave a gap in their regiment that recruits may fill.
    const auto home = std::ranges::find_if(board.forces, [&](const Force &army) {
        return !force.isArmy() && army.isArmy() && findRegiment(army.regiments, force.regiments.front().id);
    });
    merge(home == board.forces.end() ? board.disbanded : home->regiments, force.regiments);
    const LocationId place = force.location;
    takeOffMap(board, id);
    endContactIfAlone(board, place);
}

bool disbandIfSpent(Board &board, Umpire &umpire, ForceId id)
{
    const Force &force = *board.force(id);
    if (force.men() > 0)
        return false;
    umpire.say(force.isArmy() ? said::armyDestroyed : said::scoutsLost,
               {.general = force.general, .place = force.location});
    disband(board, id);
    return true;
}

} // namespace scoutmaster
