#include "core/encounter/exploring.h"

#include "core/base/arithmetic.h"
#include "core/battle/deployment.h"
#include "core/battle/routs.h"
#include "core/battle/shooting.h"
#include "core/encounter/actions.h"
#include "core/encounter/arrivals.h"
#include "core/encounter/brigadier.h"

namespace scoutmaster {
namespace {

int drawCard(const Engaged &engaged)
{
    std::vector<int> &pack = engaged.encounter.pack;
    if (pack.empty()) {
        pack.resize(cardsInPack);
        std::iota(pack.begin(), pack.end(), 0);
    }
    const int card = engaged.umpire.draw(Verb::Card, pack);
    std::erase(pack, card);
    return card;
}

std::optional<int> nearestUnexplored(const Engaged &engaged, Square to, const std::function<bool(int)> &suits)
{
    std::optional<int> nearest;
    const auto distance = [&](int area) { return squared(middleOfArea(engaged.battle, area) - to); };
    for (const int area : engaged.encounter.unexplored)
        if ((!nearest || distance(area) < distance(*nearest)) && suits(area))
            nearest = area;
    return nearest;
}

/// The unexplored area that a regiment is in or borders, or has crossed, if any.
std::optional<int> areaAtRisk(const Engaged &engaged, int unit)
{
    const Battle &battle = engaged.battle;
    const auto borders = [&](int area) {
        const Square middle = middleOfArea(battle, area);
        return std::ranges::any_of(std::ranges::equal_range(battle.bases, unit, {}, &Base::unit),
                                   [&](const Base &base) {
                                       return !base.routed && std::abs(base.at.x / areaSide - middle.x / areaSide) <= 1
                                              && std::abs(base.at.y / areaSide - middle.y / areaSide) <= 1;
                                   });
    };
    const Base &lead = *leadOf(battle, unit);
    return nearestUnexplored(engaged, lead.at + stepOf(lead.facing) * 3, [&](int area) {
        return borders(area)
               || (engaged.encounter.drills[unit].crossed && std::ranges::count(engaged.encounter.trodden, area) > 0);
    });
}

/// The charge that brings most bases against the victim. False if there is none.
bool chargeAt(const Engaged &engaged, int unit, int victim)
{
    const Battle &battle = engaged.battle;
    const std::vector<BaseId> bases = basesOfUnit(battle, unit);
    std::optional<Move> best;
    std::ptrdiff_t most = 0;
    for (const Move &move : legalMoves(battle, bases)) {
        const auto strikes = [&](BaseId id) {
            const Base *struck = battle.baseAt(battle[id].at + move.offset + stepOf(move.facing));
            return struck && struck->unit == victim && !isDiagonal(move.facing);
        };
        if (const auto contacts = std::ranges::count_if(bases, strikes); contacts > most) {
            most = contacts;
            best = move;
        }
    }
    if (best)
        actMove(engaged, bases, *best);
    return best.has_value();
}

/// The newcomer turns on the regiment that rolled, from as near as it can get.
void spring(const Engaged &engaged, int enemy, int victim, Event event)
{
    const Battle &battle = engaged.battle;
    engaged.encounter.drills[enemy].loaded = true;
    const Square prey = leadOf(battle, victim)->at;
    // It may be two moves from the far side of its area, and may be cut to pieces on the way.
    for (int approaches = 0; approaches <= 2 && leadOf(battle, enemy); ++approaches) {
        activate(engaged, {enemy}, 2);
        if (event == Event::Ambush ? chargeAt(engaged, enemy, victim) : mayFire(engaged, enemy))
            break;
        if (approaches < 2)
            marchToward(engaged, enemy, prey - Square{0, 2});
    }
    if (leadOf(battle, enemy) && (event == Event::OpensFire || !engaged.encounter.shotFired) && mayFire(engaged, enemy))
        actFire(engaged, enemy);
    standDown(engaged);
}

void enemyAppears(const Engaged &engaged, const Regiments &found, Event event, std::optional<int> unit, int area)
{
    const Battle &battle = engaged.battle;
    const bool strikes = unit && (event == Event::OpensFire || event == Event::Ambush);
    Square place = middleOfArea(battle, area);
    if (strikes) {
        // The spot in the area from which it best bears on the regiment.
        const Square before = leadOf(battle, *unit)->at + stepOf(Facing::North) * 3;
        place = {std::clamp(before.x, place.x - 2, place.x + 2), std::clamp(before.y, place.y - 2, place.y + 2)};
    }
    for (const int enemy : bringOn(engaged, Side::Enemy, found, place, !strikes)) {
        engaged.umpire.say("enemy_found", {{"regiment", battle.regimentName(*leadOf(battle, enemy))},
                                           {"men", menOfUnit(battle, enemy)}});
        if (strikes)
            spring(engaged, enemy, *unit, event);
    }
}

void deserterTells(const Engaged &engaged)
{
    constexpr int roughly = 500;
    if (engaged.encounter.inValley())
        engaged.umpire.say("deserter_knows_nothing");
    else
        engaged.umpire.say("deserter_tells",
                           {{"men", rounded(menIn(engaged.encounter.offField.enemy.hidden), 1, roughly)}});
}

void changeGround(const Engaged &engaged, Event event, int unit, int area)
{
    Battle &battle = engaged.battle;
    Drill &drill = engaged.encounter.drills[unit];
    drill.halts = drill.halts || event == Event::FalseAlarm;
    drill.hasTrack = drill.hasTrack || event == Event::Track;
    if (event == Event::BadGoing) {
        battle.items.push_back({ItemKind::Broken, middleOfArea(battle, area) - Square{1, 1}});
        battle.index(battle.tables);
    } else if (event == Event::Guide) {
        if (const auto shown =
                nearestUnexplored(engaged, leadOf(battle, unit)->at, [area](int other) { return other != area; }))
            engaged.encounter.trodden.push_back(*shown);
    }
}

} // namespace

bool rollExploration(const Rules &rules, Umpire &umpire, Explorers explorers, bool stationary)
{
    Roll roll = umpire.roll("exploration", Roller::Own, {1, 12});
    rules.modify(roll.modifiers, TableId::Exploration, "light",
                 explorers == Explorers::Light || explorers == Explorers::LightCavalry);
    rules.modify(roll.modifiers, TableId::Exploration, "stationary", stationary);
    rules.modify(roll.modifiers, TableId::Exploration, "cavalry", explorers >= Explorers::Cavalry);
    return umpire.atOrOver(roll, rules.value(TableId::Exploration, "event_at"), &rules[TableId::Exploration],
                           "event_at");
}

Event meaningOf(const Rules &rules, int card)
{
    const Table &table = rules[TableId::Events];
    return *table.word<Event>(table.band(rankOf(card)), nameOf(suitOf(card)));
}

void drawEvent(const Engaged &engaged, std::optional<int> unit, int area)
{
    Encounter &encounter = engaged.encounter;
    const int card = drawCard(engaged);
    const Event meant = meaningOf(engaged.rules(), card);
    const bool nobodyLeft = meant <= Event::Brigade && !encounter.inValley() && encounter.offField.enemy.hidden.empty();
    const Event event = nobodyLeft ? Event::FalseAlarm : meant;
    encounter.card = card;
    encounter.event = event;
    engaged.umpire.say(nobodyLeft ? "card_for_nobody" : "card", {{"card", card}, {"event", event}});
    if (event <= Event::Brigade)
        enemyAppears(engaged,
                     takeFromHiding(
                         engaged, event == Event::Brigade ? 1 + engaged.umpire.pick("regiments", Roller::Enemy, 3) : 1),
                     event, unit, area);
    else if (event == Event::Deserter)
        deserterTells(engaged);
    else if (unit)
        changeGround(engaged, event, *unit, area);
}

void explore(const Engaged &engaged)
{
    const Battle &battle = engaged.battle;
    int quiet = 0;
    for (const int unit : unitsOf(battle, Side::Own)) {
        const std::optional<int> area = leadOf(battle, unit) ? areaAtRisk(engaged, unit) : std::nullopt;
        if (!area)
            continue;
        const Base lead = *leadOf(battle, unit);
        const Profile &profile = battle.profile(lead);
        const auto explorers =
            static_cast<Explorers>((profile.light ? 1 : 0) + (profile.troopClass == TroopClass::Mounted ? 2 : 0));
        if (!rollExploration(engaged.rules(), engaged.umpire, explorers, !engaged.encounter.drills[unit].moved)) {
            ++quiet;
            continue;
        }
        quiet = 0;
        engaged.umpire.say("something_stirs", {regimentArgument(battle, lead)});
        drawEvent(engaged, unit, *area);
    }
    if (quiet > 0)
        engaged.umpire.say("all_quiet");
    markExplored(engaged);
}

void markExplored(const Engaged &engaged)
{
    const Battle &battle = engaged.battle;
    Encounter &encounter = engaged.encounter;
    const int sight = engaged.value("sight");
    const int inWoods = engaged.value("sight_in_woods");
    for (const int area : std::exchange(encounter.trodden, {}))
        std::erase(encounter.unexplored, area);
    for (const Base &base : battle.bases) {
        const int reach = base.side == Side::Own ? sight : 0;
        for (int y = -reach; y <= reach && !base.routed && !encounter.unexplored.empty(); ++y) {
            for (int x = -reach; x <= reach; ++x) {
                const Square at = base.at + Square{x, y};
                if (!battle.contains(at) || isExplored(encounter, areaOf(battle, at)))
                    continue;
                const int range = battle.patch(at).screens ? inWoods : sight;
                if (squared({x, y}) <= range * range && inSight(battle, base.at, at))
                    std::erase(encounter.unexplored, areaOf(battle, at));
            }
        }
    }
}

} // namespace scoutmaster
