// A battle fought by the program's rules, bound by bound.
#include "core/base/umpire/options.h"
#include "core/battle/blocks.h"
#include "core/battle/commander/commander.h"
#include "core/battle/commander/cunning.h"
#include "core/battle/commander/goals.h"
#include "core/battle/commander/plans.h"
#include "core/battle/deployment.h"
#include "core/battle/melee.h"
#include "core/battle/morale.h"
#include "core/battle/orders.h"
#include "core/battle/record.h"
#include "core/battle/routs.h"
#include "core/battle/setpiece/setpiece.h"
#include "core/battle/shooting.h"
#include "core/campaign/engagement/engagement.h"
#include "core/campaign/saidlist.h"
#include "core/contact/meeting.h"

namespace scoutmaster {
namespace {

void briefOfficers(Battle &battle, Umpire &umpire)
{
    if (!battle.plan.own)
        choosePlan(battle, umpire, Side::Own, std::nullopt);
}

void diceForFlankers(const Step &step, Battle &battle)
{
    const int men =
        battle.flankersCame ? 0 : rollFlankers(step.rules, step.umpire, step.state.engagement->flanks, battle.move());
    if (men == 0)
        return;
    const bool onLeft = step.umpire.atOrUnder(step.umpire.roll("flank", Roller::Enemy), 3);
    step.umpire.say(onLeft ? said::flankersLeft : said::flankersRight);
    addFlankers(battle, men, onLeft);
}

Prompt ordersPrompt(const Battle &battle, const std::vector<Group> &groups)
{
    Prompt prompt = battlePrompt(battle, asked::battleOrders);
    for (int corps = 0; corps < countOf(battle.corps); ++corps)
        if (battle.corps[corps].side == Side::Own)
            prompt.options.push_back(option::delegate(corps));
    const auto isPlayers = [&](const Base &base) {
        return base.side == Side::Own && !battle.corps[battle.corpsOf(base)].delegated;
    };
    for (const Base &base : battle.bases)
        if (isPlayers(base) && mayJoin(battle, base))
            prompt.options.push_back(option::joinCommander(base.id));
    for (int unit = 0; unit < countOf(battle.units); ++unit)
        if (battle.units[unit].baseCount > 0 && isPlayers(battle.basesOf(unit).front()))
            offerRegimentsOrders(prompt, battle, unit);
    for (int i = 0; i < countOf(groups); ++i)
        if (isPlayers(battle[groups[i].bases.front()]))
            offerMoves(prompt, battle, groups, i);
    offerGoals(prompt, battle);
    prompt.options.push_back({Verb::PlayOn});
    return prompt;
}

void marchToGoals(Battle &battle, Umpire &umpire, std::span<const int> units)
{
    while (const std::optional<GroupMove> next = nextMoveToGoal(battle, units))
        moveOnPips(battle, umpire, next->bases, next->move);
    settleGoals(battle, umpire);
}

/// Those with goals go on, and then the officers spend the pips of the corps that they command.
void closeOrders(Battle &battle, Umpire &umpire, bool delegatedOnly)
{
    marchToGoals(battle, umpire, unitsOf(battle, Side::Own));
    command(battle, umpire, Side::Own, delegatedOnly);
}

/// Says whether he has more orders to give.
bool takeOrder(const Step &step, Battle &battle)
{
    Umpire &umpire = step.umpire;
    const std::vector<Group> groups = groupsOf(battle, Side::Own);
    const Option order = umpire.choose(ordersPrompt(battle, groups));
    heed(battle, order, groups);
    switch (order.verb) {
    case Verb::Advance:
        moveOnPips(battle, umpire, groups[option::advance.of(order)].bases, {order.facing, order.square});
        return true;
    case Verb::JoinCommander: joinCommander(battle, option::joinCommander.of(order)); return true;
    case Verb::Rally:
        payForRally(battle, battle[option::rally.of(order)].unit);
        rallyAndTell(battle, umpire, battle[option::rally.of(order)].unit);
        return true;
    case Verb::Reform: reformOnPips(battle, option::reform.of(order), arrayOf(order)); return true;
    case Verb::Goal: marchToGoals(battle, umpire, sendToGoal(battle, order)); return true;
    case Verb::Delegate:
        battle.corps[option::delegate.of(order)].delegated = !battle.corps[option::delegate.of(order)].delegated;
        for (Unit &unit : battle.units)
            if (unit.corps == option::delegate.of(order))
                unit.goal.reset();
        briefOfficers(battle, umpire);
        return true;
    case Verb::Withdraw: withdrawFromBattle(step, Side::Own); return false;
    case Verb::HandOver: handOver(battle, umpire); return true;
    case Verb::OfficersMove: briefOfficers(battle, umpire); break;
    default: break;
    }
    closeOrders(battle, umpire, order.verb != Verb::OfficersMove);
    return false;
}

} // namespace

void beginBound(const Step &step)
{
    if (!step.state.battle)
        return;
    Battle &battle = *step.state.battle;
    if (battle.bound == 0)
        keepMoment(battle);
    if (battle.leftToOfficers)
        battle.forgetEvents();
    openBound(battle, step.umpire);
    if (battle.active() == battle.closer)
        diceForFlankers(step, battle);
    if (battle.move() > 1)
        bringUpTheMarch(step, battle);
    rollPips(battle, step.umpire, battle.active());
    step.state.next({{TaskKind::BattleOrders}, {TaskKind::Shooting}, {TaskKind::Melee}, {TaskKind::EndBound}});
    if (step.umpire.generalshipOf(battle.active()) == Generalship::Cunning)
        step.state.next({{.kind = TaskKind::LookAhead, .side = battle.active()}});
}

/// A step of its own, so that he does not think again each time that the player is asked for a die.
void lookAhead(const Step &step)
{
    if (step.state.battle && !step.state.encounter && step.umpire.generalshipOf(step.task.side) == Generalship::Cunning)
        (step.state.battle->bound == 0 ? answerDeployment : chooseScripts)(*step.state.battle, step.task.side,
                                                                           step.umpire.threads());
}

void battleOrders(const Step &step)
{
    if (!step.state.battle)
        return;
    Battle &battle = *step.state.battle;
    const Side side = battle.active();
    if (side == Side::Own && !battle.leftToOfficers) {
        settleGoals(battle, step.umpire);
        if (isStillQuiet(battle, step.umpire))
            closeOrders(battle, step.umpire, true);
        else if (takeOrder(step, battle))
            step.state.next({{TaskKind::BattleOrders}});
    } else if (side == Side::Enemy && step.board.rival && !step.state.engagement->heLeftItToOfficers) {
        step.passToHim(TaskKind::BattleOrders);
    } else if (isBeaten(battle, side)) {
        withdrawFromBattle(step, side);
    } else {
        command(battle, step.umpire, side, false, step.umpire.generalshipOf(side));
    }
}

void shooting(const Step &step)
{
    if (step.state.battle)
        shoot(*step.state.battle, step.umpire, volleysNow(*step.state.battle));
}

void melee(const Step &step)
{
    if (step.state.battle)
        fightMelees(*step.state.battle, step.umpire);
}

void endBound(const Step &step)
{
    if (!step.state.battle)
        return;
    testMorale(*step.state.battle, step.umpire);
    if (step.state.battle->bound % 2 == 0)
        keepMoment(*step.state.battle);
    if (const std::optional<BattleOutcome> outcome = outcomeNow(*step.state.battle, step.umpire))
        finishBattle(step, *outcome);
    else
        step.state.next({{TaskKind::BeginBound}});
}

void setUpSetPiece(const Step &step, Verb way)
{
    Engagement &engagement = *step.state.engagement;
    const PerSide<Regiments> present = firstOnTheField(step, engagement);
    const Host &host = *step.board.host(engagement.host);
    const BattleSetup &setup = step.board.scenario->field.setup;
    Battle &battle = step.state.battle.emplace(
        drawUp(step.board.rules, host.contact->ground, {step.board.force(engagement.army)->general, host.general},
               present, engagement.closer, std::max(setup.scale, scaleFor(step.rules, engagement.regiments))));
    takeUpSetup(battle, setup);
    countStillMarching(battle, engagement);
    if (battle.scale > 1)
        step.umpire.say(said::battleScaled, {.scale = battle.scale});
    // A cunning commander keeps to no plan, so none is rolled for the journal to tell.
    if (step.umpire.generalshipOf(Side::Enemy) == Generalship::Cunning)
        battle.plan.enemy = battle.plan.enemy.value_or(Plan::AttackAll);
    else if (!step.board.rival || engagement.heLeftItToOfficers)
        choosePlan(battle, step.umpire, Side::Enemy, host.character.temper);
    if (way == Verb::HandOver)
        handOver(battle, step.umpire);
    step.state.next({{TaskKind::BeginBound}});
    for (const Side side : {Side::Enemy, Side::Own})
        if (step.umpire.generalshipOf(side) == Generalship::Cunning)
            step.state.next({{.kind = TaskKind::LookAhead, .side = side}});
    if (step.board.rival && !engagement.heLeftItToOfficers)
        step.passToHim(TaskKind::Deploy);
    step.state.next({{TaskKind::Deploy}});
}

void handOver(Battle &battle, Umpire &umpire)
{
    battle.leftToOfficers = true;
    umpire.say(said::handedOver);
    briefOfficers(battle, umpire);
}

} // namespace scoutmaster
