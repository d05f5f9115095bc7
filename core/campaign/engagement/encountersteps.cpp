// An encounter battle, move by move: by turns until the first shot, and by tokens after it.
#include "core/base/umpire/options.h"
#include "core/battle/blocks.h"
#include "core/battle/commander/goals.h"
#include "core/battle/deployment.h"
#include "core/battle/encounter/actions.h"
#include "core/battle/encounter/arrivals.h"
#include "core/battle/encounter/brigadier.h"
#include "core/battle/encounter/exploring.h"
#include "core/battle/encounter/tub.h"
#include "core/battle/encounter/valley.h"
#include "core/battle/orders.h"
#include "core/campaign/engagement/engagement.h"
#include "core/campaign/saidlist.h"

namespace scoutmaster {
namespace {

bool playerHasTheReins(const EncounterPlay &play)
{
    return !play.battle.leftToOfficers && !play.encounter.officersHaveTheMove;
}

/// The player picks one of several regiments, and the rest keep their chance.
bool choosesOne(const Encounter &encounter)
{
    return !encounter.byTokens || (encounter.drawn && encounter.drawn->kind == TokenKind::Command);
}

std::vector<int> activeUnits(const EncounterPlay &play)
{
    std::vector<int> units = unitsOf(play.battle, Side::Own);
    std::erase_if(units, [&](int unit) { return play.battle.units[unit].actions == 0; });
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

void leaveToLeaders(const EncounterPlay &play, const std::vector<int> &units, int actions)
{
    activate(play, units, actions);
    commit(play, units);
    leadRegiments(play, units);
    standDown(play);
}

void offerGeneralsOrders(const EncounterPlay &play, Prompt &prompt)
{
    const Battle &battle = play.battle;
    const Encounter &encounter = play.encounter;
    const bool byCourier = encounter.drawn && encounter.drawn->kind == TokenKind::Command
                           && activeUnits(play).size() == unitsWaiting(play, Side::Own).size();
    const bool inPerson = !encounter.drawn || encounter.drawn->kind == TokenKind::General;
    if (!encounter.general.own || (!byCourier && !inPerson))
        return;
    std::vector<int> brigades;
    for (const int unit : unitsOf(battle, Side::Own))
        if (std::ranges::count(brigades, battle.units[unit].corps) == 0
            && (byCourier
                || isWithin(battle, unit, battle[encounter.general.own].at,
                            play.rules().value(TableId::Command, "command_reach"))))
            brigades.push_back(battle.units[unit].corps);
    for (const int brigade : brigades)
        for (const Action action : {Action::Advance, Action::TakeCover, Action::Hold, Action::FallBack})
            for (const Sector sector : allOf<Sector>())
                prompt.options.push_back(option::giveOrder(
                    brigade, action,
                    {roadFile(battle.size, static_cast<int>(sector) % 3), cornerOf(sector).y + sectorSize.y / 2}));
}

Prompt actionsPrompt(const EncounterPlay &play, const std::vector<Group> &groups)
{
    const Battle &battle = play.battle;
    const Encounter &encounter = play.encounter;
    Prompt prompt = battlePrompt(battle, !encounter.byTokens     ? asked::feelForward
                                         : choosesOne(encounter) ? "command_token"
                                                                 : "leader_token");
    for (const int unit : activeUnits(play)) {
        if (mayFire(play, unit))
            prompt.options.push_back(option::fire(unit));
        if (!encounter.readiness[unit].loaded)
            prompt.options.push_back(option::reload(unit));
        offerRegimentsOrders(prompt, battle, unit);
    }
    for (const Base &base : battle.bases) {

        if (base.side == Side::Own && !base.routed && encounter.general.own && encounter.general.own != base.id
            && !encounter.generalRode && (!encounter.drawn || encounter.drawn->kind == TokenKind::General))
            prompt.options.push_back(option::joinCommander(base.id));
    }
    for (int i = 0; i < countOf(groups); ++i)
        if (groups[i].kind != GroupKind::Line || !encounter.byTokens || !choosesOne(encounter))
            offerMoves(prompt, battle, groups, i);
    offerGeneralsOrders(play, prompt);
    return prompt;
}

void giveOrder(const EncounterPlay &play, const Option &order)
{
    const int corps = option::giveOrder.of(order);
    Brigade &brigade = play.encounter.brigades[corps];
    play.battle.corps[corps].delegated = false;
    for (Unit &unit : play.battle.units)
        if (unit.corps == corps)
            unit.goal.reset();
    brigade.order = {option::giveOrder.detailOf(order), order.square};
    play.umpire.say(said::orderGiven, {.name = play.battle.corps[corps].name,
                                       .action = brigade.order.action,
                                       .sector = play.battle.sectorOf(order.square)});
    if (play.encounter.byTokens && choosesOne(play.encounter))
        standDown(play);
}

void act(const EncounterPlay &play, const Option &order, const std::vector<Group> &groups)
{
    const Battle &battle = play.battle;
    const std::vector<int> units =
        order.verb == Verb::Advance
            ? unitsIn(battle, groups[option::advance.of(order)].bases)
            : std::vector{order.verb == Verb::Rally ? battle[option::rally.of(order)].unit : order.item};
    const bool justChosen = choosesOne(play.encounter) && !play.encounter.readiness[units.front()].acted;
    if (justChosen)
        standDown(play, units);
    if (order.verb == Verb::Advance)
        actMove(play, groups[option::advance.of(order)].bases, {order.facing, order.square});
    else if (order.verb == Verb::Rally)
        actRally(play, units.front());
    else if (order.verb == Verb::Reform)
        actReform(play, units.front(), arrayOf(order));
    else
        (order.verb == Verb::Fire ? actFire : actReload)(play, order.item);
    if (justChosen && order.verb != Verb::Advance && play.encounter.byTokens)
        commit(play, units);
}

/// Where he must choose, only one regiment goes, or before the first shot one formation. Says whether anybody moved.
bool marchOnActions(const EncounterPlay &play, std::vector<int> units)
{
    const bool one = choosesOne(play.encounter);
    // A command token cannot move a line.
    if (one && play.encounter.byTokens) {
        std::erase_if(units, [&](int unit) { return !nextMoveToGoal(play.battle, {&unit, 1}); });
        units = mostPressed(play.battle, units);
    }
    bool moved = false;
    while (const std::optional<GroupMove> next = nextMoveToGoal(play.battle, units)) {
        if (one)
            standDown(play, unitsIn(play.battle, next->bases));
        actMove(play, next->bases, next->move);
        moved = true;
    }
    settleGoals(play.battle, play.umpire);
    return moved;
}

/// Before the first shot, those with goals go on by turns, and the others have had their chance.
void endActions(const EncounterPlay &play)
{
    const std::vector<int> active = activeUnits(play);
    const bool moved = marchOnActions(play, active);
    if (!play.encounter.byTokens) {
        play.encounter.goalsHaveTheMove = true;
        std::vector<int> idle = active;
        std::erase_if(idle, [&](int unit) { return moved && play.battle.units[unit].goal; });
        // A charge has just been fought, and must not be fought again.
        if (!play.encounter.shotFired)
            commit(play, idle);
    }
    standDown(play);
}

/// Ends the battle if it is decided, and says so.
bool settleEncounter(const Step &step, const EncounterPlay &play)
{
    const Battle &battle = play.battle;
    const bool forTheRoad = play.encounter.forTheRoad;
    std::optional<BattleOutcome> outcome = outcomeNow(battle, step.umpire);
    if (forTheRoad && outcome != BattleOutcome::EnemyBroke && outcome != BattleOutcome::OwnBroke
        && play.encounter.shotFired && roadIsCleared(battle)) {
        step.umpire.say(said::roadCleared, {.move = battle.move()});
        outcome = BattleOutcome::EnemyWithdrew;
    } else if (forTheRoad && outcome && !strainOf(battle).own.broken() && !strainOf(battle).enemy.broken()) {
        step.umpire.say(said::roadBarred);
        outcome = BattleOutcome::OwnWithdrew;
    }
    if (outcome)
        finishBattle(step, *outcome);
    return outcome.has_value();
}

} // namespace

std::optional<EncounterPlay> encounterIn(const Step &step)
{
    if (!step.state.encounter)
        return std::nullopt;
    return EncounterPlay{*step.state.battle, *step.state.encounter, step.umpire,
                         step.board.host(step.state.engagement->host)->character};
}

void setUpEncounter(const Step &step, Verb way)
{
    const Engagement &engagement = *step.state.engagement;
    const Host &host = *step.board.host(engagement.host);
    Encounter encounter;
    encounter.dicedKinds = step.board.scenario->field.valleyKinds;
    encounter.forTheRoad = step.board.scenario->kind == ScenarioKind::Valley;
    Prompt strictness{
        .kind = PromptKind::StrictRules, .question = Message("strict_rules"), .fewest = 0, .host = host.id};
    if (engagement.posture.own == Posture::Marching)
        strictness.options.push_back({Verb::StrictLine});
    if (encounter.dicesForces())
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
    step.state.encounter = std::move(encounter);
    beginEncounter(*encounterIn(step), engagement.regiments, engagement.posture);
    if (way == Verb::OnTableUmpired) {
        beginEncounterMove(*encounterIn(step));
        step.state.next({{TaskKind::TableUmpire}});
        return;
    }
    step.state.next({{TaskKind::EncounterMove}});
    if (deployed)
        step.state.next({{TaskKind::Deploy}});
}

void encounterMove(const Step &step)
{
    const auto play = encounterIn(step);
    if (!play)
        return;
    if (play->battle.leftToOfficers)
        play->battle.forgetEvents();
    beginEncounterMove(*play);
    step.state.next({{play->encounter.byTokens ? TaskKind::DrawToken : TaskKind::TakeTurn}, {TaskKind::CloseMove}});
}

void takeTurn(const Step &step)
{
    const auto play = encounterIn(step);
    if (!play || play->encounter.shotFired)
        return;
    Side &turn = play->encounter.turn;
    if (unitsWaiting(*play, turn).empty())
        turn = opposite(turn);
    std::vector<int> units = unitsWaiting(*play, std::exchange(turn, opposite(turn)));
    if (units.empty())
        return;
    step.state.next({{TaskKind::TakeTurn}});
    std::vector<int> steered;
    std::ranges::copy_if(units, std::back_inserter(steered), [&](int unit) { return isSteered(play->battle, unit); });
    if (!steered.empty() && playerHasTheReins(*play)) {
        activate(*play, steered, 1);
        step.state.next({{TaskKind::Actions}});
        return;
    }
    const int brigade = play->battle.units[units.front()].corps;
    std::erase_if(units, [&](int unit) { return play->battle.units[unit].corps != brigade; });
    leaveToLeaders(*play, units, 1);
}

void nextToken(const Step &step)
{
    const auto play = encounterIn(step);
    if (!play || settleEncounter(step, *play))
        return;
    if (!mayDraw(*play)) {
        closingVolley(*play);
        return;
    }
    step.state.next({{TaskKind::DrawToken}});
    const Token token = drawToken(*play);
    reservesOf(play->encounter).onToken(*play, token);
    for (const int unit : stragglersOf(*play, token)) {
        activate(*play, {unit}, 1);
        if (leadOf(play->battle, unit) && play->battle.corps[token.brigade].commander)
            marchToward(*play, unit, play->battle[play->battle.corps[token.brigade].commander].at);
        standDown(*play);
    }

    const std::vector<int> units = unitsReached(*play, token);
    const bool command = token.kind == TokenKind::Command;
    const bool byGeneral = token.kind == TokenKind::General || (command && play->encounter.general.own);
    std::vector<int> steered;
    std::vector<int> others;
    for (const int unit : units)
        (token.side == Side::Own && playerHasTheReins(*play) && (byGeneral || isSteered(play->battle, unit)) ? steered
                                                                                                             : others)
            .push_back(unit);
    if (!command || steered.empty())
        leaveToLeaders(*play, command ? mostPressed(play->battle, others) : others, actionsInActivation);
    const bool mayGiveOrders = token.side == Side::Own && byGeneral && playerHasTheReins(*play);
    if (steered.empty() && !mayGiveOrders)
        return;
    activate(*play, steered, actionsInActivation);
    if (!command)
        commit(*play, steered);
    step.state.next({{TaskKind::Actions}});
}

void playersActions(const Step &step)
{
    const auto play = encounterIn(step);
    if (!play)
        return;
    Encounter &encounter = play->encounter;
    settleGoals(play->battle, step.umpire);
    if (isStillQuiet(play->battle, step.umpire) || (encounter.goalsHaveTheMove && !encounter.byTokens)) {
        endActions(*play);
        return;
    }
    const std::vector<Group> groups = groupsOf(play->battle, Side::Own);
    Prompt prompt = actionsPrompt(*play, groups);
    // With nothing left to decide, the move plays on by itself.
    const bool anyChoice = prompt.options.size() > battlePrompt(play->battle, {}).options.size();
    if (!anyChoice) {
        endActions(*play);
        return;
    }
    offerGoals(prompt, play->battle);
    if (!encounter.byTokens)
        prompt.options.push_back({Verb::PlayOn});
    const Option order = step.umpire.choose(prompt);
    heed(play->battle, order, groups);
    const std::vector<int> active = activeUnits(*play);
    switch (order.verb) {
    case Verb::Withdraw: withdrawFromBattle(step, Side::Own); return;
    case Verb::HandOver: play->battle.leftToOfficers = true; [[fallthrough]];
    case Verb::OfficersMove:
        encounter.officersHaveTheMove = true;
        if (encounter.byTokens) {
            const std::vector<int> chosen = choosesOne(encounter) ? mostPressed(play->battle, active) : active;
            standDown(*play, chosen);
            leadRegiments(*play, chosen);
        }
        standDown(*play);
        return;
    case Verb::Done:
    case Verb::PlayOn: endActions(*play); return;
    case Verb::Goal: marchOnActions(*play, sendToGoal(play->battle, order)); break;
    case Verb::JoinCommander:
        encounter.general.own = option::joinCommander.of(order);
        encounter.generalRode = true;
        break;
    case Verb::GiveOrder: giveOrder(*play, order); break;
    default: act(*play, order, groups);
    }
    const bool generalMayGoOn =
        order.verb == Verb::JoinCommander || (order.verb == Verb::GiveOrder && !choosesOne(encounter));
    if (generalMayGoOn || !activeUnits(*play).empty())
        step.state.next({{TaskKind::Actions}});
}

void closeMove(const Step &step)
{
    const auto play = encounterIn(step);
    if (!play)
        return;
    standDown(*play);
    explore(*play);
    const std::vector<int> risen = rollArrivals(*play);
    play->encounter.byTokens = play->encounter.shotFired;
    leaveToLeaders(*play, risen, actionsInActivation);
    markExplored(*play);
    joinBrigades(*play);
    ++play->battle.bound;
    if (!settleEncounter(step, *play))
        step.state.next({{TaskKind::EncounterMove}});
}

} // namespace scoutmaster
