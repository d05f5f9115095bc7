#include "core/encounter/arrivals.h"

#include "core/battle/blocks.h"
#include "core/battle/deployment.h"
#include "core/encounter/valley.h"

namespace scoutmaster {
namespace {

constexpr int regimentsInBrigade = 4;
constexpr int skirmishLineDepth = 7;

Term roadTerm(int road)
{
    return {"road", std::array{"left", "centre", "right"}[road]};
}

bool goesAhead(TroopType type)
{
    return mayEvade(type);
}

int addBrigade(const Engaged &engaged, Side side, BrigadeKind kind, std::string_view name)
{
    Battle &battle = engaged.battle;
    for (int i = 0; i < countOf(battle.corps) && kind == BrigadeKind::Detached; ++i)
        if (battle.corps[i].side == side && engaged.encounter.brigades[i].kind == kind)
            return i;
    battle.corps.push_back({.side = side, .name = std::string(name), .commander = {}});
    // Standing orders: the Americans bar the road, and everyone else presses on along it.
    const bool bars = engaged.encounter.inValley() && side == Side::Enemy;
    engaged.encounter.brigades.push_back({kind,
                                          false,
                                          {bars ? Action::TakeCover : Action::Advance,
                                           {battle.size.x / 2, bars                ? sectorSize.y
                                                               : side == Side::Own ? 0
                                                                                   : battle.size.y - 1}}});
    return countOf(battle.corps) - 1;
}

void appointBrigadiers(const Engaged &engaged, int firstNew)
{
    for (int i = firstNew; i < countOf(engaged.battle.corps); ++i)
        if (engaged.encounter.brigades[i].kind == BrigadeKind::Brigade)
            engaged.battle.corps[i].commander = middleOfCorps(engaged.battle, i, [](const Base &) { return true; });
    takeStock(engaged);
}

/// The deployed army's corps become brigades of up to four regiments.
void formBrigades(const Engaged &engaged)
{
    Battle &battle = engaged.battle;
    battle.corps.clear();
    int brigade = -1;
    int ofCorps = -1;
    int size = 0;
    for (Unit &unit : battle.units) {
        const Regiment &regiment = battle.regiments.own[unit.regiment];
        if (regiment.troops.type == TroopType::Guns) {
            unit.corps = addBrigade(engaged, Side::Own, BrigadeKind::Battery, regiment.name);
            continue;
        }
        if (std::exchange(ofCorps, unit.corps) != unit.corps || size == regimentsInBrigade) {
            brigade = addBrigade(engaged, Side::Own, BrigadeKind::Brigade, regiment.name);
            size = 0;
        }
        unit.corps = brigade;
        ++size;
    }
    engaged.encounter.generalHasCome.own = true;
}

/// Takes the light troops and dragoons out of an army, or failing those a regiment of horse, or failing that the first.
Regiments takeAdvanceGuard(const Rules &rules, Regiments &army)
{
    Regiments guard;
    std::ranges::copy_if(army, std::back_inserter(guard),
                         [](const Regiment &regiment) { return goesAhead(regiment.troops.type); });
    std::erase_if(army, [](const Regiment &regiment) { return goesAhead(regiment.troops.type); });
    if (guard.empty()) {
        auto first =
            std::ranges::find_if(army, [&](const Regiment &regiment) { return rides(rules, regiment.troops.type); });
        first = first == army.end() ? army.begin() : first;
        guard.push_back(*first);
        army.erase(first);
    }
    return guard;
}

void formSkirmishLine(const Engaged &engaged, const Regiments &line)
{
    Battle &battle = engaged.battle;
    int brigade = 0;
    for (int i = 0; i < countOf(line); ++i) {
        if (i % (regimentsInBrigade - 1) == 0)
            brigade = addBrigade(engaged, Side::Own, BrigadeKind::Brigade, line[i].name);
        if (!placeRegiment(battle, Side::Own, brigade, line[i],
                           {battle.size.x * (i + 1) / (countOf(line) + 1), battle.size.y - skirmishLineDepth}, false))
            engaged.encounter.offField.own.missed.push_back(line[i]);
    }
}

void generalComes(const Engaged &engaged, Side side)
{
    if (!std::exchange(engaged.encounter.generalHasCome[side], true))
        engaged.umpire.say("general_comes", {{"general", engaged.battle.generals[side].name}});
}

void marchOn(const Engaged &engaged, Side side, const Regiments &regiments, int road)
{
    Battle &battle = engaged.battle;
    if (regiments.empty())
        return;
    // Its head has made one ordinary move from the edge.
    const int depth = (*battle.profiles)[regiments.front().troops].move - 1;
    const std::size_t firstBase = battle.bases.size();
    for (const int unit :
         bringOn(engaged, side, regiments,
                 {roadFile(battle.size, road), side == Side::Own ? battle.size.y - 1 - depth : depth}, false))
        engaged.umpire.say(side == Side::Own ? "own_arrive" : "enemy_arrive",
                           {{"regiment", battle.regimentName(*leadOf(battle, unit))},
                            {"men", menOfUnit(battle, unit)},
                            {"road", roadTerm(road)}});
    for (const Base &base : std::span(battle.bases).subspan(firstBase))
        battle.note({BattleEvent::Kind::Arrival, base});
}

/// Tied roads share them, in brigades of up to four.
void comeByRoad(const Engaged &engaged, Side side, const Regiments &regiments, const std::vector<int> &roads)
{
    const int brigades = std::max(std::min(countOf(roads), countOf(regiments)),
                                  (countOf(regiments) + regimentsInBrigade - 1) / regimentsInBrigade);
    for (int i = 0; i < brigades; ++i)
        marchOn(engaged, side,
                {regiments.begin() + i * countOf(regiments) / brigades,
                 regiments.begin() + (i + 1) * countOf(regiments) / brigades},
                roads[i % countOf(roads)]);
}

void brigadeComes(const Engaged &engaged, Side side, int road)
{
    Encounter &encounter = engaged.encounter;
    Arrival arrival = (side == Side::Own ? rollBritishBrigade : rollAmericanBrigade)(
        engaged.rules(), engaged.umpire, encounter.valleyKinds, encounter.generalHasCome[side]);
    engaged.umpire.say(side == Side::Own ? "own_brigade" : "enemy_brigade", {{"road", roadTerm(road)}});
    const auto mustWait = [&](const Regiment &regiment) {
        return side == Side::Own && !encounter.shotFired && regiment.troops.type == TroopType::Guns;
    };
    std::ranges::copy_if(arrival.regiments, std::back_inserter(encounter.offField.own.due), mustWait);
    std::erase_if(arrival.regiments, mustWait);
    marchOn(engaged, side, arrival.regiments, road);
    const bool second =
        side == Side::Own && ++encounter.ownBrigadesCome == engaged.rules().value(TableId::Valley, "general_brigade");
    if (arrival.general || (second && !encounter.strictGeneral))
        generalComes(engaged, side);
}

void valleyArrivals(const Engaged &engaged)
{
    Encounter &encounter = engaged.encounter;
    for (const Side side : bothSides)
        if (!encounter.generalHasCome[side])
            testForBrigade(engaged, side);
    if (!encounter.strictGeneral && engaged.battle.move() >= engaged.rules().value(TableId::Valley, "general_move"))
        generalComes(engaged, Side::Own);
    if (encounter.shotFired)
        marchOn(engaged, Side::Own, std::exchange(encounter.offField.own.due, {}), 1);
}

/// Takes out those for which the test comes true.
template <class Test>
Regiments takeWhere(Regiments &regiments, Test test)
{
    Regiments taken;
    Regiments left;
    for (Regiment &regiment : regiments)
        (test() ? taken : left).push_back(std::move(regiment));
    regiments = std::move(left);
    return taken;
}

void armyArrivals(const Engaged &engaged, Side side)
{
    OffField &off = engaged.encounter.offField[side];
    const int move = engaged.battle.move();
    if (!off.due.empty() && move <= lastArrivalMove(engaged.rules())) {
        // How many of the enemy's regiments are rolling is itself a secret.
        const Regiments come = takeWhere(off.due, [&] {
            return rollArrival(engaged.rules(), engaged.umpire, side == Side::Own ? Roller::Own : Roller::Sealed, move);
        });
        engaged.umpire.say("arrival_rolls",
                           {{"general", engaged.battle.generals[side].name}, {"move", move}, {"count", countOf(come)}});
        if (!come.empty()) {
            comeByRoad(engaged, side, come, rollRoads(engaged.umpire, side));
            generalComes(engaged, side);
        }
    }
    if (move >= lastArrivalMove(engaged.rules())) {
        for (Regiment &regiment : std::exchange(off.due, {})) {
            if (side == Side::Own)
                engaged.umpire.say("misses_battle", {{"regiment", regiment.name}});
            off.missed.push_back(std::move(regiment));
        }
    }
    if (move >= engaged.value("general_by") && !unitsOf(engaged.battle, side).empty())
        generalComes(engaged, side);
}

std::vector<int> hiddenShowThemselves(const Engaged &engaged)
{
    Encounter &encounter = engaged.encounter;
    Battle &battle = engaged.battle;
    Umpire &umpire = engaged.umpire;
    if (encounter.offField.enemy.hidden.empty()
        || (!encounter.shotFired && !encounter.unexplored.empty() && battle.move() < engaged.value("shows_from")))
        return {};
    const std::string_view row = encounter.enemyDeployed ? "deployed_shows" : "shows_at";
    const Regiments shown = takeWhere(encounter.offField.enemy.hidden, [&] {
        return umpire.atOrOver(umpire.roll("shows", Roller::Sealed), engaged.value(row),
                               &engaged.rules()[TableId::Encounter], row);
    });
    umpire.say("hidden_rolls", {{"move", battle.move()}, {"count", countOf(shown)}});
    if (shown.empty())
        return {};
    if (encounter.unexplored.empty()) {
        comeByRoad(engaged, Side::Enemy, shown, rollRoads(umpire, Side::Enemy));
        return {};
    }
    // They have lain in wait, so they rise from the unexplored ground nearest the player's troops.
    const auto distance = [&](int area) {
        int nearest = squared(battle.size);
        for (const int unit : unitsOf(battle, Side::Own))
            nearest = std::min(nearest, squared(leadOf(battle, unit)->at - middleOfArea(battle, area)));
        return nearest;
    };
    const Square place = middleOfArea(battle, std::ranges::min(encounter.unexplored, {}, distance));
    std::vector<int> risen;
    for (int first = 0; first < countOf(shown); first += regimentsInBrigade)
        std::ranges::copy(
            bringOn(engaged, Side::Enemy,
                    {shown.begin() + first, shown.begin() + std::min(first + regimentsInBrigade, countOf(shown))},
                    place, true),
            std::back_inserter(risen));
    for (const int unit : risen)
        umpire.say("shows_itself",
                   {{"regiment", battle.regimentName(*leadOf(battle, unit))}, {"men", menOfUnit(battle, unit)}});
    return risen;
}

void sendMessage(const Engaged &engaged)
{
    Encounter &encounter = engaged.encounter;
    Umpire &umpire = engaged.umpire;
    const int move = engaged.battle.move();
    if (encounter.generalHasCome.own || !encounter.unexplored.empty() || engaged.battle.regiments.enemy.empty()
        || (!encounter.inValley() && encounter.offField.own.due.empty()))
        return;
    if (!encounter.messageArrives) {
        encounter.messageArrives = move + 1 + umpire.pick("message", Roller::Own, 3);
        umpire.say("message_sent", {{"move", *encounter.messageArrives}});
    }
    if (move < *encounter.messageArrives)
        return;
    Prompt prompt{.kind = PromptKind::CallUp,
                  .question = Message("call_up", {{"general", engaged.battle.generals.own.name}})};
    for (const int road : {1, 0, 2})
        prompt.options.push_back({.verb = Verb::Road, .item = road});
    prompt.options.push_back({Verb::Done});
    const Option chosen = engaged.battle.leftToOfficers ? prompt.options.front() : umpire.choose(prompt);
    if (chosen.verb == Verb::Done)
        return;
    const bool works = umpire.atOrOver(umpire.roll("call_up", Roller::Own), engaged.value("message_at"),
                                       &engaged.rules()[TableId::Encounter], "message_at");
    umpire.say(works ? "call_up_works" : "call_up_fails", {{"general", engaged.battle.generals.own.name}});
    if (works && encounter.inValley())
        brigadeComes(engaged, Side::Own, chosen.item);
    else if (works)
        comeByRoad(engaged, Side::Own, std::exchange(encounter.offField.own.due, {}), {chosen.item});
}

} // namespace

void beginEncounter(const Engaged &engaged, const PerSide<Regiments> &regiments, PerSide<Posture> posture)
{
    Encounter &encounter = engaged.encounter;
    Battle &battle = engaged.battle;
    battle.nightfall = engaged.value("nightfall");
    battle.roads = true;
    encounter.unexplored.resize(static_cast<std::size_t>(areasAcross(battle))
                                * ((battle.size.y - sectorSize.y) / areaSide));
    std::iota(encounter.unexplored.begin(), encounter.unexplored.end(), 0);

    if (posture.own == Posture::Deployed) {
        formBrigades(engaged);
    } else {
        encounter.offField.own.due = regiments.own;
        formSkirmishLine(engaged, takeAdvanceGuard(engaged.rules(), encounter.offField.own.due));
    }
    for (Brigade &brigade : encounter.brigades)
        brigade.steered = posture.own == Posture::Deployed || !encounter.strictLine;

    encounter.enemyDeployed = posture.enemy == Posture::Deployed;
    OffField &enemy = encounter.offField.enemy;
    (posture.enemy == Posture::Deployed ? enemy.hidden : enemy.due) = regiments.enemy;
    if (!enemy.due.empty()) {
        enemy.hidden = takeAdvanceGuard(engaged.rules(), enemy.due);
        std::erase_if(enemy.due, [&](const Regiment &regiment) {
            const bool hides = regiment.troops.type != TroopType::Guns
                               && 3 * (menIn(enemy.hidden) + regiment.men) <= menIn(regiments.enemy);
            if (hides)
                enemy.hidden.push_back(regiment);
            return hides;
        });
    }
    appointBrigadiers(engaged, 0);
}

std::vector<int> bringOn(const Engaged &engaged, Side side, const Regiments &regiments, Square head, bool inCover)
{
    Battle &battle = engaged.battle;
    const int firstNew = countOf(battle.corps);
    const auto isGuns = [](const Regiment &regiment) { return regiment.troops.type == TroopType::Guns; };
    const bool alone = countOf(regiments) - std::ranges::count_if(regiments, isGuns) == 1;
    std::optional<int> brigade;
    std::vector<int> units;
    for (Regiment regiment : regiments) {
        // Diced regiments of one kind are told apart by number.
        if (engaged.encounter.inValley())
            regiment.name +=
                ' ' + std::to_string(1 + std::ranges::count_if(battle.regiments[side], [&](const Regiment &other) {
                                         return other.name.starts_with(regiment.name);
                                     }));
        if (!brigade && !isGuns(regiment))
            brigade = addBrigade(engaged, side, alone ? BrigadeKind::Detached : BrigadeKind::Brigade, regiment.name);
        const int corps = isGuns(regiment) ? addBrigade(engaged, side, BrigadeKind::Battery, regiment.name) : *brigade;
        if (placeRegiment(battle, side, corps, regiment,
                          head - stepOf(towardFoe(side)) * (inCover ? 0 : ranks * countOf(units)), inCover))
            units.push_back(countOf(battle.units) - 1);
        else
            engaged.encounter.offField[side].missed.push_back(regiment);
    }
    appointBrigadiers(engaged, firstNew);
    for (const int unit : units) {
        engaged.encounter.drills[unit].acted = true;
        engaged.encounter.drills[unit].moved = true;
        // Men on the march have not lit their match.
        engaged.encounter.drills[unit].loaded = inCover || engaged.encounter.inValley();
    }
    return units;
}

Regiments takeFromHiding(const Engaged &engaged, int count)
{
    Regiments &hidden = engaged.encounter.offField.enemy.hidden;
    Regiments taken;
    for (; count > 0 && (engaged.encounter.inValley() || !hidden.empty()); --count) {
        if (engaged.encounter.inValley()) {
            taken.push_back(rollAmericanRegiment(engaged.rules(), engaged.umpire, engaged.encounter.valleyKinds));
            continue;
        }
        const auto found = hidden.begin() + engaged.umpire.pick("who_is_found", Roller::Sealed, countOf(hidden));
        if (hidden.size() > 1)
            engaged.umpire.say("found_in_hiding", {{"regiment", found->name}});
        taken.push_back(*found);
        hidden.erase(found);
    }
    return taken;
}

std::vector<int> rollRoads(Umpire &umpire, Side side)
{
    const Roll roll = umpire.roll("roads", rollerFor(side), {roadCount, 6});
    umpire.explain(roll, "roads");
    std::vector<int> roads;
    for (int road = 0; road < roadCount; ++road)
        if (roll.thrown[road] == std::ranges::max(roll.faces()))
            roads.push_back(road);
    return roads;
}

void testForBrigade(const Engaged &engaged, Side side, std::optional<int> road)
{
    Umpire &umpire = engaged.umpire;
    if (!umpire.atOrOver(umpire.roll("brigade", rollerFor(side)), engaged.rules().value(TableId::Valley, "brigade_at"),
                         &engaged.rules()[TableId::Valley], "brigade_at")) {
        umpire.say("no_brigade", {{"general", engaged.battle.generals[side].name}});
        return;
    }
    for (const int each : road ? std::vector{*road} : rollRoads(umpire, side))
        brigadeComes(engaged, side, each);
    takeStock(engaged);
}

void reinforceOn(const Engaged &engaged, const Token &token)
{
    if (engaged.encounter.inValley() && token.kind == TokenKind::General && token.side == Side::Own)
        testForBrigade(engaged, Side::Own);
    for (int road = 0; road < roadCount && token.kind == TokenKind::Reinforcement; ++road)
        testForBrigade(engaged, Side::Enemy, road);
}

std::vector<int> rollArrivals(const Engaged &engaged)
{
    std::vector<int> risen;
    sendMessage(engaged);
    if (engaged.encounter.inValley()) {
        valleyArrivals(engaged);
    } else {
        risen = hiddenShowThemselves(engaged);
        for (const Side side : bothSides)
            armyArrivals(engaged, side);
    }
    takeStock(engaged);
    return risen;
}

} // namespace scoutmaster
