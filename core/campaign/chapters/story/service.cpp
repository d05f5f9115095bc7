// How the player's regiments grow: seasoning, recruits and colours.
#include "core/campaign/chapters/story/people.h"
#include "core/campaign/chapters/story/saidlist.h"
#include "core/campaign/chapters/war/supply.h"

#include <algorithm>
#include <set>

namespace scoutmaster {

namespace {

void changeQuality(const Step &step, const Regiment &whole, Quality quality, decltype(said::seasoned) line)
{
    step.umpire.say(line, {.regiment = whole.name, .quality = quality});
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
           && !has(rules, regiment.troops.type, TroopTrait::Light);
}

/// The regiment of the winner's that broke this one of the loser's, by their positions, if any did.
std::optional<int> breakerOf(const Battle &field, Side side, int regiment)
{
    std::optional<int> breaker;
    std::ptrdiff_t worst = -1;
    // A large regiment fights as several units, and its colour is with the one that suffered most.
    for (int unit = 0; unit < countOf(field.units); ++unit) {
        const Unit &body = field.units[unit];
        if (body.side != side || body.foe < 0
            || (body.regiment != regiment && std::ranges::count(body.brigaded, regiment) == 0))
            continue;
        const std::ptrdiff_t lost = std::ranges::count_if(field.basesOf(unit), &Base::routed);
        if (const int foe = field.units[body.foe].regiment; foe >= 0 && lost > worst) {
            breaker = foe;
            worst = lost;
        }
    }
    return breaker;
}

/// A colour goes to those who broke its regiment or, if nobody met it, to the horse who ran it down. Of a battle on the
/// player's table only the losses are known, so there it goes to those who paid most.
void takeColours(const Step &step, Force &army, const PastBattle &battle, Side winner)
{
    const Regiments &victors = battle.regiments[winner];
    const Regiments &beaten = battle.regiments[opposite(winner)];
    const auto mayTakeOne = [](const Regiment &regiment) { return regiment.id && regiment.lost < regiment.men; };
    Regiments inTurn = victors;
    std::erase_if(inTurn, [&](const Regiment &regiment) {
        return !mayTakeOne(regiment)
               || !(battle.field ? rides(step.rules, regiment.troops.type) : hasColours(step.rules, regiment));
    });
    std::ranges::stable_sort(inTurn, std::greater{}, &Regiment::lost);
    std::size_t turn = 0;
    for (int i = 0; i < countOf(beaten); ++i) {
        const Regiment &loser = beaten[i];
        if (!hasColours(step.rules, loser)
            || loser.lost < percentOf(loser.men, step.rules.value(TableId::Service, "colours_percent")))
            continue;
        const std::optional<int> breaker = battle.field ? breakerOf(**battle.field, opposite(winner), i) : std::nullopt;
        const bool broken = breaker && *breaker < countOf(victors) && mayTakeOne(victors[*breaker]);
        if (!broken && inTurn.empty())
            continue;
        const Regiment &taker = broken ? victors[*breaker] : inTurn[turn++ % inTurn.size()];
        const bool ours = winner == Side::Own;
        step.umpire.say(ours ? said::coloursTaken : said::coloursLost, {.regiment = taker.name, .other = loser.name});
        if (Regiment *regiment = findRegiment(army.regiments, ours ? taker.id : loser.id))
            ++(ours ? regiment->service.coloursTaken : regiment->service.coloursLost);
    }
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
    if (winner)
        takeColours(step, *army, battle, *winner);
}

void seasoning(const Step &step)
{
    Board &board = step.board;
    const auto value = [&](std::string_view row) { return step.rules.value(TableId::Service, row); };
    // A regiment that is parted between two armies has had only one month.
    std::set<RegimentId> hardened;
    for (Force &army : board.forces) {
        const Feeding feeding = army.isArmy() ? supplyOf(board, army).feeding : Feeding::Quartered;
        if (feeding > Feeding::Supplied || (feeding == Feeding::Supplied && isWinter(board.calendarMonth())))
            for (Regiment &regiment : army.regiments)
                if (regiment.men > 0 && hardened.insert(regiment.id).second)
                    regiment.service.seasoning += value("for_a_hard_month");
    }
    for (const Regiment &whole : board.muster()) {
        const Quality quality = whole.troops.quality;
        if (whole.men == 0 || classOf(step.rules, whole.troops.type) == TroopClass::Train)
            continue;
        if (quality != Quality::Mediocre && whole.service.recruits > 0
            && whole.service.recruits >= percentOf(whole.men, value("flood_percent")))
            changeQuality(step, whole, quality == Quality::Elite ? Quality::Normal : Quality::Mediocre, said::diluted);
        else if (quality != Quality::Elite
                 && whole.service.seasoning >= value(quality == Quality::Normal ? "to_elite" : "to_normal"))
            changeQuality(step, whole, quality == Quality::Normal ? Quality::Elite : Quality::Normal, said::seasoned);
    }
    forEachPart(board, [](Regiment &part) { part.service.recruits /= 2; });
}

} // namespace scoutmaster
