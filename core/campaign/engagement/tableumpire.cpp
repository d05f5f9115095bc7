// The program as umpire alone, while the player moves figures on his own table. The encounter's own rules keep the
// rosters, the pack and the tub. Where bases stand on the program's field means nothing, and is never shown.
#include "core/base/umpire/options.h"
#include "core/battle/encounter/arrivals.h"
#include "core/battle/encounter/brigadier.h"
#include "core/battle/encounter/exploring.h"
#include "core/battle/encounter/tub.h"
#include "core/battle/saidlist.h"
#include "core/campaign/engagement/engagement.h"
#include "core/campaign/saidlist.h"

namespace scoutmaster {
namespace {

Prompt umpirePrompt(const EncounterPlay &play, HostId host)
{
    const Encounter &encounter = play.encounter;
    Prompt prompt{.kind = PromptKind::TableUmpire,
                  .question = Message("table_umpire", {{"move", play.battle.move()}, {"count", play.battle.nightfall}}),
                  .options = {{Verb::Done}},
                  .host = host};
    if (mayDraw(play))
        prompt.options.push_back({Verb::NextToken});
    if (play.battle.move() < play.battle.nightfall)
        prompt.options.push_back({Verb::NextMove});
    if (!encounter.shotFired)
        prompt.options.push_back({Verb::FirstShot});
    if (!encounter.unexplored.empty()) {
        prompt.options.push_back({Verb::AllExplored});
        for (const Explorers explorers : allOf<Explorers>())
            for (const bool stationary : {false, true})
                prompt.options.push_back(option::explore(explorers, stationary));
    }
    for (const auto action : {option::enemyAction, option::ownAction})
        for (const int strength : {0, 1, -1})
            for (const bool shaken : {false, true})
                prompt.options.push_back(action(strength, shaken));
    return prompt;
}

} // namespace

void tableUmpire(const Step &step)
{
    const auto play = encounterIn(step);
    if (!play)
        return;
    Encounter &encounter = play->encounter;
    const Option asked = step.umpire.choose(umpirePrompt(*play, step.state.engagement->host));
    step.state.next({{asked.verb == Verb::Done ? TaskKind::TableBattle : TaskKind::TableUmpire}});
    switch (asked.verb) {
    case Verb::NextToken:
        reservesOf(encounter).onToken(*play, drawToken(*play));
        if (!mayDraw(*play))
            step.umpire.say(said::tubDone);
        break;
    case Verb::NextMove:
        rollArrivals(*play);
        beginEncounterMove(*play);
        break;
    case Verb::FirstShot:
        encounter.shotFired = true;
        step.umpire.say(said::firstShot, {.move = play->battle.move()});
        break;
    case Verb::AllExplored: encounter.unexplored.clear(); break;
    case Verb::Explore: {
        const bool event =
            rollExploration(step.rules, step.umpire, option::explore.of(asked), option::explore.detailOf(asked));
        step.umpire.say(event ? said::eventHere : said::allQuiet);
        if (event)
            drawEvent(*play, std::nullopt, encounter.unexplored.front());
        break;
    }
    case Verb::EnemyAction:
    case Verb::OwnAction: {
        const Side side = asked.verb == Verb::OwnAction ? Side::Own : Side::Enemy;
        rollActionTable(*play, {side, play->battle.generals[side].name, option::actionLike(asked).of(asked),
                                option::actionLike(asked).detailOf(asked)});
        break;
    }
    default: break;
    }
}

} // namespace scoutmaster
