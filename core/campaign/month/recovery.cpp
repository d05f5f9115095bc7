// At the month's end: recruits, rest and stale reports.
#include "core/base/arithmetic.h"
#include "core/campaign/agenda/step.h"
#include "core/campaign/centres.h"
#include "core/campaign/forces.h"
#include "core/campaign/hosts.h"
#include "core/campaign/saidlist.h"
#include "core/map/routes.h"

namespace scoutmaster {
namespace {

void sendRecruits(Board &board, Umpire &umpire, CentreId id)
{
    const CentreSite &site = board.site(id);
    int recruits = (*board.rules)[TableId::Centres].cell(nameOf(site.kind), "recruits");
    const std::vector<int> steps =
        stepsFrom(board.map(), {site.location}, board.rules->value(TableId::Recovery, "recruit_reach"));
    for (Force &army : board.forces) {
        if (!army.isArmy() || steps[army.location.index()] == unreachable)
            continue;
        const int men = fillRanks(board, army, recruits);
        recruits -= men;
        if (men > 0)
            umpire.tell(Side::Own, said::recruits, {.place = site.location, .men = men, .general = army.general});
    }
}

void restHorse(Board &board, Umpire &umpire, Force &force)
{
    if (force.marched || force.marchedEarlier || (!force.isArmy() && force.searched) || board.inContact(force)
        || !board.heldBy(Owner::Player, force.location))
        return;
    const int eachSquadron = menInStrengthPoint * board.rules->value(TableId::Recovery, "rested_squadron");
    for (Regiment &regiment : force.regiments) {
        const int rested = roundedUp(std::max(0, regiment.men - regiment.ridden), menInSquadron);
        const int men =
            rides(*board.rules, regiment.troops.type) ? std::min(shortfallOf(regiment), rested * eachSquadron) : 0;
        enlist(board, regiment, men, Fate::Recruits);
        if (men > 0)
            umpire.tell(Side::Own, said::horseRested, {.regiment = regiment.name, .men = men, .place = force.location});
    }
}

/// Its regiments are undecided, so it has no ranks for the centres to fill, and makes up a share of its size instead.
void recoverHost(Board &board, Umpire &umpire, Host &host)
{
    const int listed = host.listedSize;
    const int percent = board.rules->value(
        TableId::Recovery, board.heldBy(Owner::Enemy, host.location) ? "refuge_percent" : "host_percent");
    const int men = std::min(listed - host.wasted - host.datum, percentOf(listed, percent));
    if (host.contact || men <= 0 || board.amendments().takesDrafts(board, host))
        return;
    rescale(board, host, host.datum + men);
    umpire.say(said::hostRecovers, {.general = host.general, .men = men, .datum = host.datum});
}

void ageReports(Board &board, Umpire &umpire, Host &host)
{
    const auto watches = [&](const Force &force) {
        return !host.hiding && board.map().inOrNextTo(force.location, host.location);
    };
    const int reports = reportsIn(host.batches);
    if (reports <= 1 || std::ranges::any_of(board.forces, watches))
        return;
    fadeReports(board, host, rounded(reports, 2));
    umpire.tell(Side::Own, said::reportsStale, {.general = host.general, .reports = reportsIn(host.batches)});
}

} // namespace

void recovery(const Step &step)
{
    Board &board = step.board;
    for (Force &force : board.forces)
        restHorse(board, step.umpire, force);
    for (const CentreId id : board.centreIds())
        if (board.centre(id).owner == Owner::Player && !board.siegeOf(id)
            && (board.centre(id).balance > 0 || !board.amendments().recruitsNeedGoodWill))
            sendRecruits(board, step.umpire, id);
    for (Host &host : board.hosts) {
        if (host.destroyed)
            continue;
        if (!board.rival)
            recoverHost(board, step.umpire, host);
        ageReports(board, step.umpire, host);
    }
}

} // namespace scoutmaster
