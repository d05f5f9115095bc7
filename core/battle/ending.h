// Breaking, nightfall and the count of the fallen.
#pragma once

#include "core/base/umpire/umpire.h"
#include "core/battle/battle.h"

namespace scoutmaster {

/// For the player: who holds the field, and whether the loser broke or withdrew.
enum class BattleOutcome { EnemyBroke, EnemyWithdrew, Draw, OwnWithdrew, OwnBroke };
constexpr auto wordsOf(BattleOutcome)
{
    return words("outcome", "enemy_broke", "enemy_withdrew", "draw", "own_withdrew", "own_broke");
}

constexpr std::optional<Side> winnerOf(BattleOutcome outcome)
{
    if (outcome == BattleOutcome::Draw)
        return std::nullopt;
    return outcome == BattleOutcome::EnemyBroke || outcome == BattleOutcome::EnemyWithdrew ? Side::Own : Side::Enemy;
}

/// As the other general has it.
constexpr BattleOutcome turned(BattleOutcome outcome)
{
    return static_cast<BattleOutcome>(static_cast<int>(BattleOutcome::OwnBroke) - static_cast<int>(outcome));
}
constexpr BattleOutcome withdrawalOf(Side side)
{
    return side == Side::Own ? BattleOutcome::OwnWithdrew : BattleOutcome::EnemyWithdrew;
}

constexpr int routedBaseCounts = 2;
constexpr int disorderedBaseCounts = 1;

/// How near an army is to breaking.
struct Strain {
    bool broken() const { return count >= limit; }

    int count = 0; ///< 2 for each base that is lost and 1 for each disordered. Horse weigh less, here and in `bases`.
    int limit = 0;
    int bases = 0;
};

PerSide<Strain> strainOf(const Battle &battle);

bool mayWithdraw(const Battle &battle);
/// At the end of a bound: none if the battle goes on.
std::optional<BattleOutcome> outcomeNow(const Battle &battle, Umpire &umpire);

/// The regiments that fought, with the men that each lost, pursuit included.
PerSide<Regiments> countLosses(const Battle &battle, Umpire &umpire, BattleOutcome outcome);

/// Adds to the losses of a side that broke on the player's table. Its die gives the sixths of the winner's horse who
/// pursue.
void pursueFromTable(const Rules &rules, Umpire &umpire, BattleOutcome outcome, PerSide<Regiments> &regiments);

} // namespace scoutmaster
