// How the player's regiments grow: seasoning, recruits and colours.
#include "core/story/people.h"
#include "core/war/supply.h"

#include <algorithm>

namespace scoutmaster {

namespace {

void changeQuality(const Step &step, const Regiment &whole, Quality quality, const char *line)
{
    step.umpire.say(line, {{"regiment", whole.name}, {"quality", quality}});
    forEachPart(step.board, [&](Regiment &part) {
        if (part.id != whole.id)
            return;
        part.troops.quality = quality;
        part.service.seasoning = part.service.recruits = 0;
    });
}

bool hasColours(const Rules &rules, const Regiment &regiment)
{
    return regiment.id && classOf(rules, regiment.troops.type) != TroopClass::Train
           && !has(rules, regiment.troops.type, Trait::Light);
}

} // namespace

void laurels(const Step &step)
{
    Force *army = step.board.force(step.task.force);
    if (!army || step.board.battles.empty())
        return;
    const PastBattle &battle = step.board.battles.back();
    const std::optional<Side> winner = winnerOf(battle.outcome);
    for (const Regiment &fought : battle.regiments.own)
        if (Regiment *regiment = findRegiment(army->regiments, fought.id))
            regiment->service.seasoning +=
                step.rules.value(TableId::Service, winner == Side::Own ? "for_a_victory" : "for_a_battle");
    if (!winner)
        return;

    // The colours go to those who paid most for them.
    Regiments takers = battle.regiments[*winner];
    std::erase_if(takers, [&](const Regiment &regiment) {
        return !hasColours(step.rules, regiment) || regiment.lost == regiment.men;
    });
    std::ranges::stable_sort(takers, std::greater{}, &Regiment::lost);
    std::size_t taken = 0;
    for (const Regiment &loser : battle.regiments[opposite(*winner)]) {
        if (takers.empty() || !hasColours(step.rules, loser)
            || loser.lost < percentOf(loser.men, step.rules.value(TableId::Service, "colours_percent")))
            continue;
        const Regiment &taker = takers[taken++ % takers.size()];
        const bool ours = winner == Side::Own;
        step.umpire.say(ours ? "colours_taken" : "colours_lost", {{"regiment", taker.name}, {"other", loser.name}});
        if (Regiment *regiment = findRegiment(army->regiments, ours ? taker.id : loser.id))
            ++(ours ? regiment->service.coloursTaken : regiment->service.coloursLost);
    }
}

void seasoning(const Step &step)
{
    Board &board = step.board;
    const auto value = [&](std::string_view row) { return step.rules.value(TableId::Service, row); };
    for (Force &army : board.forces) {
        const Fare fare = army.isArmy() ? supplyOf(board, &army).fare : Fare::Quartered;
        if (fare > Fare::Supplied || (fare == Fare::Supplied && isWinter(board.calendarMonth())))
            for (Regiment &regiment : army.regiments)
                regiment.service.seasoning += value("for_a_hard_month");
    }
    for (const Regiment &whole : board.muster()) {
        const Quality quality = whole.troops.quality;
        if (whole.men == 0 || classOf(step.rules, whole.troops.type) == TroopClass::Train)
            continue;
        if (quality != Quality::Mediocre && whole.service.recruits > 0
            && whole.service.recruits >= percentOf(whole.men, value("flood_percent")))
            changeQuality(step, whole, quality == Quality::Elite ? Quality::Normal : Quality::Mediocre, "diluted");
        else if (quality != Quality::Elite
                 && whole.service.seasoning >= value(quality == Quality::Normal ? "to_elite" : "to_normal"))
            changeQuality(step, whole, quality == Quality::Normal ? Quality::Elite : Quality::Normal, "seasoned");
    }
    forEachPart(board, [](Regiment &part) { part.service.recruits /= 2; });
}

} // namespace scoutmaster
