#include "core/campaign/chapters/war/orders.h"
#include "core/base/umpire/exactodds.h"
#include "core/campaign/centres.h"
#include "core/campaign/chapters/war/saidlist.h"
#include "core/campaign/marching.h"
#include "core/campaign/rival.h"
#include "core/campaign/strength.h"

#include <numeric>

namespace scoutmaster {
namespace {

/// The ten-thousandths of an army that fall out, at so many per cent for each pip.
int rollStragglers(const Rules &rules, Umpire &umpire, Side side, std::string_view row)
{
    const Roll roll = umpire.roll("stragglers", rollerFor(side));
    const int percent = roll.total() * rules.value(TableId::FallingOn, row);
    umpire.explain(roll, "fall_out", {{"percent", percent}}, &rules[TableId::FallingOn], row);
    return 100 * percent;
}

int rollForcedMarch(const Rules &rules, Umpire &umpire, const Column &army)
{
    const Regiments &regiments = army.regiments;
    const std::vector<int> foot = footOf(rules, regiments);
    return rounded(std::int64_t{rollStragglers(rules, umpire, army.side, "forced_percent")}
                       * std::accumulate(foot.begin(), foot.end(), 0),
                   menIn(regiments));
}

int rollRearguard(const Board &board, Umpire &umpire, const Column &army)
{
    const bool close = board.hostAt(army.location)->contact->range == Range::Close;
    return rollStragglers(*board.rules, umpire, army.side, close ? "close_rearguard" : "near_rearguard");
}

void addForcedPoints(const Rules &rules, Column &army)
{
    army.points += rules.value(TableId::FallingOn, "forced_points");
    army.forced = true;
}

} // namespace

bool mayForceMarch(const Board &board, const Column &army)
{
    return army.isFieldArmy() && !army.forced && !army.halted
           && board.rules->value(TableId::FallingOn, "forced_points") > 0
           && hindranceOf(board, army) != Hindrance::InContact;
}

void forceMarch(const Step &step, Column &army)
{
    const int share = rollForcedMarch(step.rules, step.umpire, army);
    step.umpire.say(said::forcedMarch, {.general = army.general, .men = shareOf(army, share)});
    addForcedPoints(step.rules, army);
    loseFoot(step.board, step.umpire, army, share, Fate::Straggling);
}

Force withForcedPoints(const Rules &rules, Force army)
{
    addForcedPoints(rules, army);
    return army;
}

bool mayFallOn(const Board &board, const Column &army, int cost)
{
    return board.scenario->has(Chapter::War)
           && army.points - cost >= board.rules->value(TableId::FallingOn, "points_unspent");
}

bool isNewlyFound(const Board &board, const Host &host)
{
    const int found = host.history.front().month * board.scenario->calendar.marches + host.foundInMarch;
    return !board.scenario->general && board.marchesGone() <= found + 1;
}

bool mayBreakOff(const Board &board, const Column &army)
{
    // Or no general could ever bring another to battle.
    if (army.asForce() && board.marchesGone() < army.asForce()->atBayUntil)
        return false;
    return board.armyAt(army.side, army.location) == &army && hindranceOf(board, army) == Hindrance::InContact
           && canRetreat(board, army);
}

void breakOff(const Step &step, Column &army)
{
    Board &board = step.board;
    const auto survivors = [&board, force = army.forceId(), host = army.hostId()] { return board.column(force, host); };
    const int share = rollRearguard(board, step.umpire, army);
    step.umpire.say(said::slipsAway, {.general = army.general, .place = army.location, .men = shareOf(army, share)});
    winControl(board, step.umpire, opposite(army.side), army.location,
               step.rules.value(TableId::Control, "range_opened"), ControlCause::RangeOpened);
    if (army.asForce())
        board.hostAt(army.location)->pressed = false;
    if (Force *force = army.asForce(); force && board.scenario->general)
        force->atBayUntil = board.marchesGone() + step.rules.value(TableId::Generals, "months_at_bay");
    const bool halted = army.halted;
    loseShare(board, step.umpire, army, share, Fate::Straggling);
    if (Column *left = survivors())
        fallBack(board, step.umpire, *left);
    // One that had not yet marched may go on with the rest of its month.
    if (Column *gone = survivors()) {
        gone->halted = halted;
        gone->points = std::max(0, gone->points - 1);
    }
}

Odds forcedMarchOdds(const Board &board, const Force &army)
{
    return exactOdds([&](Umpire &umpire) { return shareOf(army, rollForcedMarch(*board.rules, umpire, army)); });
}

Odds breakOffOdds(const Board &board, const Force &army)
{
    return exactOdds([&](Umpire &umpire) { return shareOf(army, rollRearguard(board, umpire, army)); });
}

void fallOn(const Step &step)
{
    Host *host = step.board.host(step.task.host);
    const Force *army = host && host->contact ? step.board.fieldArmyAt(host->location) : nullptr;
    if (!army || host->contact->range != Range::Near)
        return;
    Column &mover = *step.board.armyAt(step.task.side, host->location);
    const bool inTime = mayFallOn(step.board, mover);
    // A force has had its chance to order a forced march. A host has only the one order for its month.
    if (!inTime && mover.asForce())
        return;
    const Verb chosen = step.umpire
                            .choose({.kind = PromptKind::FallOn,
                                     .side = mover.side,
                                     .question = Message("fall_on", {{"general", host->general}}),
                                     .options = {{Verb::Done}, {inTime ? Verb::FallOn : Verb::ForcedMarch}},
                                     .force = army->id,
                                     .host = host->id})
                            .verb;
    if (chosen == Verb::Done)
        return;
    if (chosen == Verb::ForcedMarch)
        forceMarch(step, mover);
    if (step.board.rival)
        showRival(step.board);
    const Host *asSeen = step.board.rival ? hostFor(*step.board.rival, mover.forceId()) : mover.asHost();
    const bool surprise = isNewlyFound(step.board, *host) || (asSeen && asSeen->burstOutIn == step.board.marchesGone());
    host->contact->range = Range::Close;
    if (surprise)
        host->contact->surprised = opposite(mover.side);
    step.umpire.say(
        surprise ? said::fallsOnUnawares : said::fallsOn,
        {.general = mover.general, .other = step.board.armyAt(opposite(mover.side), host->location)->general});
}

} // namespace scoutmaster
