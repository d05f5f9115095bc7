#include "core/battle/encounter/arrivals.h"

#include "core/battle/blocks.h"
#include "core/battle/deployment.h"
#include "core/battle/saidlist.h"

namespace scoutmaster {
namespace {

constexpr int skirmishLineDepth = 7;

int addBrigade(const EncounterPlay &play, Side side, BrigadeKind kind, std::string_view name)
{
    Battle &battle = play.battle;
    for (int i = 0; i < countOf(battle.corps) && kind == BrigadeKind::Detached; ++i)
        if (battle.corps[i].side == side && play.encounter.brigades[i].kind == kind)
            return i;
    battle.corps.push_back({.side = side, .name = std::string(name), .commander = {}, .delegated = true});
    // Standing orders: an enemy with a road to hold bars it, and everyone else presses on along it.
    const bool bars = play.encounter.forTheRoad && side == Side::Enemy;
    play.encounter.brigades.push_back({kind,
                                       {bars ? Action::TakeCover : Action::Advance,
                                        {battle.size.x / 2, bars                ? sectorSize.y
                                                            : side == Side::Own ? 0
                                                                                : battle.size.y - 1}}});
    return countOf(battle.corps) - 1;
}

void appointBrigadiers(const EncounterPlay &play, int firstNew)
{
    for (int i = firstNew; i < countOf(play.battle.corps); ++i)
        if (play.encounter.brigades[i].kind == BrigadeKind::Brigade)
            play.battle.corps[i].commander = middleOfCorps(play.battle, i, [](const Base &) { return true; });
    updateOrderOfBattle(play);
}

/// The deployed army's corps become brigades of up to four regiments.
void formBrigades(const EncounterPlay &play)
{
    Battle &battle = play.battle;
    battle.corps.clear();
    int brigade = -1;
    int ofCorps = -1;
    int size = 0;
    for (Unit &unit : battle.units) {
        const Regiment &regiment = battle.regiments.own[unit.regiment];
        if (has(play.rules(), regiment.troops.type, TroopTrait::Artillery)) {
            unit.corps = addBrigade(play, Side::Own, BrigadeKind::Battery, regiment.name);
            continue;
        }
        if (std::exchange(ofCorps, unit.corps) != unit.corps || size == regimentsInBrigade) {
            brigade = addBrigade(play, Side::Own, BrigadeKind::Brigade, regiment.name);
            size = 0;
        }
        unit.corps = brigade;
        ++size;
    }
    play.encounter.generalHasCome.own = true;
}

/// Takes the light troops and dragoons out of an army, or failing those a regiment of horse, or failing that the first.
Regiments takeAdvanceGuard(const Rules &rules, Regiments &army)
{
    Regiments guard;
    const auto goesAhead = [&](const Regiment &regiment) {
        return has(rules, regiment.troops.type, TroopTrait::Evades);
    };
    std::ranges::copy_if(army, std::back_inserter(guard), goesAhead);
    std::erase_if(army, goesAhead);
    if (guard.empty()) {
        auto first =
            std::ranges::find_if(army, [&](const Regiment &regiment) { return rides(rules, regiment.troops.type); });
        first = first == army.end() ? army.begin() : first;
        guard.push_back(*first);
        army.erase(first);
    }
    return guard;
}

void formSkirmishLine(const EncounterPlay &play, const Regiments &line)
{
    Battle &battle = play.battle;
    int brigade = 0;
    for (int i = 0; i < countOf(line); ++i) {
        if (i % (regimentsInBrigade - 1) == 0)
            brigade = addBrigade(play, Side::Own, BrigadeKind::Brigade, line[i].name);
        if (!placeRegiment(battle, Side::Own, brigade, line[i],
                           {battle.size.x * (i + 1) / (countOf(line) + 1), battle.size.y - skirmishLineDepth}, false))
            play.encounter.offField.own.missed.push_back(line[i]);
    }
}

void sendMessage(const EncounterPlay &play)
{
    Encounter &encounter = play.encounter;
    Umpire &umpire = play.umpire;
    const int move = play.battle.move();
    if (encounter.generalHasCome.own || !encounter.unexplored.empty() || play.battle.regiments.enemy.empty()
        || !reservesOf(encounter).mayCallUp(encounter))
        return;
    if (!encounter.messageArrives) {
        encounter.messageArrives = move + 1 + umpire.pick("message", Roller::Own, 3);
        umpire.say(said::messageSent, {.move = *encounter.messageArrives});
    }
    if (move < *encounter.messageArrives)
        return;
    Prompt prompt{.kind = PromptKind::CallUp,
                  .question = Message("call_up", {{"general", play.battle.generals.own.name}})};
    for (const int road : {1, 0, 2})
        prompt.options.push_back(option::road(road));
    prompt.options.push_back({Verb::Done});
    const Option chosen = play.battle.leftToOfficers ? prompt.options.front() : umpire.choose(prompt);
    if (chosen.verb == Verb::Done)
        return;
    const bool works = umpire.atOrOver(umpire.roll("call_up", Roller::Own), play.value("message_at"),
                                       &play.rules()[TableId::Encounter], "message_at");
    umpire.say(works ? said::callUpWorks : said::callUpFails, {.general = play.battle.generals.own});
    if (works)
        reservesOf(encounter).callUp(play, option::road.of(chosen));
}

} // namespace

void beginEncounter(const EncounterPlay &play, const PerSide<Regiments> &regiments, PerSide<Posture> posture)
{
    Encounter &encounter = play.encounter;
    Battle &battle = play.battle;
    battle.nightfall = play.value("nightfall");
    battle.kind = BattleKind::Encounter;
    battle.roads = true;
    encounter.unexplored.resize(static_cast<std::size_t>(areasAcross(battle))
                                * ((battle.size.y - sectorSize.y) / areaSide));
    std::iota(encounter.unexplored.begin(), encounter.unexplored.end(), 0);

    if (posture.own == Posture::Deployed) {
        formBrigades(play);
    } else {
        encounter.offField.own.due = regiments.own;
        formSkirmishLine(play, takeAdvanceGuard(play.rules(), encounter.offField.own.due));
    }
    for (Corps &corps : battle.corps)
        corps.delegated = posture.own != Posture::Deployed && encounter.strictLine;

    encounter.enemyDeployed = posture.enemy == Posture::Deployed;
    OffField &enemy = encounter.offField.enemy;
    (posture.enemy == Posture::Deployed ? enemy.hidden : enemy.due) = regiments.enemy;
    if (!enemy.due.empty()) {
        enemy.hidden = takeAdvanceGuard(play.rules(), enemy.due);
        std::erase_if(enemy.due, [&](const Regiment &regiment) {
            const bool hides = !has(play.rules(), regiment.troops.type, TroopTrait::Artillery)
                               && 3 * (menIn(enemy.hidden) + regiment.men) <= menIn(regiments.enemy);
            if (hides)
                enemy.hidden.push_back(regiment);
            return hides;
        });
    }
    appointBrigadiers(play, 0);
}

std::vector<int> bringOn(const EncounterPlay &play, Side side, const Regiments &regiments, Square head, bool inCover)
{
    Battle &battle = play.battle;
    const int firstNew = countOf(battle.corps);
    const auto isGuns = [&](const Regiment &regiment) {
        return has(play.rules(), regiment.troops.type, TroopTrait::Artillery);
    };
    const bool alone = countOf(regiments) - std::ranges::count_if(regiments, isGuns) == 1;
    std::optional<int> brigade;
    std::vector<int> units;
    for (Regiment regiment : regiments) {
        // Diced regiments of one kind are told apart by number.
        if (play.encounter.dicesForces())
            regiment.name +=
                ' ' + std::to_string(1 + std::ranges::count_if(battle.regiments[side], [&](const Regiment &other) {
                                         return other.name.starts_with(regiment.name);
                                     }));
        if (!brigade && !isGuns(regiment))
            brigade = addBrigade(play, side, alone ? BrigadeKind::Detached : BrigadeKind::Brigade, regiment.name);
        const int corps = isGuns(regiment) ? addBrigade(play, side, BrigadeKind::Battery, regiment.name) : *brigade;
        if (placeRegiment(battle, side, corps, regiment,
                          head - stepOf(towardFoe(side)) * (inCover ? 0 : ranks * countOf(units)), inCover))
            units.push_back(countOf(battle.units) - 1);
        else
            play.encounter.offField[side].missed.push_back(regiment);
    }
    appointBrigadiers(play, firstNew);
    for (const int unit : units) {
        play.encounter.readiness[unit].acted = true;
        play.encounter.readiness[unit].moved = true;
        // Men on the march have not lit their match.
        play.encounter.readiness[unit].loaded = inCover || play.encounter.dicesForces();
    }
    return units;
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

std::vector<int> rollArrivals(const EncounterPlay &play)
{
    sendMessage(play);
    std::vector<int> risen = reservesOf(play.encounter).arrive(play);
    updateOrderOfBattle(play);
    return risen;
}

Term roadTerm(int road)
{
    return {"road", std::array{"left", "centre", "right"}[road]};
}

void generalComes(const EncounterPlay &play, Side side)
{
    if (!std::exchange(play.encounter.generalHasCome[side], true))
        play.umpire.say(said::generalComes, {.general = play.battle.generals[side]});
}

void marchOn(const EncounterPlay &play, Side side, const Regiments &regiments, int road)
{
    Battle &battle = play.battle;
    if (regiments.empty())
        return;
    // Its head has made one ordinary move from the edge.
    const int depth = (*battle.troopTables)[regiments.front().troops].move - 1;
    const std::size_t firstBase = battle.bases.size();
    for (const int unit :
         bringOn(play, side, regiments,
                 {roadFile(battle.size, road), side == Side::Own ? battle.size.y - 1 - depth : depth}, false))
        play.umpire.say(side == Side::Own ? said::ownArrive : said::enemyArrive,
                        {.regiment = battle.regimentName(*leadOf(battle, unit)),
                         .men = menOfUnit(battle, unit),
                         .road = roadTerm(road)});
    for (const Base &base : std::span(battle.bases).subspan(firstBase))
        battle.note({BattleEvent::Kind::Arrival, base});
}

} // namespace scoutmaster
