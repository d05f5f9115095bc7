#include "core/opponent/dice/diceenemy.h"
#include "core/campaign/centres.h"
#include "core/campaign/chapters/siege/bymonths.h"
#include "core/campaign/chapters/story/events.h"
#include "core/campaign/month/victory.h"
#include "core/campaign/saidlist.h"
#include "core/campaign/whereabouts.h"
#include "core/opponent/dice/reckoning.h"
#include "core/opponent/judgment.h"

namespace scoutmaster {

namespace {

/// He attacks only the centre for which he was making.
Option orderAtCentre(const Board &board, const Prompt &prompt)
{
    const Host &host = *board.host(prompt.host);
    if (prompt.centre != host.objective.centre)
        return {Verb::Done};
    const int wanted =
        board.rules->value(TableId::Assault, "host_assaults_at") - (host.character.temper == Temper::Bold ? 1 : 0);
    if (prompt.offers({Verb::Assault}) && assaultModifiers(board, host.men(), prompt.centre).sum() >= wanted)
        return {Verb::Assault};
    return {prompt.offers({Verb::Besiege}) ? Verb::Besiege : Verb::Done};
}

Defence defenceOf(const Board &board, Umpire &umpire, const Prompt &prompt)
{
    if (!prompt.offers(option::defend(Defence::Sally)))
        return Defence::HoldOut;
    Roll roll = umpire.roll("will_to_sally", Roller::Enemy, {2, 6});
    roll.modifiers.add("temper", boldness(board.siegeOf(prompt.centre)->temper));
    return umpire.atOrOver(roll, board.rules->value(TableId::Sally, "sallies_at"), &(*board.rules)[TableId::Sally],
                           "sallies_at")
               ? Defence::Sally
               : Defence::HoldOut;
}

/// Those worth holding that a stronger invader could reach in a month.
std::vector<Option> garrisonsToStrengthen(const Board &board, const Prompt &prompt)
{
    const Host &host = *board.host(prompt.host);
    const Column *army = prompt.options.empty() ? nullptr : invaderNear(board, host);
    std::vector<Option> wanted;
    std::ranges::copy_if(prompt.options, std::back_inserter(wanted), [&](const Option &option) {
        const CentreId id = option::strengthen.of(option);
        return army && host.men() < army->men()
               && board.pointsFor(id) >= board.rules->value(TableId::Siege, "relief_worth")
               && nearestArmy(board, Side::Own, board.site(id).location, army->general.ability);
    });
    return wanted;
}

Resolve rollResolve(const Rules &rules, Umpire &umpire)
{
    const Table &table = rules[TableId::Resolve];
    return *table.word<Resolve>(umpire.lookUp(umpire.roll("resolve", Roller::Enemy, *table.dice), table), "resolve");
}

/// The richest place that he outnumbers, or else the nearest.
Option targetOfBlow(const Board &board, const Prompt &prompt)
{
    return std::ranges::max(prompt.options, {}, [&](const Option &option) {
        const CentreId id = board.centreAt(option.place);
        const Force *army = board.fieldArmyAt(option.place);
        const int against = army ? army->men() : garrisonOf(board, id);
        const Host &host = *board.host(prompt.host);
        return against >= host.men() || (!army && !mayBeReduced(board, host, id)) ? 0
               : army ? board.rules->value(TableId::Objectives, "army_worth")
                      : board.pointsFor(id);
    });
}

Answer decide(const Board &board, Umpire &umpire, const Prompt &prompt)
{
    switch (prompt.kind) {
    case PromptKind::Orders:
        return prompt.centre ? prompt.answer({orderAtCentre(board, prompt)}) : marchOfHost(board, umpire, prompt);
    case PromptKind::Blow: return prompt.answer({targetOfBlow(board, prompt)});
    case PromptKind::Feint: return feintOfHost(board, umpire, prompt);
    case PromptKind::Siege:
        return prompt.answer({option::siegeWork(
            planSiegeWeek(board, *board.siegeOf(prompt.centre), board.host(prompt.host)->character.temper).work)});
    case PromptKind::Governor: return prompt.answer({option::defend(defenceOf(board, umpire, prompt))});
    case PromptKind::Strengthen: return prompt.answer(garrisonsToStrengthen(board, prompt));
    case PromptKind::Event: return prompt.answer({option::eventChoice(bestChoice(eventAsked(board, prompt)))});
    case PromptKind::Resolve: return prompt.answer({option::resolve(rollResolve(*board.rules, umpire))});
    // He gives way when he may, takes the shortest way home, and leaves the garrison that is proposed.
    case PromptKind::Evade:
    case PromptKind::FallBack:
    case PromptKind::Garrison: return prompt.plainAnswer();
    default: return conductOfHost(board, umpire, prompt);
    }
}

} // namespace

Answer diceEnemy(const Board &board, Umpire &umpire, const Prompt &prompt)
{
    using enum PromptKind;
    // These show nothing of his objective, or of what he makes of the odds.
    constexpr std::array plainToSee{Evade,    Skirmish, NameItems, ChooseTries, PlaceItem, Siege,
                                    Governor, Garrison, FallBack,  Event,       Resolve};
    if (std::ranges::count(plainToSee, prompt.kind) > 0 || !board.amendments().hisMindIsSealed)
        return decide(board, umpire, prompt);
    return umpire.sealedFor(prompt.side, [&] {
        Answer answer = decide(board, umpire, prompt);
        if (!umpire.rollsNotYetTold().empty())
            umpire.say(said::hisDice);
        return answer;
    });
}

} // namespace scoutmaster
