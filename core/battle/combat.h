// One volley, one melee and one follow-up, apart from any field.
#pragma once

#include "core/base/dice/odds.h"
#include "core/base/umpire/umpire.h"
#include "core/battle/battle.h"

namespace scoutmaster {

/// Flankers and captured guns have no name of their own.
inline Label nameOrType(std::string_view name, const Troops &troops)
{
    return name.empty() ? Label(termFor(troops.type)) : Label(name);
}

/// All who shoot at one target. The shooter is the leading, that is nearest, one.
struct Volley {
    Troops shooter;
    Troops target;
    int shooters = 1;
    bool disordered = false;
    bool cover = false;
    PerSide<std::string_view> names{}; ///< The shooter's as own, the target's as enemy.
    Side side = Side::Own;

    // What only a field can tell.
    bool longRange = false;
    bool looseOrder = false;
    bool fromSaddle = false;
    bool underStrength = false;
    bool unserved = false;
    int formation = 0; ///< The shooter's,
    int mark = 0;      ///< and the target's.
};

/// The cohesion that the target loses.
int rollVolley(const TroopTables &troopTables, Umpire &umpire, const Volley &volley);
Odds volleyOdds(const TroopTables &troopTables, const Volley &volley);

struct Fighter {
    Troops troops;
    int lost = 0;
    bool charging = false; ///< In the first round.
    std::array<std::optional<Troops>, 2> beside{};
    int behind = 0; ///< Bases that may give rear support.
    int overlaps = 0;
    Going going = Going::Open;
    bool higher = false;
    bool behindWorks = false;
    bool commander = false;
    bool struckInFlank = false;
    bool strikesFlank = false;
    bool captured = false;
    std::string_view name{};
    Side side = Side::Own;
    bool holdsCover = false; ///< At its edge, against an enemy outside.
    bool hedgedIn = false;
    bool betterArmoured = false;
    bool chargesHome = false; ///< At horse who stand to shoot.
    bool underStrength = false;
    bool unserved = false;
    int formation = 0;
};

using Melee = std::array<Fighter, 2>;

struct MeleeResult {
    std::array<int, 2> score{};
    std::array<int, 2> loss{};
};

/// Whether its grade lets it give or take rear support.
bool fightsInDepth(const Troops &troops);
/// Whether contact with this enemy destroys it, without dice.
bool isOverrunBy(const TroopFactors &troops, const TroopFactors &enemy);

/// Its factor, and everything else that is added to its die but quality.
Modifiers meleeModifiers(const TroopTables &troopTables, const Fighter &fighter, const Fighter &opponent);
MeleeResult rollMelee(const TroopTables &troopTables, Umpire &umpire, const Melee &melee);
/// The result of each of the 36 falls of the two dice.
std::array<MeleeResult, 36> meleeOutcomes(const TroopTables &troopTables, const Melee &melee);

/// 0 for troops who need not follow up.
int rollFollowUp(const TroopTables &troopTables, Umpire &umpire, const Troops &troops, Side side = Side::Own);

} // namespace scoutmaster
