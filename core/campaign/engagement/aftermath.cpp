// From a battle's end to the loser's retreat.
#include "core/campaign/centres.h"
#include "core/campaign/engagement/engagement.h"
#include "core/campaign/forces.h"
#include "core/campaign/hosts.h"
#include "core/campaign/marching.h"

#include "core/battle/record.h"
#include "core/campaign/saidlist.h"
#include <algorithm>

namespace scoutmaster {
namespace {

void reckonWithHost(const Step &step, Host &host, Regiments survivors)
{
    const int strength = menIn(survivors);
    for (Regiment &regiment : survivors)
        regiment.men -= std::exchange(regiment.lost, 0);
    const int men = menIn(survivors);
    // The flankers go back to their regiments, which keep their names.
    std::erase_if(survivors, [](const Regiment &regiment) { return !regiment.id || regiment.men == 0; });
    if (!survivors.empty())
        host.regiments = survivors;

    host.datum = std::max(men, 1);
    host.batches = {{step.rules.value(step.board.amendments().reportsAfterBattle), men}};
    host.tally = 0;
    host.largestSent = 0;
    noteIntelligence(step.board, host, EstimateChange::Battle, {}, strength);
    if (men == 0 || men < strength)
        destroyIfSpent(step.board, step.umpire, host);
    if (!host.destroyed)
        step.umpire.tell(Side::Own, said::hostCounted,
                         {.general = host.general, .men = men, .reports = reportsIn(host.batches)});
}

} // namespace

void finishBattle(const Step &step, BattleOutcome outcome)
{
    std::erase_if(step.state.agenda, [](const Task &task) { return whenOf(task.kind) == When::InBattle; });
    keepMoment(*step.state.battle);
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
    step.umpire.say(said::withdraws, {.general = step.state.battle->generals[side], .move = step.state.battle->move()});
    finishBattle(step, withdrawalOf(side));
}

void concludeBattle(const Step &step, BattleOutcome outcome, const PerSide<Regiments> &regiments)
{
    Board &board = step.board;
    const Engagement engagement = *std::exchange(step.state.engagement, std::nullopt);
    Host &host = *board.host(engagement.host);
    Force &army = *board.force(engagement.army);
    const std::optional<Side> winner = winnerOf(outcome);
    step.umpire.say(
        said::battleResult,
        {.place = host.location, .outcome = outcome, .own = menLost(regiments.own), .enemy = menLost(regiments.enemy)});
    for (const Regiment &fought : regiments.own) {
        loseMen(board, army, fought.id, fought.lost, Fate::Battle);
        const bool cameOn = !step.state.battle || findRegiment(step.state.battle->regiments.own, fought.id);
        if (Regiment *regiment = findRegiment(army.regiments, fought.id);
            regiment && winner == Side::Own && cameOn && fought.lost < fought.men)
            regiment->honours.push_back(countOf(board.battles));
    }
    PastBattle past{.month = board.month,
                    .place = host.location,
                    .host = host.id,
                    .encounter = engagement.isEncounter(),
                    .outcome = outcome,
                    .believed = engagement.believed,
                    .regiments = regiments,
                    .field = {},
                    .rulesVersion = board.rulesVersion,
                    .generals = {army.general.name, host.general.name},
                    .commanders = {army.general.id, host.general.id}};
    step.state.encounter.reset();
    if (std::optional<Battle> fought = std::exchange(step.state.battle, std::nullopt); engagement.onTable)
        past.ground = host.contact->ground;
    else if (fought)
        past.field = std::make_shared<const Battle>(std::move(*fought));
    board.battles.add(std::move(past));
    if (!board.scenario->isCampaign())
        return;

    if (winner == Side::Enemy && board.costOfDefeat() > 0)
        step.umpire.say(said::defeatCosts);
    Contact &contact = *host.contact;
    host.pressed = true;
    contact.range = Range::Near;
    contact.rounds = contact.round;
    contact.sent.clear();
    contact.surprised.reset();
    reckonWithHost(step, host, regiments.enemy);
    if (winner)
        winControl(board, step.umpire, *winner, host.location, step.rules.value(TableId::Control, "field_held"),
                   ControlCause::Battle);
    if (!disbandIfSpent(board, step.umpire, army.id) && !host.destroyed && winner)
        step.state.next({{TaskKind::Retreat, engagement.army, host.id, opposite(*winner)}});
    step.schedule(When::AfterBattle, {.force = engagement.army, .host = host.id});
    if (!engagement.onTable)
        step.state.next({{TaskKind::BattleOver}});
}

void battleOver(const Step &step)
{
    if (!step.board.battles.empty())
        step.umpire.ask({.kind = PromptKind::BattleOver,
                         .question = Message("battle_over", {{"outcome", step.board.battles.back().outcome}}),
                         .options = {{Verb::Done}}});
}

void retreat(const Step &step)
{
    const PerSide<Column *> armies{step.board.force(step.task.force), step.board.host(step.task.host)};
    if (armies.own && armies.enemy)
        retreatOrSurrender(step.board, step.umpire, *armies[step.task.side]);
}

} // namespace scoutmaster
