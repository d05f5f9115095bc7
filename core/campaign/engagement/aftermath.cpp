// From a battle's end to the loser's retreat.
#include "core/campaign/centres.h"
#include "core/campaign/engagement/engagement.h"
#include "core/campaign/forces.h"
#include "core/campaign/hosts.h"
#include "core/campaign/marching.h"

#include "core/battle/record.h"
#include "core/campaign/rival.h"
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

/// On one general's board.
void enterBattle(const Step &step, Force &army, Host &host, const PastBattle &past, const Regiments &cameOn)
{
    Board &board = step.board;
    const std::optional<Side> winner = winnerOf(past.outcome);
    if (board.marchesLeftInMonth() > 1)
        for (Column *column : std::array<Column *, 2>{&army, &host})
            column->restsFrom = board.isResting(*column) ? column->restsFrom : board.march + 1;
    for (const Regiment &fought : past.regiments.own) {
        loseMen(board, army, fought.id, fought.lost, Fate::Battle);

        if (Regiment *regiment = findRegiment(army.regiments, fought.id);
            regiment && winner == Side::Own && findRegiment(cameOn, fought.id) && fought.lost < fought.men)
            regiment->honours.push_back(countOf(board.battles));
    }
    board.battles.add(past);
    if (!board.scenario->isCampaign())
        return;
    if (winner == Side::Enemy && board.costOfDefeat() > 0 && !board.scenario->victory.byDenial)
        step.umpire.say(said::defeatCosts);
    host.pressed = true;
    host.contact->sent.clear();
    reckonWithHost(step, host, past.regiments.enemy);
}

PastBattle asHeHasIt(PastBattle past, const Force &army, const Host &host)
{
    past.host = host.id;
    past.outcome = turned(past.outcome);
    past.believed = host.intelligence();
    past.regiments = past.regiments.swapped();
    past.generals = past.generals.swapped();
    past.commanders = {army.general.id, host.general.id};
    if (past.field)
        past.field = std::make_shared<const Battle>(turned(**past.field));
    if (past.ground)
        past.ground = past.ground->turned();
    return past;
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
    for (const Side side : bothSides)
        std::ranges::copy(step.state.engagement->stillMarching[side], std::back_inserter(regiments[side]));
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
    const PerSide<Regiments> cameOn = step.state.battle ? step.state.battle->regiments : regiments;
    step.state.encounter.reset();
    if (std::optional<Battle> fought = std::exchange(step.state.battle, std::nullopt); engagement.onTable)
        past.ground = host.contact->ground;
    else if (fought)
        past.field = std::make_shared<const Battle>(std::move(*fought));

    const Task mine{.force = army.id, .host = host.id};
    Task his{.force = host.counterpart};
    if (board.scenario->isCampaign()) {
        Contact &contact = *host.contact;
        contact.range = Range::Near;
        contact.rounds = contact.round;
        contact.surprised.reset();
    }
    enterBattle(step, army, host, past, cameOn.own);
    if (!board.scenario->isCampaign())
        return;
    if (board.rival) {
        onHisSide(board, [&] {
            Host &other = *hostFor(board, mine.force);
            his.host = other.id;
            Force &hisArmy = *board.force(his.force);
            enterBattle(step, hisArmy, other, asHeHasIt(past, hisArmy, other), cameOn.enemy);
            disbandIfSpent(board, step.umpire, his.force);
        });
    }
    if (winner)
        winControl(board, step.umpire, *winner, host.location, step.rules.value(TableId::Control, "field_held"),
                   ControlCause::Battle);
    if (!disbandIfSpent(board, step.umpire, mine.force) && !host.destroyed && winner)
        step.state.next({{TaskKind::Retreat, mine.force, host.id, opposite(*winner)}});
    const Side first = board.general();
    forEachGeneral(board, [&] { step.schedule(When::AfterBattle, board.general() == first ? mine : his); });
    if (!engagement.onTable)
        forEachGeneral(board, [&] { step.state.next({{TaskKind::BattleOver}}); });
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
        withItsGeneral(step.board, *armies[step.task.side],
                       [&](Column &army) { retreatOrSurrender(step.board, step.umpire, army); });
}

} // namespace scoutmaster
