#include "core/battle/ending.h"

#include "core/base/arithmetic.h"

namespace scoutmaster {
namespace {

void pursue(const Battle &battle, Umpire &umpire, Side broken, Regiments &regiments)
{
    int pursuers = 0;
    for (const Base &base : battle.bases)
        pursuers += base.side != broken && !base.routed && !base.disordered()
                            && battle.profile(base).troopClass == TroopClass::Mounted
                        ? 1
                        : 0;
    std::vector<int> survivors;
    for (Regiment &regiment : regiments) {
        if (regiment.troops.type == TroopType::Guns)
            regiment.lost = regiment.men;
        survivors.push_back(regiment.men - regiment.lost);
    }
    const int men = std::min(pursuers * battle.scale * battle.rules().value(TableId::BattleEnd, "pursuit"),
                             std::accumulate(survivors.begin(), survivors.end(), 0));
    const std::vector<int> shares = shareOut(men, survivors);
    for (std::size_t i = 0; i < shares.size(); ++i)
        regiments[i].lost += shares[i];
    umpire.say(men > 0 ? "pursuit" : "no_pursuit", {{"bases", pursuers}, {"men", men}});
}

} // namespace

PerSide<Strain> strainOf(const Battle &battle)
{
    PerSide<Strain> strain;
    for (const Side side : bothSides)
        strain[side].bases = battle.basesOffField[side];
    for (const Base &base : battle.bases) {
        if (base.captured)
            continue;
        ++strain[base.side].bases;
        strain[base.side].count += base.routed ? 2 : base.disordered() ? 1 : 0;
    }
    const int ownWeight = battle.rules().value(TableId::BattleEnd, "own_weight");
    for (const Side side : bothSides) {
        const int bases = strain[side].bases;
        strain[side].limit =
            roundedUp(std::min(ownWeight * bases + (100 - ownWeight) * strain[opposite(side)].bases, 150 * bases), 100);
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
                umpire.say("army_breaks", {{"general", battle.generals[side].name},
                                           {"move", battle.move()},
                                           {"count", strain[side].count},
                                           {"limit", strain[side].limit}});
        return !strain.own.broken()    ? BattleOutcome::EnemyBroke
               : strain.enemy.broken() ? BattleOutcome::Draw
                                       : BattleOutcome::OwnBroke;
    }
    if (battle.bound < 2 * battle.nightfall)
        return std::nullopt;
    umpire.say("nightfall", {{"own", rounded(std::int64_t{100} * strain.own.count, strain.own.bases)},
                             {"enemy", rounded(std::int64_t{100} * strain.enemy.count, strain.enemy.bases)}});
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
    for (const Base &base : battle.bases) {
        const int regiment = battle.units[base.unit].regiment;
        if (regiment < 0)
            continue;
        const int percent = base.routed ? rules.value(TableId::BattleEnd,
                                                      winner == opposite(base.side) ? "routed_loser" : "routed_other")
                                        : base.lost * rules.value(TableId::BattleEnd, "cohesion_percent");
        regiments[base.side][regiment].lost += percentOf(base.men, std::min(percent, 100));
    }
    if (outcome == BattleOutcome::EnemyBroke || outcome == BattleOutcome::OwnBroke)
        pursue(battle, umpire, opposite(*winner), regiments[opposite(*winner)]);
    return regiments;
}

} // namespace scoutmaster
