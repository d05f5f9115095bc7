// From the meeting of the armies to the loser's retreat.
#include "core/base/arithmetic.h"
#include "core/campaign/centres.h"
#include "core/campaign/forces.h"
#include "core/campaign/hosts.h"
#include "core/campaign/marching.h"
#include "core/campaign/steps.h"

#include <algorithm>

namespace scoutmaster {
namespace {

Regiments ownMenPresent(Umpire &umpire, const Force &army, const std::vector<Detachment> &skirmishers)
{
    Regiments present = army.regiments;
    int absent = 0;
    for (const Detachment &detachment : skirmishers) {
        Regiment *regiment = findRegiment(present, detachment.regiment);
        // Somebody has to take the field.
        if (regiment && rollAbsence(umpire) && menIn(present) > detachment.men) {
            const int men = std::min(regiment->men, detachment.men);
            regiment->men -= men;
            absent += men;
            umpire.say("absent", {{"regiment", regiment->name}, {"men", men}});
        }
    }
    if (!skirmishers.empty())
        umpire.say(absent == 0 ? "none_absent" : "some_absent", {{"men", absent}});
    std::erase_if(present, [](const Regiment &regiment) { return regiment.men == 0; });
    return present;
}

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
    host.batches = {{step.rules.value(TableId::Recovery, "battle_reports"), men}};
    host.tally = 0;
    host.largestSent = 0;
    noteIntelligence(step.board, host, Sounding::Battle, {}, strength);
    if (men == 0 || men < strength)
        destroyIfSpent(step.board, step.umpire, host);
    if (!host.destroyed)
        step.umpire.say("host_counted",
                        {{"general", host.general.name}, {"men", men}, {"reports", reportsIn(host.batches)}});
}

} // namespace

void concludeBattle(const Step &step, BattleOutcome outcome, const PerSide<Regiments> &regiments)
{
    Board &board = step.board;
    const Engagement engagement = *std::exchange(step.state.engagement, std::nullopt);
    Host &host = *board.host(engagement.host);
    Force &army = *board.force(engagement.army);
    const std::optional<Side> winner = winnerOf(outcome);
    step.umpire.say("battle_result", {{"place", host.location},
                                      {"outcome", outcome},
                                      {"own", menLost(regiments.own)},
                                      {"enemy", menLost(regiments.enemy)}});
    for (const Regiment &fought : regiments.own) {
        loseMen(board, army, fought.id, fought.lost);
        if (Regiment *regiment = findRegiment(army.regiments, fought.id); regiment && winner == Side::Own)
            regiment->honours.push_back(countOf(board.battles));
    }
    board.battles.push_back({board.month,
                             host.location,
                             host.id,
                             engagement.isEncounter(),
                             outcome,
                             engagement.believed,
                             regiments,
                             {},
                             board.edition});
    step.state.encounter.reset();
    if (std::optional<Battle> fought = std::exchange(step.state.battle, std::nullopt); fought && !engagement.onTable)
        board.battles.back().field = std::make_shared<const Battle>(std::move(*fought));
    if (!board.scenario->isCampaign())
        return;

    if (winner == Side::Enemy)
        step.umpire.say("defeat_costs");
    Contact &contact = *host.contact;
    contact.range = Range::Near;
    contact.rounds = contact.round;
    contact.sent.clear();
    reckonWithHost(step, host, regiments.enemy);
    if (winner)
        winControl(board, step.umpire, *winner, host.location, step.rules.value(TableId::Control, "field_held"),
                   ControlCause::Battle);
    if (!disbandIfSpent(board, step.umpire, army.id) && !host.destroyed && winner)
        step.state.next({{TaskKind::Retreat, engagement.army, host.id, opposite(*winner)}});
    if (!engagement.onTable)
        step.state.next({{TaskKind::BattleOver}});
}

void meeting(const Step &step)
{
    Umpire &umpire = step.umpire;
    const Host *host = step.board.host(step.task.host);
    const Force *army = host && host->contact ? step.board.fieldArmyAt(host->location) : nullptr;
    if (!army)
        return;
    const Contact &contact = *host->contact;
    Engagement engagement;
    engagement.host = host->id;
    engagement.army = army->id;
    engagement.closer = step.task.side;
    engagement.believed = host->intelligence();
    engagement.posture = rollMeeting(step.rules, umpire, engagement.closer, signFor(engagement.closer) * contact.edge,
                                     {contact.ground.worksOf(Side::Own) > 0, contact.ground.worksOf(Side::Enemy) > 0});
    umpire.say("meeting",
               {{"place", host->location}, {"own", engagement.posture.own}, {"enemy", engagement.posture.enemy}});
    engagement.regiments.own = ownMenPresent(umpire, *army, contact.sent);

    engagement.regiments.enemy =
        rollHostOnTheDay(step.board, umpire, *host, engagement.isEncounter() ? Roller::Sealed : Roller::Umpire);
    if (engagement.isEncounter())
        umpire.say("strength_sealed");
    else
        engagement.flanks =
            assessFlanks(step.rules, umpire,
                         {engagement.believed.estimate, menIn(engagement.regiments.enemy),
                          menIn(engagement.regiments.own), host->character.temper == Temper::Cautious, contact.edge});
    for (const Side side : bothSides)
        for (Regiment &regiment : engagement.regiments[side])
            regiment.lost = 0;
    step.state.engagement = std::move(engagement);
    step.state.next({{TaskKind::HowToFight}});
}

void pitchedBattle(const Step &step)
{
    Host *host = step.board.host(HostId(0));
    if (!host || !makeContact(step.board, step.umpire, *host, Range::Battle))
        return;
    const Force &army = *step.board.fieldArmyAt(host->location);
    Engagement &engagement = step.state.engagement.emplace();
    engagement.host = host->id;
    engagement.army = army.id;
    if (step.board.scenario->kind == ScenarioKind::Valley) {
        engagement.regiments.own = army.regiments;
        engagement.posture = {Posture::Marching, Posture::Marching};
        step.state.next({{TaskKind::HowToFight}});
        return;
    }
    engagement.regiments = {army.regiments, host->regiments};
    engagement.closer = step.umpire.rollOff("own_initiative", "enemy_initiative");
    step.umpire.say(engagement.closer == Side::Own ? "own_first" : "enemy_first");
    step.state.next({{TaskKind::HowToFight}});
}

void tableBattle(const Step &step)
{
    if (!step.state.engagement)
        return;
    Engagement &engagement = *step.state.engagement;
    // In the valley, the armies are whoever the umpire's dice have brought.
    if (step.state.encounter && step.state.encounter->inValley())
        engagement.regiments = step.state.battle->regiments;
    Prompt prompt{.kind = PromptKind::TableResult,
                  .question = Message("table_result", {{"place", step.board.host(engagement.host)->location}}),
                  .force = engagement.army,
                  .host = engagement.host};
    for (const BattleOutcome outcome : allOf<BattleOutcome>())
        prompt.options.push_back({.verb = Verb::Outcome, .item = static_cast<int>(outcome)});
    for (const Side side : bothSides)
        for (const Regiment &regiment : engagement.regiments[side])
            prompt.blanks.push_back(
                {Message("men_lost", {{"regiment", regiment.name}, {"side", side}}), 0, regiment.men});
    const bool mayBeOutflanked = engagement.flanks.eachMove > 0;
    if (mayBeOutflanked) {
        const int most = flankersFor(engagement.flanks, flankerTenths.count * flankerTenths.sides);
        prompt.blanks.push_back({Message("flankers_came", {{"side", Side::Enemy}}), 0, most});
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
    concludeBattle(step, static_cast<BattleOutcome>(answer.picks.front().item), regiments);
}

void retreat(const Step &step)
{
    Board &board = step.board;
    Host *host = board.host(step.task.host);
    const Force *army = board.force(step.task.force);
    if (!host || !army)
        return;
    if (step.task.side == Side::Own && !fallBack(board, step.umpire, army->id, true)) {
        step.umpire.say("army_surrenders", {{"general", army->general.name}, {"place", army->location}});
        disband(board, army->id);
    } else if (step.task.side == Side::Enemy) {
        retreatOrSurrender(board, step.umpire, *host);
    }
}

} // namespace scoutmaster
