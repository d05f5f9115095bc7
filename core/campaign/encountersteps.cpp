// An encounter battle, move by move: by turns until the first shot, and by tokens after it.
#include "core/battle/blocks.h"
#include "core/battle/deployment.h"
#include "core/battle/orders.h"
#include "core/campaign/steps.h"
#include "core/encounter/actions.h"
#include "core/encounter/arrivals.h"
#include "core/encounter/brigadier.h"
#include "core/encounter/exploring.h"
#include "core/encounter/tub.h"
#include "core/encounter/valley.h"

namespace scoutmaster {
namespace {

constexpr int actionsInActivation = 2;

bool isSteered(const Engaged &engaged, int unit)
{
    return engaged.encounter.brigades[engaged.battle.units[unit].corps].steered;
}

bool playerHasTheReins(const Engaged &engaged)
{
    return !engaged.battle.leftToOfficers && !engaged.encounter.officersHaveTheMove;
}

/// The player picks one of several regiments, and the rest keep their chance.
bool choosesOne(const Encounter &encounter)
{
    return !encounter.byTokens || (encounter.drawn && encounter.drawn->kind == TokenKind::Command);
}

std::vector<int> activeUnits(const Engaged &engaged)
{
    std::vector<int> units = unitsOf(engaged.battle, Side::Own);
    std::erase_if(units, [&](int unit) { return engaged.encounter.drills[unit].actions == 0; });
    return units;
}

/// The officers' use for a command token: the regiment nearest the enemy.
std::vector<int> mostPressed(const Battle &battle, const std::vector<int> &units)
{
    const auto distance = [&](int unit) {
        const Base &lead = *leadOf(battle, unit);
        int nearest = squared(battle.size);
        for (const Base &other : battle.bases)
            nearest =
                other.side == lead.side || other.routed ? nearest : std::min(nearest, squared(other.at - lead.at));
        return nearest;
    };
    return units.empty() ? units : std::vector{std::ranges::min(units, {}, distance)};
}

void leaveToLeaders(const Engaged &engaged, const std::vector<int> &units, int actions)
{
    activate(engaged, units, actions);
    commit(engaged, units);
    leadRegiments(engaged, units);
    standDown(engaged);
}

void offerGeneralsOrders(const Engaged &engaged, Prompt &prompt)
{
    const Battle &battle = engaged.battle;
    const Encounter &encounter = engaged.encounter;
    const bool byCourier = encounter.drawn && encounter.drawn->kind == TokenKind::Command
                           && activeUnits(engaged).size() == unitsWaiting(engaged, Side::Own).size();
    const bool inPerson = !encounter.drawn || encounter.drawn->kind == TokenKind::General;
    if (!encounter.general.own || (!byCourier && !inPerson))
        return;
    std::vector<int> brigades;
    for (const int unit : unitsOf(battle, Side::Own))
        if (std::ranges::count(brigades, battle.units[unit].corps) == 0
            && (byCourier
                || isWithin(battle, unit, battle[encounter.general.own].at,
                            engaged.rules().value(TableId::Command, "command_reach"))))
            brigades.push_back(battle.units[unit].corps);
    for (const int brigade : brigades)
        for (const Action action : {Action::Advance, Action::TakeCover, Action::Hold, Action::FallBack})
            for (const Sector sector : allOf<Sector>())
                prompt.options.push_back({.verb = Verb::GiveOrder,
                                          .item = brigade,
                                          .square = {roadFile(battle.size, static_cast<int>(sector) % 3),
                                                     cornerOf(sector).y + sectorSize.y / 2},
                                          .detail = static_cast<int>(action)});
}

Prompt actionsPrompt(const Engaged &engaged, const std::vector<Group> &groups)
{
    const Battle &battle = engaged.battle;
    const Encounter &encounter = engaged.encounter;
    Prompt prompt{.kind = PromptKind::BattleOrders,
                  .question = Message(!encounter.byTokens     ? "feel_forward"
                                      : choosesOne(encounter) ? "command_token"
                                                              : "leader_token",
                                      {{"move", battle.move()}, {"count", battle.nightfall}}),
                  .options = {{Verb::Done}, {Verb::OfficersMove}, {Verb::HandOver}}};
    if (mayWithdraw(battle))
        prompt.options.push_back({Verb::Withdraw});
    for (const int unit : activeUnits(engaged)) {
        if (mayFire(engaged, unit))
            prompt.options.push_back({.verb = Verb::Fire, .item = unit});
        if (!encounter.drills[unit].loaded)
            prompt.options.push_back({.verb = Verb::Reload, .item = unit});
    }
    for (const Base &base : battle.bases) {
        if (base.side == Side::Own && !base.ordered && mayRally(battle, base))
            prompt.options.push_back({.verb = Verb::Rally, .item = base.id.value});
        if (base.side == Side::Own && !base.routed && encounter.general.own && encounter.general.own != base.id
            && !encounter.generalRode && (!encounter.drawn || encounter.drawn->kind == TokenKind::General))
            prompt.options.push_back({.verb = Verb::JoinCommander, .item = base.id.value});
    }
    for (int i = 0; i < countOf(groups); ++i)
        if (groups[i].kind != GroupKind::Line || !encounter.byTokens || !choosesOne(encounter))
            for (const Move &move : legalMoves(battle, groups[i].bases))
                prompt.options.push_back(
                    {.verb = Verb::Advance, .item = i, .square = move.offset, .facing = move.facing});
    offerGeneralsOrders(engaged, prompt);
    return prompt;
}

void giveOrder(const Engaged &engaged, const Option &order)
{
    Brigade &brigade = engaged.encounter.brigades[order.item];
    brigade.steered = true;
    brigade.order = {static_cast<Action>(order.detail), order.square};
    engaged.umpire.say("order_given", {{"name", engaged.battle.corps[order.item].name},
                                       {"action", brigade.order.action},
                                       {"sector", engaged.battle.sectorOf(order.square)}});
    if (engaged.encounter.byTokens && choosesOne(engaged.encounter))
        standDown(engaged);
}

void act(const Engaged &engaged, const Option &order, const std::vector<Group> &groups)
{
    const Battle &battle = engaged.battle;
    const std::vector<int> units =
        order.verb == Verb::Advance
            ? unitsIn(battle, groups[order.item].bases)
            : std::vector{order.verb == Verb::Rally ? battle[BaseId(order.item)].unit : order.item};
    const bool justChosen = choosesOne(engaged.encounter) && !engaged.encounter.drills[units.front()].acted;
    if (justChosen)
        standDown(engaged, units);
    if (order.verb == Verb::Advance)
        actMove(engaged, groups[order.item].bases, {order.facing, order.square});
    else if (order.verb == Verb::Rally)
        actRally(engaged, BaseId(order.item));
    else
        (order.verb == Verb::Fire ? actFire : actReload)(engaged, order.item);
    if (justChosen && order.verb != Verb::Advance && engaged.encounter.byTokens)
        commit(engaged, units);
}

/// Ends the battle if it is decided, and says so.
bool settleEncounter(const Step &step, const Engaged &engaged)
{
    const Battle &battle = engaged.battle;
    const bool valley = engaged.encounter.inValley();
    std::optional<BattleOutcome> outcome = outcomeNow(battle, step.umpire);
    if (valley && outcome != BattleOutcome::EnemyBroke && outcome != BattleOutcome::OwnBroke
        && engaged.encounter.shotFired && roadIsCleared(battle)) {
        step.umpire.say("road_cleared", {{"move", battle.move()}});
        outcome = BattleOutcome::EnemyWithdrew;
    } else if (valley && outcome && !strainOf(battle).own.broken() && !strainOf(battle).enemy.broken()) {
        step.umpire.say("road_barred");
        outcome = BattleOutcome::OwnWithdrew;
    }
    if (outcome)
        finishBattle(step, *outcome);
    return outcome.has_value();
}

} // namespace

std::optional<Engaged> engagedIn(const Step &step)
{
    if (!step.state.encounter)
        return std::nullopt;
    return Engaged{*step.state.battle, *step.state.encounter, step.umpire,
                   step.board.host(step.state.engagement->host)->character};
}

void setUpEncounter(const Step &step, Verb way)
{
    const Engagement &engagement = *step.state.engagement;
    const Host &host = *step.board.host(engagement.host);
    Encounter encounter;
    encounter.valleyKinds = step.board.scenario->valleyKinds;
    Prompt strictness{
        .kind = PromptKind::StrictRules, .question = Message("strict_rules"), .fewest = 0, .host = host.id};
    if (engagement.posture.own == Posture::Marching)
        strictness.options.push_back({Verb::StrictLine});
    if (encounter.inValley())
        strictness.options.push_back({Verb::StrictGeneral});
    strictness.most = countOf(strictness.options);
    if (way == Verb::OnScreen && !strictness.options.empty())
        for (const Option &pick : step.umpire.ask(strictness).picks)
            (pick.verb == Verb::StrictLine ? encounter.strictLine : encounter.strictGeneral) = true;

    // The scale follows the estimate, since the true strength would show through it.
    const bool deployed = engagement.posture.own == Posture::Deployed;
    const int scale =
        scaleFor(step.rules, {engagement.regiments.own, sizedTo(host.regiments, engagement.believed.estimate)});
    step.state.battle =
        drawUp(step.board.rules, host.contact->ground, {step.board.force(engagement.army)->general, host.general},
               {deployed ? engagement.regiments.own : Regiments(), {}}, engagement.closer, scale);
    step.state.battle->leftToOfficers = way == Verb::HandOver;
    step.state.battle->linearTactics = encounter.inValley();
    step.state.encounter = std::move(encounter);
    beginEncounter(*engagedIn(step), engagement.regiments, engagement.posture);
    if (way == Verb::OnTableUmpired) {
        beginEncounterMove(*engagedIn(step));
        step.state.next({{TaskKind::TableUmpire}});
        return;
    }
    step.state.next({{TaskKind::EncounterMove}});
    if (deployed)
        step.state.next({{TaskKind::Deploy}});
}

void encounterMove(const Step &step)
{
    const auto engaged = engagedIn(step);
    if (!engaged)
        return;
    beginEncounterMove(*engaged);
    step.state.next({{engaged->encounter.byTokens ? TaskKind::DrawToken : TaskKind::TakeTurn}, {TaskKind::CloseMove}});
}

void takeTurn(const Step &step)
{
    const auto engaged = engagedIn(step);
    if (!engaged || engaged->encounter.shotFired)
        return;
    Side &turn = engaged->encounter.turn;
    if (unitsWaiting(*engaged, turn).empty())
        turn = opposite(turn);
    std::vector<int> units = unitsWaiting(*engaged, std::exchange(turn, opposite(turn)));
    if (units.empty())
        return;
    step.state.next({{TaskKind::TakeTurn}});
    std::vector<int> steered;
    std::ranges::copy_if(units, std::back_inserter(steered), [&](int unit) { return isSteered(*engaged, unit); });
    if (!steered.empty() && playerHasTheReins(*engaged)) {
        activate(*engaged, steered, 1);
        step.state.next({{TaskKind::Actions}});
        return;
    }
    const int brigade = engaged->battle.units[units.front()].corps;
    std::erase_if(units, [&](int unit) { return engaged->battle.units[unit].corps != brigade; });
    leaveToLeaders(*engaged, units, 1);
}

void nextToken(const Step &step)
{
    const auto engaged = engagedIn(step);
    if (!engaged || settleEncounter(step, *engaged))
        return;
    if (!mayDraw(*engaged)) {
        closingVolley(*engaged);
        return;
    }
    step.state.next({{TaskKind::DrawToken}});
    const Token token = drawToken(*engaged);
    reinforceOn(*engaged, token);
    for (const int unit : stragglersOf(*engaged, token)) {
        activate(*engaged, {unit}, 1);
        if (leadOf(engaged->battle, unit) && engaged->battle.corps[token.brigade].commander)
            marchToward(*engaged, unit, engaged->battle[engaged->battle.corps[token.brigade].commander].at);
        standDown(*engaged);
    }

    const std::vector<int> units = unitsReached(*engaged, token);
    const bool command = token.kind == TokenKind::Command;
    const bool byGeneral = token.kind == TokenKind::General || (command && engaged->encounter.general.own);
    std::vector<int> steered;
    std::vector<int> others;
    for (const int unit : units)
        (token.side == Side::Own && playerHasTheReins(*engaged) && (byGeneral || isSteered(*engaged, unit)) ? steered
                                                                                                            : others)
            .push_back(unit);
    if (!command || steered.empty())
        leaveToLeaders(*engaged, command ? mostPressed(engaged->battle, others) : others, actionsInActivation);
    const bool mayGiveOrders = token.side == Side::Own && byGeneral && playerHasTheReins(*engaged);
    if (steered.empty() && !mayGiveOrders)
        return;
    activate(*engaged, steered, actionsInActivation);
    if (!command)
        commit(*engaged, steered);
    step.state.next({{TaskKind::Actions}});
}

void playersActions(const Step &step)
{
    const auto engaged = engagedIn(step);
    if (!engaged)
        return;
    Encounter &encounter = engaged->encounter;
    const std::vector<Group> groups = groupsOf(engaged->battle, Side::Own);
    const Prompt prompt = actionsPrompt(*engaged, groups);
    // With nothing left to decide, the move plays on by itself.
    const bool anyChoice =
        std::ranges::any_of(prompt.options, [](const Option &option) { return option.verb >= Verb::Advance; });
    const Option order = anyChoice ? step.umpire.choose(prompt) : Option{Verb::Done};
    const std::vector<int> active = activeUnits(*engaged);
    switch (order.verb) {
    case Verb::Withdraw: withdrawFromBattle(step, Side::Own); return;
    case Verb::HandOver: engaged->battle.leftToOfficers = true; [[fallthrough]];
    case Verb::OfficersMove:
        encounter.officersHaveTheMove = true;
        if (encounter.byTokens) {
            const std::vector<int> chosen = choosesOne(encounter) ? mostPressed(engaged->battle, active) : active;
            standDown(*engaged, chosen);
            leadRegiments(*engaged, chosen);
        }
        standDown(*engaged);
        return;
    case Verb::Done:
        if (!encounter.byTokens)
            commit(*engaged, active);
        standDown(*engaged);
        return;
    case Verb::JoinCommander:
        encounter.general.own = BaseId(order.item);
        encounter.generalRode = true;
        break;
    case Verb::GiveOrder: giveOrder(*engaged, order); break;
    default: act(*engaged, order, groups);
    }
    const bool generalMayGoOn =
        order.verb == Verb::JoinCommander || (order.verb == Verb::GiveOrder && !choosesOne(encounter));
    if (generalMayGoOn || !activeUnits(*engaged).empty())
        step.state.next({{TaskKind::Actions}});
}

void closeMove(const Step &step)
{
    const auto engaged = engagedIn(step);
    if (!engaged)
        return;
    standDown(*engaged);
    explore(*engaged);
    const std::vector<int> risen = rollArrivals(*engaged);
    engaged->encounter.byTokens = engaged->encounter.shotFired;
    leaveToLeaders(*engaged, risen, actionsInActivation);
    markExplored(*engaged);
    joinBrigades(*engaged);
    ++engaged->battle.bound;
    if (!settleEncounter(step, *engaged))
        step.state.next({{TaskKind::EncounterMove}});
}

} // namespace scoutmaster
