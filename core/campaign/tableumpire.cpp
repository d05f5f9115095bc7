// The program as umpire alone, while the player moves figures on his own table. The encounter's own rules keep the
// rosters, the pack and the tub. Where bases stand on the program's field means nothing, and is never shown.
#include "core/campaign/steps.h"
#include "core/encounter/arrivals.h"
#include "core/encounter/brigadier.h"
#include "core/encounter/exploring.h"
#include "core/encounter/tub.h"

namespace scoutmaster {
namespace {

Prompt umpirePrompt(const Engaged &engaged, HostId host)
{
    const Encounter &encounter = engaged.encounter;
    Prompt prompt{.kind = PromptKind::TableUmpire,
                  .question =
                      Message("table_umpire", {{"move", engaged.battle.move()}, {"count", engaged.battle.nightfall}}),
                  .options = {{Verb::Done}},
                  .host = host};
    if (mayDraw(engaged))
        prompt.options.push_back({Verb::NextToken});
    if (engaged.battle.move() < engaged.battle.nightfall)
        prompt.options.push_back({Verb::NextMove});
    if (!encounter.shotFired)
        prompt.options.push_back({Verb::FirstShot});
    if (!encounter.unexplored.empty()) {
        prompt.options.push_back({Verb::AllExplored});
        for (const Explorers explorers : allOf<Explorers>())
            for (const int stationary : {0, 1})
                prompt.options.push_back(
                    {.verb = Verb::Explore, .item = static_cast<int>(explorers), .detail = stationary});
    }
    for (const Verb verb : {Verb::EnemyAction, Verb::OwnAction})
        for (const int strength : {0, 1, -1})
            for (const int shaken : {0, 1})
                prompt.options.push_back({.verb = verb, .item = strength, .detail = shaken});
    return prompt;
}

} // namespace

void tableUmpire(const Step &step)
{
    const auto engaged = engagedIn(step);
    if (!engaged)
        return;
    Encounter &encounter = engaged->encounter;
    const Option asked = step.umpire.choose(umpirePrompt(*engaged, step.state.engagement->host));
    step.state.next({{asked.verb == Verb::Done ? TaskKind::TableBattle : TaskKind::TableUmpire}});
    switch (asked.verb) {
    case Verb::NextToken:
        reinforceOn(*engaged, drawToken(*engaged));
        if (!mayDraw(*engaged))
            step.umpire.say("tub_done");
        break;
    case Verb::NextMove:
        rollArrivals(*engaged);
        beginEncounterMove(*engaged);
        break;
    case Verb::FirstShot:
        encounter.shotFired = true;
        step.umpire.say("first_shot", {{"move", engaged->battle.move()}});
        break;
    case Verb::AllExplored: encounter.unexplored.clear(); break;
    case Verb::Explore: {
        const bool event =
            rollExploration(step.rules, step.umpire, static_cast<Explorers>(asked.item), asked.detail == 1);
        step.umpire.say(event ? "event_here" : "all_quiet");
        if (event)
            drawEvent(*engaged, std::nullopt, encounter.unexplored.front());
        break;
    }
    case Verb::EnemyAction:
    case Verb::OwnAction: {
        const Side side = asked.verb == Verb::OwnAction ? Side::Own : Side::Enemy;
        rollActionTable(*engaged, {side, engaged->battle.generals[side].name, asked.item, asked.detail == 1});
        break;
    }
    default: break;
    }
}

} // namespace scoutmaster
