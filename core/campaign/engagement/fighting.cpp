// What both kinds of battle ask of the player.
#include "core/battle/commander/goals.h"
#include "core/battle/deployment.h"
#include "core/campaign/engagement/engagement.h"

#include "core/base/umpire/options.h"
#include "core/battle/orders.h"
#include "core/battle/setpiece/setpiece.h"
#include "core/campaign/saidlist.h"
#include <algorithm>

namespace scoutmaster {

namespace {

/// Its formation, frontage, facing and corps.
void offerDrawingUp(Prompt &prompt, const Battle &battle, int unit)
{
    const Unit &body = battle.units[unit];
    const Facing facing = postOf(battle, unit).facing;
    for (const Array &array : arraysOpenTo(battle, unit))
        if (!squaresFor(battle, unit, array).empty())
            prompt.options.push_back(reformTo(unit, array, facing));
    for (const Facing way : fourWays)
        if (const Array array{body.formation, body.ranks};
            way != facing && !squaresFor(battle, unit, array, way).empty())
            prompt.options.push_back(reformTo(unit, array, way));
    for (int corps = 0; corps < countOf(battle.corps) && !battle.isEncounter(); ++corps)
        if (battle.corps[corps].side == Side::Own && corps != body.corps)
            prompt.options.push_back(option::joinCorps(unit, corps));
}

void drawUpAnew(Battle &battle, const Option &order)
{
    if (order.verb == Verb::Deploy) {
        redeploy(battle, battle.standing(option::deploy.of(order)), order.square);
    } else if (order.verb == Verb::JoinCorps) {
        joinCorps(battle, option::joinCorps.of(order), option::joinCorps.detailOf(order));
    } else {
        const int unit = option::reform.of(order);
        reform(battle, unit, arrayOf(order), order.facing);
        battle.regiments.own[battle.units[unit].regiment].formation = arrayOf(order).formation;
        redeploy(battle, battle.standing(unit), {});
    }
}

} // namespace

void howToFight(const Step &step)
{
    if (!step.state.engagement)
        return;
    Engagement &engagement = *step.state.engagement;
    const bool deployed = engagement.posture.own == Posture::Deployed && engagement.posture.enemy == Posture::Deployed;
    Prompt prompt{.kind = PromptKind::HowToFight,
                  .question = Message(engagement.isEncounter() ? "how_to_encounter"
                                      : deployed               ? "how_to_fight"
                                                               : "how_to_meet"),
                  .options = {{Verb::OnScreen}, {Verb::HandOver}},
                  .force = engagement.army,
                  .host = engagement.host};
    if (!step.board.scenario->dicesForces())
        prompt.options.push_back({Verb::OnTable});
    if (engagement.isEncounter())
        prompt.options.push_back({Verb::OnTableUmpired});
    const Verb way = step.umpire.choose(prompt).verb;
    // A battle is left to the officers only if both generals are content that it should be.
    if (way == Verb::HandOver && step.board.rival && !std::exchange(engagement.heLeftItToOfficers, true)) {
        step.passToHim(TaskKind::HowToFight);
        return;
    }
    engagement.onTable = way == Verb::OnTable || way == Verb::OnTableUmpired;
    if (way == Verb::OnTable)
        step.state.next({{TaskKind::TableBattle}});
    else
        (engagement.isEncounter() ? setUpEncounter : setUpSetPiece)(step, way);
}

void deployArmy(const Step &step)
{
    if (!step.state.battle || step.state.battle->leftToOfficers)
        return;
    Battle &battle = *step.state.battle;
    Prompt prompt{
        .kind = PromptKind::Deploy, .question = Message("deploy"), .options = {{Verb::Done}, {Verb::HandOver}}};
    for (int unit = 0; unit < countOf(battle.units); ++unit) {
        const std::vector<BaseId> bases = battle.standing(unit);
        if (battle.units[unit].side != Side::Own || bases.empty())
            continue;
        for (int y = battle.size.y - sectorSize.y; y < battle.size.y; ++y)
            for (int x = 0; x < battle.size.x; ++x)
                if (const Square offset = Square{x, y} - battle[bases.front()].at;
                    offset != Square{} && mayRedeploy(battle, bases, offset))
                    prompt.options.push_back(option::deploy(unit, offset));
        offerDrawingUp(prompt, battle, unit);
    }
    const Option chosen = step.umpire.choose(prompt);
    if (chosen.verb == Verb::HandOver && step.state.encounter) {
        battle.leftToOfficers = true;
    } else if (chosen.verb == Verb::HandOver) {
        handOver(battle, step.umpire);
    } else if (chosen.verb != Verb::Done) {
        drawUpAnew(battle, chosen);
        step.state.next({{TaskKind::Deploy}});
    }
}

void tableBattle(const Step &step)
{
    if (!step.state.engagement)
        return;
    Engagement &engagement = *step.state.engagement;
    // In the valley, the armies are whoever the umpire's dice have brought.
    if (step.state.encounter && step.state.encounter->dicesForces())
        engagement.regiments = step.state.battle->regiments;
    Prompt prompt{.kind = PromptKind::TableResult,
                  .question = Message("table_result", {{"place", step.board.host(engagement.host)->location}}),
                  .force = engagement.army,
                  .host = engagement.host};
    for (const BattleOutcome outcome : allOf<BattleOutcome>())
        prompt.options.push_back(option::outcome(outcome));
    for (const Side side : bothSides)
        for (const Regiment &regiment : engagement.regiments[side])
            prompt.blanks.push_back(
                {Message("men_lost", {{"regiment", regiment.name}, {"side", side}}), 0, regiment.men});
    const bool mayBeOutflanked = engagement.flanks.eachMove > 0;
    if (mayBeOutflanked) {
        const int most = flankersFor(engagement.flanks, flankerTenths.count * flankerTenths.sides);
        prompt.blanks.push_back({Message(asked::flankersCame, {{"side", Side::Enemy}}), 0, most});
        prompt.blanks.push_back(
            {Message("flankers_lost", {{"side", Side::Enemy}}), 0, most, countOf(prompt.blanks) - 1});
    }

    const Answer answer = step.umpire.ask(prompt);
    PerSide<Regiments> regiments = engagement.regiments;
    auto number = answer.numbers.begin();
    for (const Side side : bothSides)
        for (Regiment &regiment : regiments[side])
            regiment.lost = *number++;
    if (mayBeOutflanked && number[0] > 0)
        regiments.enemy.emplace_back(flankingHorse(number[0])).lost = number[1];
    const BattleOutcome outcome = option::outcome.of(answer.picks.front());
    if (step.umpire.rollsPursuit())
        pursueFromTable(step.rules, step.umpire, outcome, regiments);
    concludeBattle(step, outcome, regiments);
}

Prompt battlePrompt(const Battle &battle, std::string_view question)
{
    Prompt prompt{.kind = PromptKind::BattleOrders,
                  .question = Message(question, {{"move", battle.move()}, {"count", battle.nightfall}}),
                  .options = {{Verb::Done}, {Verb::OfficersMove}, {Verb::HandOver}}};
    if (mayWithdraw(battle))
        prompt.options.push_back({Verb::Withdraw});
    return prompt;
}

void offerMoves(Prompt &prompt, const Battle &battle, const std::vector<Group> &groups, int position)
{
    const std::vector<BaseId> &bases = groups[position].bases;
    prompt.nameItem(
        Verb::Advance, position,
        {bases.front().value, bases.back().value,
         std::accumulate(bases.begin(), bases.end(), 0, [](int sum, BaseId id) { return sum + id.value; })});
    for (const Move &move : legalMoves(battle, bases))
        prompt.options.push_back(option::advance(position, move.offset, move.facing));
}

void offerGoals(Prompt &prompt, const Battle &battle)
{
    const std::vector<std::vector<int>> bodies = bodiesOf(battle);
    for (int i = 0; i < countOf(bodies); ++i) {
        prompt.nameItem(Verb::Goal, i, bodies[i]);
        prompt.options.push_back(option::goal(i, -1));
    }
}

std::vector<int> sendToGoal(Battle &battle, const Option &order)
{
    std::vector<int> units = bodiesOf(battle)[option::goal.of(order)];
    giveGoal(battle, units, order.square, option::goal.detailOf(order));
    return units;
}

void heed(Battle &battle, const Option &order, const std::vector<Group> &groups)
{
    battle.forgetEvents();
    if (order.verb == Verb::Advance)
        for (const BaseId id : groups[option::advance.of(order)].bases)
            battle.units[battle[id].unit].goal.reset();
    if (order.verb == Verb::PlayOn)
        battle.waiting = battle.bound;
    if (order.verb == Verb::Done || order.verb == Verb::PlayOn || order.verb == Verb::OfficersMove
        || battle.isEncounter())
        for (Unit &unit : battle.units)
            unit.fortune.reset();
}

void offerRegimentsOrders(Prompt &prompt, const Battle &battle, int unit)
{
    // Any of its disordered bases stands for the regiment.
    for (const BaseId id : mayRally(battle, unit) ? battle.standing(unit) : std::vector<BaseId>())
        if (battle[id].disordered())
            prompt.options.push_back(option::rally(id));
    for (const Array &array : isFree(battle, unit) ? arraysOpenTo(battle, unit) : std::vector<Array>())
        if (mayReform(battle, unit, array))
            prompt.options.push_back(reformTo(unit, array));
}

} // namespace scoutmaster
