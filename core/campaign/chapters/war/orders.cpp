#include "core/campaign/chapters/war/orders.h"
#include "core/base/umpire/exactodds.h"
#include "core/campaign/centres.h"
#include "core/campaign/chapters/war/garrisons.h"
#include "core/campaign/forces.h"
#include "core/campaign/hosts.h"
#include "core/campaign/marching.h"

#include "core/base/arithmetic.h"
#include "core/campaign/chapters/war/saidlist.h"
#include <algorithm>

namespace scoutmaster {
namespace {

/// Of each regiment, counting those who ride as none.
std::vector<int> footOf(const Rules &rules, const Regiments &regiments)
{
    std::vector<int> men(regiments.size());
    std::ranges::transform(regiments, men.begin(), [&](const Regiment &regiment) {
        return rides(rules, regiment.troops.type) ? 0 : regiment.men;
    });
    return men;
}

/// The ten-thousandths of an army that fall out, at so many per cent for each pip.
int rollStragglers(const Rules &rules, Umpire &umpire, Side side, std::string_view row)
{
    const Roll roll = umpire.roll("stragglers", rollerFor(side));
    const int percent = roll.total() * rules.value(TableId::FallingOn, row);
    umpire.explain(roll, "fall_out", {{"percent", percent}}, &rules[TableId::FallingOn], row);
    return 100 * percent;
}

int rollForcedMarch(const Rules &rules, Umpire &umpire, Column army)
{
    const Regiments &regiments = army.regiments();
    const std::vector<int> foot = footOf(rules, regiments);
    return rounded(std::int64_t{rollStragglers(rules, umpire, army.side(), "forced_percent")}
                       * std::accumulate(foot.begin(), foot.end(), 0),
                   menIn(regiments));
}

int rollRearguard(const Board &board, Umpire &umpire, const Force &army)
{
    const bool close = board.hostAt(army.location)->contact->range == Range::Close;
    return rollStragglers(*board.rules, umpire, Side::Own, close ? "close_rearguard" : "near_rearguard");
}

void forceMarch(const Step &step, Column army)
{
    const int share = rollForcedMarch(step.rules, step.umpire, army);
    step.umpire.say(said::forcedMarch, {.general = army.general(), .men = shareOf(army, share)});
    if (army.host) {
        loseShare(step.board, step.umpire, army, share, Fate::Straggling);
        return;
    }
    Force &force = *step.board.force(army.force->id);
    force = withForcedPoints(step.rules, force);
    const std::vector<int> shares = shareOut(shareOf(army, share), footOf(step.rules, force.regiments));
    for (std::size_t i = 0; i < shares.size(); ++i)
        loseMen(step.board, force, force.regiments[i].id, shares[i], Fate::Straggling);
    disbandIfSpent(step.board, step.umpire, force.id);
}

void breakOff(const Step &step, ForceId id)
{
    Board &board = step.board;
    const Force *army = board.force(id);
    const LocationId place = army->location;
    const int share = rollRearguard(board, step.umpire, *army);
    step.umpire.say(said::slipsAway, {.general = army->general, .place = place, .men = shareOf(army, share)});
    winControl(board, step.umpire, Side::Enemy, place, step.rules.value(TableId::Control, "range_opened"),
               ControlCause::RangeOpened);
    const bool halted = army->halted;
    loseShare(board, step.umpire, army, share, Fate::Straggling);
    if (board.force(id))
        fallBack(board, step.umpire, board.force(id));
    // One that had not yet marched may go on with the rest of its month.
    if (Force *gone = board.force(id)) {
        gone->halted = halted;
        gone->points = std::max(0, gone->points - 1);
    }
}

bool hostFallsOn(const Step &step, const Host &host, const Force &army)
{
    if (isBadlyHurt(step.board, host))
        return false;
    const int odds = weighArmy(step.board, step.umpire, host, army);
    if (host.character.temper != Temper::Bold && odds < step.rules.value(TableId::FallingOn, "host_falls_on_at"))
        return false;
    if (host.points < step.rules.value(TableId::FallingOn, "points_unspent"))
        forceMarch(step, &host);
    return true;
}

} // namespace

void offerWarOrders(const Board &board, const Force &force, std::vector<Option> &options)
{
    if (mayForceMarch(board, force))
        options.push_back({Verb::ForcedMarch, force.id});
    if (mayBreakOff(board, force))
        options.push_back({Verb::BreakOff, force.id});
    if (mayChangeGarrison(board, force))
        options.push_back({Verb::Garrison, force.id});
}

void carryOutWarOrder(const Step &step, const Option &order)
{
    if (order.verb == Verb::ForcedMarch)
        forceMarch(step, step.board.force(order.force));
    else if (order.verb == Verb::BreakOff)
        breakOff(step, order.force);
    else
        changeGarrison(step, *step.board.force(order.force));
}

bool mayForceMarch(const Board &board, const Force &army)
{
    return board.scenario->has(Chapter::War) && army.isFieldArmy() && !army.forced && !army.halted
           && board.rules->value(TableId::FallingOn, "forced_points") > 0
           && hindranceOf(board, army) != Hindrance::InContact;
}

Force withForcedPoints(const Rules &rules, Force army)
{
    army.points += rules.value(TableId::FallingOn, "forced_points");
    army.forced = true;
    return army;
}

bool mayFallOn(const Board &board, const Force &army, int cost)
{
    return board.scenario->has(Chapter::War)
           && army.points - cost >= board.rules->value(TableId::FallingOn, "points_unspent");
}

bool isNewlyFound(const Board &board, const Host &host)
{
    return board.month <= host.history.front().month + 1;
}

bool mayBreakOff(const Board &board, const Force &army)
{
    return board.scenario->has(Chapter::War) && board.fieldArmyAt(army.location) == &army
           && hindranceOf(board, army) == Hindrance::InContact && canRetreat(board, &army);
}

Odds forcedMarchOdds(const Board &board, const Force &army)
{
    return exactOdds([&](Umpire &umpire) { return shareOf(&army, rollForcedMarch(*board.rules, umpire, &army)); });
}

Odds breakOffOdds(const Board &board, const Force &army)
{
    return exactOdds([&](Umpire &umpire) { return shareOf(&army, rollRearguard(board, umpire, army)); });
}

void fallOn(const Step &step)
{
    Host *host = step.board.host(step.task.host);
    const Force *army = host && host->contact ? step.board.fieldArmyAt(host->location) : nullptr;
    if (!army || host->contact->range != Range::Near)
        return;
    const Side side = step.task.side;
    const bool surprise = isNewlyFound(step.board, *host);
    const Prompt prompt{.kind = PromptKind::FallOn,
                        .question = Message("fall_on", {{"general", host->general}}),
                        .options = {{Verb::Done}, {Verb::FallOn}},
                        .force = army->id,
                        .host = host->id};
    if (side == Side::Enemy ? !hostFallsOn(step, *host, *army)
                            : !mayFallOn(step.board, *army) || step.umpire.choose(prompt).verb == Verb::Done)
        return;
    host->contact->range = Range::Close;
    if (surprise)
        host->contact->surprised = opposite(side);
    step.umpire.say(surprise ? said::fallsOnUnawares : said::fallsOn,
                    {.general = armyAt(step.board, side, host->location).general(),
                     .other = armyAt(step.board, opposite(side), host->location).general()});
}

} // namespace scoutmaster
