#include "core/battle/encounter/exploring.h"

#include "core/base/arithmetic.h"
#include "core/battle/deployment.h"
#include "core/battle/encounter/actions.h"
#include "core/battle/encounter/arrivals.h"
#include "core/battle/encounter/brigadier.h"
#include "core/battle/routs.h"
#include "core/battle/saidlist.h"
#include "core/battle/shooting.h"

namespace scoutmaster {
namespace {

bool bringsEnemy(Event event)
{
    return event == Event::Seen || event == Event::OpensFire || event == Event::Ambush || event == Event::Brigade;
}

int drawCard(const EncounterPlay &play)
{
    std::vector<int> &pack = play.encounter.pack;
    if (pack.empty()) {
        pack.resize(cardsInPack);
        std::iota(pack.begin(), pack.end(), 0);
    }
    const int card = play.umpire.draw(Verb::Card, pack);
    std::erase(pack, card);
    return card;
}

std::optional<int> nearestUnexplored(const EncounterPlay &play, Square to, const std::function<bool(int)> &suits)
{
    std::optional<int> nearest;
    const auto distance = [&](int area) { return squared(middleOfArea(play.battle, area) - to); };
    for (const int area : play.encounter.unexplored)
        if ((!nearest || distance(area) < distance(*nearest)) && suits(area))
            nearest = area;
    return nearest;
}

/// The unexplored area that a regiment is in or borders, or has crossed, if any.
std::optional<int> areaAtRisk(const EncounterPlay &play, int unit)
{
    const Battle &battle = play.battle;
    const auto borders = [&](int area) {
        const Square middle = middleOfArea(battle, area);
        return std::ranges::any_of(battle.basesOf(unit), [&](const Base &base) {
            return !base.routed && std::abs(base.at.x / areaSide - middle.x / areaSide) <= 1
                   && std::abs(base.at.y / areaSide - middle.y / areaSide) <= 1;
        });
    };
    const Base &lead = *leadOf(battle, unit);
    return nearestUnexplored(play, lead.at + stepOf(lead.facing) * 3, [&](int area) {
        return borders(area)
               || (play.encounter.readiness[unit].crossed && std::ranges::count(play.encounter.trodden, area) > 0);
    });
}

/// The charge that brings most bases against the victim. False if there is none.
bool chargeAt(const EncounterPlay &play, int unit, int victim)
{
    const std::vector<BaseId> bases = play.battle.standing(unit);
    const std::optional<Move> best = chargeOn(play.battle, bases, victim);
    if (best)
        actMove(play, bases, *best);
    return best.has_value();
}

/// The newcomer turns on the regiment that rolled, from as near as it can get.
void spring(const EncounterPlay &play, int enemy, int victim, Event event)
{
    const Battle &battle = play.battle;
    play.encounter.readiness[enemy].loaded = true;
    const Square prey = leadOf(battle, victim)->at;
    // It may be two moves from the far side of its area, and may be cut to pieces on the way.
    for (int approaches = 0; approaches <= 2 && leadOf(battle, enemy); ++approaches) {
        activate(play, {enemy}, actionsInActivation);
        if (event == Event::Ambush ? chargeAt(play, enemy, victim) : mayFire(play, enemy))
            break;
        if (approaches < 2)
            marchToward(play, enemy, prey - Square{0, 2});
    }
    if (leadOf(battle, enemy) && (event == Event::OpensFire || !play.encounter.shotFired) && mayFire(play, enemy))
        actFire(play, enemy);
    standDown(play);
}

void enemyAppears(const EncounterPlay &play, const Regiments &found, Event event, std::optional<int> unit, int area)
{
    const Battle &battle = play.battle;
    const bool strikes = unit && (event == Event::OpensFire || event == Event::Ambush);
    Square place = middleOfArea(battle, area);
    if (strikes) {
        // The spot in the area from which it best bears on the regiment.
        const Square before = leadOf(battle, *unit)->at + stepOf(Facing::North) * 3;
        place = {std::clamp(before.x, place.x - 2, place.x + 2), std::clamp(before.y, place.y - 2, place.y + 2)};
    }
    for (const int enemy : bringOn(play, Side::Enemy, found, place, !strikes)) {
        play.umpire.say(said::enemyFound,
                        {.regiment = battle.regimentName(*leadOf(battle, enemy)), .men = menOfUnit(battle, enemy)});
        if (strikes)
            spring(play, enemy, *unit, event);
    }
}

void deserterTells(const EncounterPlay &play)
{
    constexpr int roughly = 500;
    play.battle.waiting.reset();
    if (const std::optional<int> men = reservesOf(play.encounter).menHidden(play.encounter))
        play.umpire.say(said::deserterTells, {.men = rounded(*men, 1, *men < roughly ? menInFigure : roughly)});
    else
        play.umpire.say(said::deserterKnowsNothing);
}

void changeGround(const EncounterPlay &play, Event event, int unit, int area)
{
    Battle &battle = play.battle;
    Readiness &ready = play.encounter.readiness[unit];
    ready.halts = ready.halts || event == Event::FalseAlarm;
    ready.hasTrack = ready.hasTrack || event == Event::Track;
    if (event == Event::BadGoing) {
        battle.items.push_back({ItemKind::Broken, middleOfArea(battle, area) - Square{1, 1}});
        battle.index(battle.tables);
    } else if (event == Event::Guide) {
        if (const auto shown =
                nearestUnexplored(play, leadOf(battle, unit)->at, [area](int other) { return other != area; }))
            play.encounter.trodden.push_back(*shown);
    }
}

} // namespace

bool rollExploration(const Rules &rules, Umpire &umpire, Explorers explorers, bool stationary)
{
    Roll roll = umpire.roll("exploration", Roller::Own, {1, 12});
    rules.modify(roll.modifiers, TableId::Exploration, "light",
                 explorers == Explorers::Light || explorers == Explorers::LightCavalry);
    rules.modify(roll.modifiers, TableId::Exploration, "stationary", stationary);
    rules.modify(roll.modifiers, TableId::Exploration, "cavalry",
                 explorers == Explorers::Cavalry || explorers == Explorers::LightCavalry);
    return umpire.atOrOver(roll, rules.value(TableId::Exploration, "event_at"), &rules[TableId::Exploration],
                           "event_at");
}

Event meaningOf(const Rules &rules, int card)
{
    const Table &table = rules[TableId::Events];
    return *table.word<Event>(table.band(rankOf(card)), nameOf(suitOf(card)));
}

void drawEvent(const EncounterPlay &play, std::optional<int> unit, int area)
{
    Encounter &encounter = play.encounter;
    const int card = drawCard(play);
    const Event meant = meaningOf(play.rules(), card);
    const bool nobodyLeft = bringsEnemy(meant) && reservesOf(encounter).menHidden(encounter) == 0;
    const Event event = nobodyLeft ? Event::FalseAlarm : meant;
    encounter.card = card;
    encounter.event = event;
    play.umpire.say(nobodyLeft ? said::cardForNobody : said::card, {.card = card, .event = event});
    if (bringsEnemy(event))
        enemyAppears(play,
                     reservesOf(encounter).takeFromHiding(
                         play, event == Event::Brigade ? 1 + play.umpire.pick("regiments", Roller::Enemy, 3) : 1),
                     event, unit, area);
    else if (event == Event::Deserter)
        deserterTells(play);
    else if (unit)
        changeGround(play, event, *unit, area);
}

void explore(const EncounterPlay &play)
{
    const Battle &battle = play.battle;
    int quiet = 0;
    for (const int unit : unitsOf(battle, Side::Own)) {
        const std::optional<int> area = leadOf(battle, unit) ? areaAtRisk(play, unit) : std::nullopt;
        if (!area)
            continue;
        const Base lead = *leadOf(battle, unit);
        const TroopFactors &factors = battle.factors(lead);
        const auto explorers = factors.troopClass == TroopClass::Mounted
                                   ? (factors.is(TroopTrait::Light) ? Explorers::LightCavalry : Explorers::Cavalry)
                                   : (factors.is(TroopTrait::Light) ? Explorers::Light : Explorers::Line);
        if (!rollExploration(play.rules(), play.umpire, explorers, !play.encounter.readiness[unit].moved)) {
            ++quiet;
            continue;
        }
        quiet = 0;
        play.umpire.say(said::somethingStirs, {.regiment = regimentLabel(battle, lead)});
        drawEvent(play, unit, *area);
    }
    if (quiet > 0)
        play.umpire.say(said::allQuiet);
    markExplored(play);
}

void markExplored(const EncounterPlay &play)
{
    const Battle &battle = play.battle;
    Encounter &encounter = play.encounter;
    const int sight = play.value("sight");
    const int inWoods = play.value("sight_in_woods");
    for (const int area : std::exchange(encounter.trodden, {}))
        std::erase(encounter.unexplored, area);
    const auto sees = [&](const Base &base, Square low, Square high) {
        const int reach = base.side == Side::Own ? sight : 0;
        for (int y = std::max(low.y, base.at.y - reach); y <= std::min(high.y, base.at.y + reach); ++y) {
            for (int x = std::max(low.x, base.at.x - reach); x <= std::min(high.x, base.at.x + reach); ++x) {
                const Square at{x, y};
                const int range = battle.patch(at).screens ? inWoods : sight;
                if (squared(at - base.at) <= range * range && inSight(battle, base.at, at))
                    return true;
            }
        }
        return false;
    };
    std::erase_if(encounter.unexplored, [&](int area) {
        const Square low = Square{area % areasAcross(battle), area / areasAcross(battle)} * areaSide;
        const Square high{std::min(low.x + areaSide, battle.size.x) - 1, std::min(low.y + areaSide, battle.size.y) - 1};
        return std::ranges::any_of(battle.bases, [&](const Base &base) {
            return !base.routed && Footprint{low, high}.distanceTo(base.at) <= 2 * sight * sight
                   && sees(base, low, high);
        });
    });
}

} // namespace scoutmaster
