// A force searches a stack, and what the host that it finds does about it.
#include "core/base/arithmetic.h"
#include "core/campaign/agenda/step.h"
#include "core/campaign/centres.h"
#include "core/campaign/forces.h"
#include "core/campaign/hosts.h"
#include "core/campaign/marching.h"
#include "core/campaign/saidlist.h"
#include "core/campaign/searching.h"
#include "core/campaign/skirmishing.h"

#include <algorithm>

namespace scoutmaster {
namespace {

void loseScouts(Board &board, Umpire &umpire, Force &scouts, const ScreenResult &result)
{
    for (int point = 0; point < result.strengthPointsLost && scouts.men() > 0; ++point) {
        const std::vector<Detachment> squadrons = detachmentsOf(*board.rules, scouts.regiments);
        if (squadrons.empty())
            return;
        Option chosen{Verb::LetDiceChoose};
        if (result.heavy && squadrons.front().regiment != squadrons.back().regiment) {
            Prompt prompt{.kind = PromptKind::ScoutLoss,
                          .question = Message("scout_loss", {{"men", menInStrengthPoint}}),
                          .options = {chosen},
                          .force = scouts.id};
            for (int i = 0; i < countOf(squadrons); ++i)
                offerDetachment(prompt, squadrons, i);
            chosen = umpire.choose(prompt);
        }
        const bool oneRegiment = squadrons.front().regiment == squadrons.back().regiment;
        const int position = chosen.verb == Verb::Squadron
                                 ? option::squadron.of(chosen)
                                 : umpire.pick("loss_falls_on", Roller::Own, oneRegiment ? 1 : countOf(squadrons));
        const Regiment &regiment = *findRegiment(scouts.regiments, squadrons[position].regiment);
        umpire.tell(Side::Own, said::regimentLoses,
                    {.regiment = regiment.name, .men = std::min(menInStrengthPoint, regiment.men)});
        loseMen(board, scouts, regiment.id, menInStrengthPoint, Fate::Scouting);
    }
}

/// Whether the scouts get through to search.
bool screenOnTable(Board &board, Umpire &umpire, Force &scouts, const Option &chosen)
{
    Prompt prompt{.kind = PromptKind::ScoutLoss,
                  .question = Message("table_losses"),
                  .options = {{Verb::Done}},
                  .force = scouts.id};
    const bool won = chosen.verb == Verb::WinOnTable;
    for (const Regiment &regiment : scouts.regiments)
        prompt.blanks.push_back({Message("men_lost", {{"regiment", regiment.name}}), 0, regiment.men});
    const int before = scouts.men();
    if (!won) {
        const std::vector<int> losses = umpire.ask(prompt).numbers;
        for (std::size_t i = 0; i < losses.size(); ++i)
            loseMen(board, scouts, scouts.regiments[i].id, losses[i], Fate::Scouting);
    }
    umpire.tell(Side::Own, won ? said::tableScreenWon : said::tableScreenLost,
                {.place = chosen.place, .men = before - scouts.men()});
    return won;
}

bool screenByDice(Board &board, Umpire &umpire, Force &scouts, LocationId stack)
{
    const ScreenResult result = rollScreen(*board.rules, umpire, screenTestFor(board, scouts, scouts.location, stack));
    umpire.tell(Side::Own,
                result.maySearch ? said::screenPassed
                : result.heavy   ? said::screenHeavy
                                 : said::screenFailed,
                {.place = stack});
    loseScouts(board, umpire, scouts, result);
    return result.maySearch;
}

void scoutsSearch(const Step &step, Force &scouts, const std::vector<LocationId> &stacks)
{
    Prompt prompt{.kind = PromptKind::Screen,
                  .question = Message("screen", {{"squadrons", squadronsIn(scouts)}, {"place", scouts.location}}),
                  .force = scouts.id};
    for (const Verb verb : {Verb::Search, Verb::WinOnTable, Verb::LoseOnTable})
        for (const LocationId stack : stacks)
            prompt.options.push_back({verb, scouts.id, stack});
    const Option chosen = step.umpire.choose(prompt);
    scouts.halted = true;
    const bool through = chosen.verb == Verb::Search ? screenByDice(step.board, step.umpire, scouts, chosen.place)
                                                     : screenOnTable(step.board, step.umpire, scouts, chosen);
    if (disbandIfSpent(step.board, step.umpire, scouts.id) || !through)
        return;
    const HostId found = searchStack(step.board, step.umpire, searcherFor(scouts), chosen.place);
    if (found && !step.board.hostAt(scouts.location))
        step.state.next({{.kind = TaskKind::March, .host = found, .route = {scouts.location}}});
    if (!step.board.hostAt(chosen.place) && ridesOn(step.rules, squadronsIn(scouts))) {
        scouts.halted = false;
        step.umpire.tell(Side::Own, said::scoutsRideOn, {.place = scouts.location});
        winControl(step.board, step.umpire, Side::Own, chosen.place, step.rules.value(TableId::Control, "sweep"),
                   ControlCause::Sweep);
    }
}

void armySearch(const Step &step, Force &army, LocationId stack)
{
    // One stack at a time, until none is left beside it.
    step.state.next({{TaskKind::Search, army.id}});
    if (const HostId found = searchStack(step.board, step.umpire, Searcher::Army, stack)) {
        army.halted = true;
        step.state.next({{TaskKind::HostFoundByArmy, army.id, found}});
    }
}

} // namespace

void search(const Step &step)
{
    Force *force = step.board.force(step.task.force);
    if (!force)
        return;
    const std::vector<LocationId> stacks = step.board.stacksNextTo(force->location);
    if (stacks.empty())
        return;
    force->searched = true;
    if (force->isArmy())
        armySearch(step, *force, stacks.front());
    else
        scoutsSearch(step, *force, stacks);
}

void hostAttacksScouts(const Step &step)
{
    Board &board = step.board;
    Umpire &umpire = step.umpire;
    Force *scouts = board.force(step.task.force);
    Host *host = board.host(step.task.host);
    if (!scouts || !host)
        return;
    umpire.say(said::scoutsAttacked, {.general = host->general, .place = host->location});
    Prompt prompt{.kind = PromptKind::ScoutsAttacked,
                  .question = Message("scouts_attacked", {{"general", host->general}}),
                  .options = {{Verb::Evade}},
                  .force = scouts->id,
                  .host = host->id};
    for (const Shift shift : {Shift::Add, Shift::None, Shift::Subtract})
        prompt.options.push_back(option::stand(signOf(shift)));

    if (const Option chosen = umpire.choose(prompt); chosen.verb == Verb::Stand) {
        settleSkirmish(board, umpire, *scouts, *host,
                       {detachmentsOf(step.rules, scouts->regiments), {}, shiftOf(option::stand.of(chosen))});
    } else {
        const ScreenResult result = rollScreen(step.rules, umpire, evasionTestFor(board, *scouts));
        umpire.say(result.maySearch ? said::evadeClean : said::evadeCaught);
        loseScouts(board, umpire, *scouts, result);
    }
    if (!disbandIfSpent(board, umpire, step.task.force) && !fallBack(board, umpire, *board.force(step.task.force))) {
        umpire.say(said::scoutsCutOff, {.place = host->location});
        disband(board, step.task.force);
    }
}

void hostFoundByArmy(const Step &step)
{
    Board &board = step.board;
    const Force *army = board.force(step.task.force);
    Host *host = board.host(step.task.host);
    if (!army || !host || board.hostAt(army->location))
        return;
    Prompt prompt = promptFor(*host, PromptKind::Discovered);
    prompt.force = army->id;
    for (const Manoeuvre manoeuvre : allOf<Manoeuvre>())
        prompt.options.push_back(option::manoeuvre(manoeuvre));
    const Manoeuvre choice = option::manoeuvre.of(step.umpire.choose(prompt));
    step.umpire.say(choice == Manoeuvre::Close ? said::foundHostCloses : said::foundHostWaits,
                    {.general = host->general});
    host->character.judge(step.rules, step.umpire, host->general, boldnessOf(choice));
    if (choice == Manoeuvre::Close)
        step.state.next({{.kind = TaskKind::March, .host = host->id, .route = {army->location}}});
}

} // namespace scoutmaster
