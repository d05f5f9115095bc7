// The month's end: loyalty, recruits, stale reports and victory.
#include "core/base/arithmetic.h"
#include "core/campaign/centres.h"
#include "core/campaign/chapters/war/muster.h"
#include "core/campaign/chapters/war/waiting.h"
#include "core/campaign/forces.h"
#include "core/campaign/hosts.h"
#include "core/campaign/month/month.h"
#include "core/campaign/saidlist.h"

#include <algorithm>

namespace scoutmaster {

enum class Resolve { NewHost, Waits, Peace };
constexpr auto wordsOf(Resolve)
{
    return words("resolve", "new_host", "waits", "peace");
}

namespace {

void declare(Board &board, Umpire &umpire, CentreId id)
{
    Centre &centre = board.centre(id);
    const CentreSite &site = board.site(id);
    const Side leader = centre.balance > 0 ? Side::Own : Side::Enemy;
    if (!mayDeclare(site) || std::abs(centre.balance) < board.rules->value(TableId::Control, "declares_at")
        || centre.owner == ownerFor(leader) || isHeldDown(board, id))
        return;
    centre.owner = ownerFor(leader);
    if (centre.besieger == leader) {
        centre.besieger.reset();
        centre.siegeMonths = 0;
    }
    umpire.say(leader == Side::Own ? said::declaresOwn : said::declaresEnemy, {.place = site.location});
}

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
            umpire.say(said::recruits, {.place = site.location, .men = men, .general = army.general});
    }
}

void restHorse(Board &board, Umpire &umpire, Force &force)
{
    if (force.marched || (!force.isArmy() && force.searched) || board.inContact(force)
        || !board.heldBy(Owner::Player, force.location))
        return;
    const int eachSquadron = menInStrengthPoint * board.rules->value(TableId::Recovery, "rested_squadron");
    for (Regiment &regiment : force.regiments) {
        const int rested = roundedUp(std::max(0, regiment.men - regiment.ridden), menInSquadron);
        const int men =
            rides(*board.rules, regiment.troops.type) ? std::min(shortfallOf(regiment), rested * eachSquadron) : 0;
        enlist(board, regiment, men, Fate::Recruits);
        if (men > 0)
            umpire.say(said::horseRested, {.regiment = regiment.name, .men = men, .place = force.location});
    }
}

void recoverHost(Board &board, Umpire &umpire, Host &host)
{
    const int listed = host.listedSize;
    const int percent = board.rules->value(
        TableId::Recovery, board.heldBy(Owner::Enemy, host.location) ? "refuge_percent" : "host_percent");
    const int men = std::min(listed - host.datum, percentOf(listed, percent));
    if (host.contact || men <= 0 || mayMuster(board, host))
        return;
    rescale(board, host, host.datum + men);
    umpire.say(said::hostRecovers, {.general = host.general, .men = men, .datum = host.datum});
}

void ageReports(Board &board, Umpire &umpire, Host &host)
{
    const auto watches = [&](const Force &force) { return board.map().inOrNextTo(force.location, host.location); };
    const int reports = reportsIn(host.batches);
    if (reports <= 1 || std::ranges::any_of(board.forces, watches))
        return;
    host.batches = {{rounded(reports, 2), host.estimate()}};
    noteIntelligence(board, host, EstimateChange::Stale);
    umpire.say(said::reportsStale, {.general = host.general, .reports = reportsIn(host.batches)});
}

/// What the enemy does once he has lost every host that he sent. Says whether he gives up.
bool suesForPeace(const Step &step)
{
    const Board &board = step.board;
    if (board.hosts.empty() || !std::ranges::all_of(board.hosts, &Host::destroyed))
        return false;
    const Table &table = step.rules[TableId::Resolve];
    const Roll roll = step.umpire.roll("resolve", Roller::Enemy, *table.dice);
    const Resolve resolve = *table.word<Resolve>(step.umpire.lookUp(roll, table), "resolve");
    if (resolve == Resolve::Peace && board.victoryPoints() < board.scenario->pointsToWin) {
        step.umpire.say(said::enemyHoldsOut, {.target = board.scenario->pointsToWin});
        return false;
    }
    step.umpire.say(said::enemyResolve, {.resolve = resolve});
    if (resolve == Resolve::NewHost)
        bringOnHost(step.board, step.umpire, true);
    return resolve == Resolve::Peace;
}

void endCampaign(const Step &step, Ending ending)
{
    step.board.ending = ending;
    step.board.monthsPlayed = step.board.month + 1;
    step.board.phase = Phase::MonthEnd;
    step.state.agenda.clear();
    if (step.board.scenario->isCampaign())
        step.umpire.say(said::campaignEnds,
                        {.verdict = ending.verdict, .cause = ending.cause, .score = step.board.victoryPoints()});
}

} // namespace

void loyalty(const Step &step)
{
    Board &board = step.board;
    for (const CentreId id : board.centreIds()) {
        const LocationId place = board.site(id).location;
        const bool army = board.fieldArmyAt(place) != nullptr;
        const bool host = board.hostAt(place) != nullptr;
        if (board.centre(id).owner == Owner::Neutral && army != host)
            winControl(board, step.umpire, army ? Side::Own : Side::Enemy, place,
                       step.rules.value(TableId::Control, "occupation"), ControlCause::Occupation);
        const auto stacks = std::ranges::count_if(board.stacksNextTo(place),
                                                  [&](LocationId stack) { return board.markersAt(stack) >= 2; });
        winControl(board, step.umpire, Side::Enemy, place,
                   static_cast<int>(stacks) * step.rules.value(TableId::Control, "adjacent_stack"),
                   ControlCause::Stacks);
        declare(board, step.umpire, id);
    }
}

void recovery(const Step &step)
{
    Board &board = step.board;
    for (Force &force : board.forces)
        restHorse(board, step.umpire, force);
    for (const CentreId id : board.centreIds())
        if (board.centre(id).owner == Owner::Player && !board.centre(id).besieger
            && (!board.scenario->isInvasion() || board.centre(id).balance > 0))
            sendRecruits(board, step.umpire, id);
    for (Host &host : board.hosts) {
        if (host.destroyed)
            continue;
        recoverHost(board, step.umpire, host);
        ageReports(board, step.umpire, host);
    }
}

void victory(const Step &step)
{
    Board &board = step.board;
    const Scenario &scenario = *board.scenario;
    const int score = board.victoryPoints();
    if (board.month + 1 >= scenario.months) {
        endCampaign(step, {score >= scenario.pointsToWin    ? Verdict::Win
                           : score >= scenario.pointsToDraw ? Verdict::Draw
                                                            : Verdict::Loss,
                           scenario.objectives() > 0 ? EndCause::Objectives : EndCause::Points});
        return;
    }
    if (suesForPeace(step)) {
        endCampaign(step, {Verdict::Win, EndCause::Peace});
        return;
    }
    board.monthsPlayed = board.month + 1;
    step.umpire.say(scenario.objectives() > 0 ? said::monthEndsObjectives : said::monthEnds,
                    {.month = MonthIndex{board.month}, .score = score, .target = scenario.pointsToWin});
    step.state.next({{TaskKind::NextMonth}});
}

void nextMonth(const Step &step)
{
    if (!timePasses(step.board, step.umpire))
        step.umpire.ask({.kind = PromptKind::NextMonth,
                         .question = Message("next_month", {{"month", MonthIndex{step.board.month}}}),
                         .options = {{Verb::Done}}});
    step.state.next({{TaskKind::BeginMonth}});
}

void checkSuddenEnd(const Step &step)
{
    const Board &board = step.board;
    if (board.ending)
        return;
    if (!board.scenario->isCampaign() && !board.battles.empty()) {
        const std::optional<Side> winner = winnerOf(board.battles.front().outcome);
        endCampaign(step, {!winner               ? Verdict::Draw
                           : winner == Side::Own ? Verdict::Win
                                                 : Verdict::Loss,
                           EndCause::Battle});
        return;
    }
    for (std::size_t i = 0; i < board.centres.size(); ++i) {
        const CentreSite &site = board.scenario->centres[i];
        if (site.kind == CentreKind::Capital && site.owner == Owner::Player
            && board.centres[i].owner != Owner::Player) {
            endCampaign(step, {Verdict::Loss, EndCause::CapitalLost});
            return;
        }
    }
    if (std::ranges::none_of(board.forces, &Force::isArmy))
        endCampaign(step, {Verdict::Loss, EndCause::ArmiesLost});
    else if (!anyHostLeft(board) && std::ranges::all_of(board.hosts, &Host::destroyed)
             && (board.scenario->objectives() == 0 || board.victoryPoints() >= board.scenario->pointsToWin))
        endCampaign(step, {Verdict::Win, EndCause::HostsDestroyed});
}

} // namespace scoutmaster
