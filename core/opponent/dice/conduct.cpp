#include "core/opponent/dice/conduct.h"
#include "core/campaign/chapters/war/supply.h"
#include "core/campaign/hosts.h"
#include "core/campaign/saidlist.h"
#include "core/opponent/dice/reckoning.h"
#include "core/opponent/judgment.h"

namespace scoutmaster {

namespace {

/// What a siege, supply and the muster add to his roll for a manoeuvre.
Modifiers urgesOf(const Board &board, const Host &host)
{
    Modifiers urges;
    const Force *army = board.fieldArmyAt(host.location);
    if (const Siege *siege = board.siegeWorksAt(host.location); siege && siege->besieger == Side::Own) {
        board.rules->modify(urges, TableId::Siege, "relieving");
        return urges;
    }
    if (!board.scenario->has(Chapter::War) || !army)
        return urges;
    // One who has fallen on you has not come to dig.
    if (host.contact->surprised == Side::Own || roomForDrafts(board, host) == 0
        || supplyOf(board, host).feeding == Feeding::Hungry)
        board.rules->modify(urges, TableId::Muster, "coming_on");
    else
        board.rules->modify(urges, TableId::Muster, "waiting", awaitsDrafts(board, host, *army));
    return urges;
}

Manoeuvre rollEnemyChoice(const Rules &rules, Umpire &umpire, int perceivedOdds, std::optional<Temper> temper,
                          const Modifiers &others = {})
{
    const Table &table = rules[TableId::EnemyChoice];
    Roll roll = umpire.roll("enemy_choice", Roller::Enemy, *table.dice, others);
    roll.modifiers.add("perceived_odds", perceivedOdds);
    roll.modifiers.add("temper", boldness(temper));
    return *table.word<Manoeuvre>(umpire.lookUp(roll, table), "choice");
}

Option manoeuvreOf(const Board &board, Umpire &umpire, const Host &host, const Force &army)
{
    const int odds = rollHisOdds(board, umpire, host, army);
    const Manoeuvre choice = rollEnemyChoice(*board.rules, umpire, odds, host.character.temper, urgesOf(board, host));
    umpire.say(said::enemyChoice, {.general = host.general, .rung = odds, .choice = choice});
    return option::manoeuvre(choice);
}

bool fallsOn(const Board &board, Umpire &umpire, const Host &host, const Force &army)
{
    return !isBadlyHurt(board, host)
           && (weighArmy(board, umpire, host, army) >= board.rules->value(TableId::FallingOn, "host_falls_on_at")
               || host.character.temper == Temper::Bold);
}

/// He digs where his first line will stand, not against the table's edge.
Option placeForWorks(Umpire &umpire, std::vector<Option> places)
{
    std::erase_if(places,
                  [](const Option &place) { return place.verb != Verb::Place || place.square.y != worksFromEdge; });
    return places[umpire.pick("item_place", Roller::Umpire, countOf(places))];
}

} // namespace

std::vector<int> widestMargins(const std::vector<int> &margins, int limit)
{
    std::vector<int> kept;
    for (int i = 0; i < countOf(margins); ++i)
        if (margins[i] >= 0)
            kept.push_back(i);
    std::ranges::stable_sort(kept, std::greater{}, [&](int i) { return margins[i]; });
    kept.resize(std::min(countOf(kept), limit));
    std::ranges::sort(kept);
    return kept;
}

Answer conductOfHost(const Board &board, Umpire &umpire, const Prompt &prompt)
{
    const Host &host = *board.host(prompt.host);
    const Force *army = board.force(prompt.force);
    switch (prompt.kind) {
    case PromptKind::Discovered:
        return prompt.answer({option::manoeuvre(
            rollEnemyChoice(*board.rules, umpire, rollHisOdds(board, umpire, host, *army), host.character.temper))});
    case PromptKind::FallOn:
        return fallsOn(board, umpire, host, *army) ? prompt.answer({prompt.options.back()}) : prompt.plainAnswer();
    case PromptKind::Intercept:
        return prompt.answer({{weighArmy(board, umpire, host, *army) + boldness(host.character.temper)
                                       >= board.rules->value(TableId::Interception, "host_intercepts_at")
                                   ? Verb::Intercept
                                   : Verb::Done}});
    case PromptKind::Relief:
        return prompt.answer(
            {{weighArmy(board, umpire, host, *army) + boldness(host.character.temper) > 0 ? Verb::KeepTheLines
                                                                                          : Verb::RaiseTheSiege}});
    case PromptKind::Skirmish: return prompt.answer({}, {signOf(aggressionOf(host))});
    case PromptKind::Manoeuvre: return prompt.answer({manoeuvreOf(board, umpire, host, *army)});
    case PromptKind::NameItems: return prompt.answer(prompt.options);
    case PromptKind::ChooseTries: {
        Answer answer = prompt.answer({});
        for (const int position : widestMargins(prompt.margins, prompt.most))
            answer.picks.push_back(prompt.options[position]);
        return answer;
    }
    case PromptKind::PlaceItem:
        return prompt.item == ItemKind::Works ? prompt.answer({placeForWorks(umpire, prompt.options)})
                                              : prompt.plainAnswer();
    default: return prompt.plainAnswer();
    }
}

} // namespace scoutmaster
