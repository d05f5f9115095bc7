#include "tests/support/armies.h"

#include "core/battle/movement.h"
#include "core/campaign/rulebook/rulebook.h"
#include "core/forecast/trialumpire.h"
#include "core/storage/rosterfile.h"
#include "core/storage/rulesfile.h"
#include "core/storage/scenariofile.h"
#include "tests/support/support.h"

#include <set>

namespace scoutmaster {

Regiments keiligsArmy(int percent)
{
    Regiments regiments = readRoster(dataFile("rosters/same-clean.csv")).regiments;
    for (Regiment &regiment : regiments)
        regiment.men = regiment.men * percent / 100;
    return regiments;
}

Regiments armyOfOneArm(const Troops &troops, int men, int regiment)
{
    Regiments army(std::max(1, (men + regiment / 2) / regiment));
    for (Regiment &each : army) {
        each.name = "Regiment";
        each.troops = troops;
        each.men = men / countOf(army);
    }
    return army;
}

Regiments ordinaryArmy(int men, int percentMounted, int regiment)
{
    Regiments army = armyOfOneArm({TroopType::Pistols}, men * percentMounted / 100, std::min(600, regiment * 45 / 100));
    const auto add = [&](TroopType type, int count, int size) {
        std::ranges::move(armyOfOneArm({type}, count, size), std::back_inserter(army));
    };
    add(TroopType::Dragoons, men / 1700 * 100, 500);
    add(TroopType::Guns, men / 2500 * 50, 300);
    add(TroopType::Foot, men - menIn(army), regiment);
    return army;
}

std::shared_ptr<const Scenario> defenceOf(const Regiments &army, ItemKind ground)
{
    Scenario battle = *battleOf(army, army);
    battle.field.setup.ownGround = ground;
    battle.field.setup.attacker = Side::Enemy;
    return std::make_shared<const Scenario>(std::move(battle));
}

Regiments mixedArmy(Generator &generator, int men)
{
    const auto any = [&](const auto &values) { return values[generator.roll(countOf(values)) - 1]; };
    Regiments regiments(generator.roll(14));
    for (Regiment &regiment : regiments) {
        regiment.name = "Regiment";
        regiment.troops = {any(allOf<TroopType>()), any(allOf<Grade>()), any(allOf<Quality>())};
        regiment.men = generator.roll(2 * men / countOf(regiments));
        regiment.corps = any(std::array{"", "", "", "Left", "Van", "Main", "Rear"});
    }
    return regiments;
}

std::shared_ptr<const Scenario> battleOf(const Regiments &own, const Regiments &enemy, Terrain terrain)
{
    return battleScenario("Trial Field", {{"Keilig"}, {"Steindorf"}}, {own, enemy}, terrain);
}

State encounterOf(const Regiments &own, const Regiments &enemy, PerSide<Posture> posture, std::uint64_t seed,
                  Terrain terrain)
{
    State state = openingState(battleOf(own, enemy, terrain), standardRules(), seed);
    TrialUmpire umpire(state, {});
    runStep(state, umpire);
    state.engagement->posture = posture;
    return state;
}

State valley(std::uint64_t seed)
{
    static const auto scenario = bundledScenario("kerrimans-valley");
    static const auto rules = layOver(standardRules(), scenario->texts.tables);
    return openingState(scenario, rules, seed);
}

EncounterResult fightEncounter(State state)
{
    EncounterResult result;
    TrialUmpire umpire(state, playerFor(Policy::Staff, 0));
    while (!state.agenda.empty()) {
        runStep(state, umpire);
        if (result.shotOn == 0 && state.encounter && state.encounter->shotFired)
            result.shotOn = state.battle->move();
    }
    result.winner = winnerOf(state.board.battles.front().outcome);
    return result;
}

void expectSound(const Battle &battle)
{
    std::set<Square> taken;
    PerSide<int> men;
    for (const Base &base : battle.bases) {
        men[base.side] += base.men;
        const bool sound = base.routed
                           || (taken.insert(base.at).second && battle.baseAt(base.at) == &base
                               && base.lost < battle.factors(base).cohesion);
        if (!sound)
            ADD_FAILURE() << "base " << base.id.value << " in bound " << battle.bound;
    }
    for (const Side side : bothSides)
        EXPECT_EQ(men[side], menIn(battle.regiments[side]));
    for (const Corps &corps : battle.corps)
        EXPECT_GE(corps.pips.value_or(0), 0);
}

Player randomOrders(std::uint64_t seed)
{
    return [generator = Generator::seeded(seed)](const View &, const Prompt &prompt) mutable {
        std::vector<Option> orders;
        std::ranges::copy_if(prompt.options, std::back_inserter(orders), [](const Option &option) {
            return option.verb == Verb::Advance || option.verb == Verb::Rally;
        });
        return orders.empty() ? prompt.plainAnswer() : prompt.answer({orders[generator.roll(countOf(orders)) - 1]});
    };
}

Answer straightAhead(const View &view, const Prompt &prompt)
{
    if (prompt.kind != PromptKind::BattleOrders)
        return prompt.plainAnswer();
    const std::vector<Group> groups = groupsOf(*view.battle, Side::Own);
    Option best;
    std::pair<int, int> bestRank;
    for (const Option &option : prompt.options) {
        if (option.verb != Verb::Advance || option.facing != Facing::North || option.square.x != 0
            || option.square.y >= 0)
            continue;
        const std::pair rank(countOf(groups[option.item].bases), -option.square.y);
        if (rank > bestRank && (*view.battle)[groups[option.item].bases.front()].troops.type != TroopType::Guns) {
            best = option;
            bestRank = rank;
        }
    }
    return prompt.answer({best});
}

} // namespace scoutmaster
