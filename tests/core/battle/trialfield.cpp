#include "tests/core/battle/trialfield.h"

#include "core/battle/blocks.h"
#include "core/battle/melee.h"
#include "core/storage/periodfile.h"
#include "core/storage/rulesfile.h"

namespace scoutmaster {

TrialField::TrialField()
{
    battle.index(standardRules());
    battle.bound = 1;
    battle.nightfall = 15;
    for (const Side side : bothSides) {
        battle.corps.push_back({.side = side, .name = {}, .commander = {}, .pips = 5});
        battle.corps.back().delegated = true;
    }
}

void TrialField::addTerrain(ItemKind kind, Square at)
{
    battle.items.push_back({kind, at});
    battle.index(standardRules());
}

BaseId TrialField::put(Side side, const char *troops, Square at, std::optional<Facing> facing)
{
    Base base;
    base.side = side;
    base.unit = countOf(battle.units);
    base.troops = periodNamed().readTroops(troops);
    base.men = std::max(100, battle.factors(base).fullMen);
    base.at = at;
    base.facing = facing.value_or(towardFoe(side));
    battle.units.push_back({side, side == Side::Own ? 0 : 1, countOf(battle.regiments[side])});
    Regiment &regiment = battle.regiments[side].emplace_back();
    regiment.troops = base.troops;
    regiment.men = base.men;
    battle.add(base);
    return battle.bases.back().id;
}

int TrialField::regiment(Side side, const char *troops, int men, Square at, std::optional<Formation> formation)
{
    Regiment &made = battle.regiments[side].emplace_back();
    made.troops = periodNamed().readTroops(troops);
    made.men = men;
    made.formation = formation;
    const Block block = blockOf(battle.rules(), made, countOf(battle.regiments[side]) - 1, 1);
    addUnit(battle, side, side == Side::Own ? 0 : 1, block, block.layout.squaresAt({at, towardFoe(side)}),
            towardFoe(side));
    return countOf(battle.units) - 1;
}

std::optional<MoveCost> TrialField::cost(BaseId id, Square offset, std::optional<Facing> facing) const
{
    return costOf(battle, {&id, 1}, {facing.value_or(battle[id].facing), offset});
}

int TrialField::meleeTotal(BaseId fighter, BaseId opponent) const
{
    const Melee melee = meleeBetween(battle, battle[fighter], battle[opponent]);
    return meleeModifiers(*battle.troopTables, melee[0], melee[1]).sum();
}

} // namespace scoutmaster
