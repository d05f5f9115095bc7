#include "core/battle/ending.h"

#include "core/base/arithmetic.h"
#include "core/battle/saidlist.h"

namespace scoutmaster {
namespace {

void runDown(const Rules &rules, Umpire &umpire, int pursuers, int scale, Regiments &regiments)
{
    std::vector<int> survivors;
    for (Regiment &regiment : regiments) {
        if (has(rules, regiment.troops.type, TroopTrait::Artillery))
            regiment.lost = regiment.men;
        survivors.push_back(regiment.men - regiment.lost);
    }
    const int men = std::min(pursuers * scale * rules.value(TableId::BattleEnd, "pursuit"),
                             std::accumulate(survivors.begin(), survivors.end(), 0));
    const std::vector<int> shares = shareOut(men, survivors);
    for (std::size_t i = 0; i < shares.size(); ++i)
        regiments[i].lost += shares[i];
    umpire.say(men > 0 ? said::pursuit : said::noPursuit, {.bases = pursuers, .men = men});
}

void pursue(const Battle &battle, Umpire &umpire, Side broken, Regiments &regiments)
{
    int pursuers = 0;
    for (const Base &base : battle.bases)
        pursuers += base.side != broken && !battle.isLost(base) && !base.disordered()
                            && battle.factors(base).troopClass == TroopClass::Mounted
                        ? 1
                        : 0;
    runDown(battle.rules(), umpire, pursuers, battle.scale, regiments);
}

} // namespace

PerSide<Strain> strainOf(const Battle &battle)
{
    const Rules &rules = battle.rules();
    const int horse = rules.value(TableId::Bodies, "horse_percent");
    const int evaders = rules.value(TableId::Bodies, "evaders_percent");
    // In hundredths of a base. Guns, wagons and handfuls of men can be lost, but they hold no field.
    PerSide<int> weights{100 * battle.basesOffField.own, 100 * battle.basesOffField.enemy};
    PerSide<int> holding = weights;
    PerSide<int> counts;
    for (const Base &base : battle.bases) {
        if (base.captured)
            continue;
        const int weight = battle.factors(base).isMounted() ? horse : 100;
        weights[base.side] += weight;
        if (battle.factors(base).troopClass != TroopClass::Train && !battle.isUnderStrength(base))
            holding[base.side] += battle.is(base, TroopTrait::Evades) ? weight * evaders / 100 : weight;
        counts[base.side] += weight
                             * (battle.isLost(base) ? routedBaseCounts
                                : base.disordered() ? disorderedBaseCounts
                                                    : 0);
    }
    const int ownWeight = rules.value(TableId::BattleEnd, "own_weight");
    PerSide<Strain> strain;
    for (const Side side : bothSides) {
        const int weighed =
            std::min(ownWeight * holding[side] + (100 - ownWeight) * holding[opposite(side)], 150 * holding[side])
            / 100;
        // An army that has lost every base has broken, whatever the tables say.
        const int limit =
            std::min(routedBaseCounts * weights[side] / 100,
                     roundedUp(percentOf(weighed, rules.value(TableId::BattleEnd, "breaking_percent")), 100));
        strain[side] = {counts[side] / 100, std::max(limit, weights[side] > 0 ? 1 : 0), roundedUp(weights[side], 100)};
    }
    return strain;
}

bool mayWithdraw(const Battle &battle)
{
    return battle.move() >= battle.rules().value(TableId::BattleEnd, "withdraw_from");
}

std::optional<BattleOutcome> outcomeNow(const Battle &battle, Umpire &umpire)
{
    const PerSide<Strain> strain = strainOf(battle);
    if (strain.own.broken() || strain.enemy.broken()) {
        for (const Side side : bothSides)
            if (strain[side].broken())
                umpire.say(said::armyBreaks, {.general = battle.generals[side],
                                              .move = battle.move(),
                                              .count = strain[side].count,
                                              .limit = strain[side].limit});
        return !strain.own.broken()    ? BattleOutcome::EnemyBroke
               : strain.enemy.broken() ? BattleOutcome::Draw
                                       : BattleOutcome::OwnBroke;
    }
    if (battle.bound < 2 * battle.nightfall)
        return std::nullopt;
    umpire.say(said::nightfall, {.own = rounded(std::int64_t{100} * strain.own.count, strain.own.bases),
                                 .enemy = rounded(std::int64_t{100} * strain.enemy.count, strain.enemy.bases)});
    const std::int64_t worse =
        std::int64_t{100} * (strain.own.count * strain.enemy.bases - strain.enemy.count * strain.own.bases);
    const std::int64_t margin =
        std::int64_t{battle.rules().value(TableId::BattleEnd, "night_margin")} * strain.own.bases * strain.enemy.bases;
    return worse == 0 || std::abs(worse) < margin ? BattleOutcome::Draw
                                                  : withdrawalOf(worse > 0 ? Side::Own : Side::Enemy);
}

PerSide<Regiments> countLosses(const Battle &battle, Umpire &umpire, BattleOutcome outcome)
{
    const Rules &rules = battle.rules();
    const std::optional<Side> winner = winnerOf(outcome);
    PerSide<Regiments> regiments = battle.regiments;
    for (int unit = 0; unit < countOf(battle.units); ++unit) {
        const Unit &body = battle.units[unit];
        if (body.regiment < 0)
            continue;
        const bool loser = winner == opposite(body.side);
        int lost = 0;
        for (const Base &base : battle.basesOf(unit)) {
            const int fled =
                battle.isLost(base) ? rules.value(TableId::BattleEnd, loser ? "fled_loser" : "fled_other") : 0;
            const int percent = base.routed && !base.leftWithUnit
                                    ? rules.value(TableId::BattleEnd, loser ? "routed_loser" : "routed_other")
                                    : fled + base.lost * rules.value(TableId::BattleEnd, "cohesion_percent");
            lost += percentOf(base.men, std::min(percent, 100));
        }
        std::vector<int> members = body.brigaded;
        members.push_back(body.regiment);
        std::vector<int> men(members.size());
        std::ranges::transform(members, men.begin(), [&](int member) { return regiments[body.side][member].men; });
        const std::vector<int> shares = shareOut(lost, men);
        for (std::size_t i = 0; i < members.size(); ++i)
            regiments[body.side][members[i]].lost += shares[i];
    }
    if (outcome == BattleOutcome::EnemyBroke || outcome == BattleOutcome::OwnBroke)
        pursue(battle, umpire, opposite(*winner), regiments[opposite(*winner)]);
    return regiments;
}

void pursueFromTable(const Rules &rules, Umpire &umpire, BattleOutcome outcome, PerSide<Regiments> &regiments)
{
    if (outcome != BattleOutcome::EnemyBroke && outcome != BattleOutcome::OwnBroke)
        return;
    const Side winner = *winnerOf(outcome);
    int bases = 0;
    for (const Regiment &regiment : regiments[winner])
        if (classOf(rules, regiment.troops.type) == TroopClass::Mounted
            && regiment.lost < percentOf(regiment.men, rules.value(TableId::Nerve, "losses_percent")))
            bases += (regiment.men - regiment.lost) / menInBase(rules, regiment.troops.type);
    for (const Regiment &regiment : regiments[opposite(winner)])
        if (has(rules, regiment.troops.type, TroopTrait::Artillery) && regiment.lost < regiment.men)
            umpire.say(said::gunsLeftBehind, {.regiment = regiment.name, .men = regiment.men - regiment.lost});
    const Roll roll = umpire.roll("pursuit", rollerFor(winner));
    umpire.explain(roll, "sixths_in_order", {{"bases", bases}}, &rules[TableId::BattleEnd], "pursuit");
    runDown(rules, umpire, bases * roll.total() / roll.dice.sides, 1, regiments[opposite(winner)]);
}

} // namespace scoutmaster
