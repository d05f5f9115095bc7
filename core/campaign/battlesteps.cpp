// A battle fought by the program's rules, bound by bound.
#include "core/battle/blocks.h"
#include "core/battle/deployment.h"
#include "core/battle/melee.h"
#include "core/battle/orders.h"
#include "core/battle/routs.h"
#include "core/battle/shooting.h"
#include "core/campaign/steps.h"
#include "core/commander/commander.h"
#include "core/commander/plans.h"

namespace scoutmaster {
namespace {

void briefOfficers(Battle &battle, Umpire &umpire)
{
    if (!battle.plan.own)
        choosePlan(battle, umpire, Side::Own, std::nullopt);
}

void handOver(Battle &battle, Umpire &umpire)
{
    battle.leftToOfficers = true;
    umpire.say("handed_over");
    briefOfficers(battle, umpire);
}

void diceForFlankers(const Step &step, Battle &battle)
{
    const int men =
        battle.flankersCame ? 0 : rollFlankers(step.rules, step.umpire, step.state.engagement->flanks, battle.move());
    if (men == 0)
        return;
    const bool onLeft = step.umpire.atOrUnder(step.umpire.roll("flank", Roller::Enemy), 3);
    step.umpire.say(onLeft ? "flankers_left" : "flankers_right");
    addFlankers(battle, men, onLeft);
}

Prompt ordersPrompt(const Battle &battle, const std::vector<Group> &groups)
{
    Prompt prompt{.kind = PromptKind::BattleOrders,
                  .question = Message("battle_orders", {{"move", battle.move()}, {"count", battle.nightfall}}),
                  .options = {{Verb::Done}, {Verb::OfficersMove}, {Verb::HandOver}}};
    if (mayWithdraw(battle))
        prompt.options.push_back({Verb::Withdraw});
    for (int corps = 0; corps < countOf(battle.corps); ++corps)
        if (battle.corps[corps].side == Side::Own)
            prompt.options.push_back({.verb = Verb::Delegate, .item = corps});
    const auto isPlayers = [&](const Base &base) {
        return base.side == Side::Own && !battle.corps[battle.corpsOf(base)].delegated;
    };
    for (const Base &base : battle.bases) {
        if (isPlayers(base) && mayRally(battle, base))
            prompt.options.push_back({.verb = Verb::Rally, .item = base.id.value});
        if (isPlayers(base) && mayJoin(battle, base))
            prompt.options.push_back({.verb = Verb::JoinCommander, .item = base.id.value});
    }
    for (int i = 0; i < countOf(groups); ++i)
        if (isPlayers(battle[groups[i].bases.front()]))
            for (const Move &move : legalMoves(battle, groups[i].bases))
                prompt.options.push_back(
                    {.verb = Verb::Advance, .item = i, .square = move.offset, .facing = move.facing});
    return prompt;
}

/// Says whether he has more orders to give.
bool takeOrder(const Step &step, Battle &battle)
{
    Umpire &umpire = step.umpire;
    const std::vector<Group> groups = groupsOf(battle, Side::Own);
    const Option order = umpire.choose(ordersPrompt(battle, groups));
    switch (order.verb) {
    case Verb::Advance: makeMove(battle, umpire, groups[order.item].bases, {order.facing, order.square}); return true;
    case Verb::JoinCommander: joinCommander(battle, BaseId(order.item)); return true;
    case Verb::Rally: rallyAndTell(battle, umpire, BaseId(order.item)); return true;
    case Verb::Delegate:
        battle.corps[order.item].delegated = !battle.corps[order.item].delegated;
        briefOfficers(battle, umpire);
        return true;
    case Verb::Withdraw: withdrawFromBattle(step, Side::Own); return false;
    case Verb::HandOver: handOver(battle, umpire); return true;
    case Verb::OfficersMove: briefOfficers(battle, umpire); break;
    default: break;
    }
    command(battle, umpire, Side::Own, order.verb == Verb::Done);
    return false;
}

} // namespace

void finishBattle(const Step &step, BattleOutcome outcome)
{
    std::erase_if(step.state.agenda,
                  [](const Task &task) { return task.kind >= TaskKind::Deploy && task.kind <= TaskKind::TableUmpire; });
    PerSide<Regiments> regiments = countLosses(*step.state.battle, step.umpire, outcome);
    // Those who never came on are still part of their army.
    if (const std::optional<Encounter> &encounter = step.state.encounter)
        for (const Side side : bothSides)
            for (const Regiments *absent :
                 {&encounter->offField[side].due, &encounter->offField[side].hidden, &encounter->offField[side].missed})
                std::ranges::copy(*absent, std::back_inserter(regiments[side]));
    concludeBattle(step, outcome, regiments);
}

void withdrawFromBattle(const Step &step, Side side)
{
    step.umpire.say("withdraws",
                    {{"general", step.state.battle->generals[side].name}, {"move", step.state.battle->move()}});
    finishBattle(step, withdrawalOf(side));
}

void howToFight(const Step &step)
{
    if (!step.state.engagement)
        return;
    Engagement &engagement = *step.state.engagement;
    const Host &host = *step.board.host(engagement.host);
    Prompt prompt{.kind = PromptKind::HowToFight,
                  .question = Message(engagement.isEncounter() ? "how_to_encounter" : "how_to_fight"),
                  .options = {{Verb::OnScreen}, {Verb::HandOver}},
                  .force = engagement.army,
                  .host = host.id};
    if (step.board.scenario->kind != ScenarioKind::Valley)
        prompt.options.push_back({Verb::OnTable});
    if (engagement.isEncounter())
        prompt.options.push_back({Verb::OnTableUmpired});
    const Verb way = step.umpire.choose(prompt).verb;
    engagement.onTable = way == Verb::OnTable || way == Verb::OnTableUmpired;
    if (way == Verb::OnTable) {
        step.state.next({{TaskKind::TableBattle}});
        return;
    }
    if (engagement.isEncounter()) {
        setUpEncounter(step, way);
        return;
    }
    Battle &battle = step.state.battle.emplace(
        drawUp(step.board.rules, host.contact->ground, {step.board.force(engagement.army)->general, host.general},
               engagement.regiments, engagement.closer, scaleFor(step.rules, engagement.regiments)));
    if (battle.scale > 1)
        step.umpire.say("battle_scaled", {{"scale", battle.scale}});
    choosePlan(battle, step.umpire, Side::Enemy, host.character.temper);
    if (way == Verb::HandOver)
        handOver(battle, step.umpire);
    step.state.next({{TaskKind::Deploy}, {TaskKind::BeginBound}});
}

void deployArmy(const Step &step)
{
    if (!step.state.battle || step.state.battle->leftToOfficers)
        return;
    Battle &battle = *step.state.battle;
    Prompt prompt{
        .kind = PromptKind::Deploy, .question = Message("deploy"), .options = {{Verb::Done}, {Verb::HandOver}}};
    for (int unit = 0; unit < countOf(battle.units); ++unit) {
        const std::vector<BaseId> bases = basesOfUnit(battle, unit);
        if (battle.units[unit].side != Side::Own || bases.empty())
            continue;
        for (int y = battle.size.y - sectorSize.y; y < battle.size.y; ++y)
            for (int x = 0; x < battle.size.x; ++x)
                if (const Square offset = Square{x, y} - battle[bases.front()].at;
                    offset != Square{} && mayRedeploy(battle, bases, offset))
                    prompt.options.push_back({.verb = Verb::Deploy, .item = unit, .square = offset});
    }
    const Option chosen = step.umpire.choose(prompt);
    if (chosen.verb == Verb::HandOver && step.state.encounter) {
        battle.leftToOfficers = true;
    } else if (chosen.verb == Verb::HandOver) {
        handOver(battle, step.umpire);
    } else if (chosen.verb == Verb::Deploy) {
        redeploy(battle, basesOfUnit(battle, chosen.item), chosen.square);
        step.state.next({{TaskKind::Deploy}});
    }
}

void beginBound(const Step &step)
{
    if (!step.state.battle)
        return;
    Battle &battle = *step.state.battle;
    ++battle.bound;
    for (Base &base : battle.bases) {
        base.ordered = false;
        base.rallied = false;
        base.charging = false;
        base.forfeitsShot = false;
    }
    battle.forgetOldEvents();

    if (battle.active() == battle.closer)
        diceForFlankers(step, battle);
    rollPips(battle, step.umpire, battle.active());
    step.state.next({{TaskKind::BattleOrders}, {TaskKind::Shooting}, {TaskKind::Melee}, {TaskKind::EndBound}});
}

void battleOrders(const Step &step)
{
    if (!step.state.battle)
        return;
    Battle &battle = *step.state.battle;
    const Side side = battle.active();
    if (side == Side::Own && !battle.leftToOfficers) {
        if (takeOrder(step, battle))
            step.state.next({{TaskKind::BattleOrders}});
    } else if (isBeaten(battle, side)) {
        withdrawFromBattle(step, side);
    } else {
        command(battle, step.umpire, side);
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
    if (const std::optional<BattleOutcome> outcome = outcomeNow(*step.state.battle, step.umpire))
        finishBattle(step, *outcome);
    else
        step.state.next({{TaskKind::BeginBound}});
}

void battleOver(const Step &step)
{
    if (!step.board.battles.empty())
        step.umpire.ask({.kind = PromptKind::BattleOver,
                         .question = Message("battle_over", {{"outcome", step.board.battles.back().outcome}}),
                         .options = {{Verb::Done}}});
}

} // namespace scoutmaster
