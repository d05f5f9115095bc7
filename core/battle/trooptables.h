// The troop tables, laid out for the thousands of look-ups in a battle.
#pragma once

#include "core/army/troops.h"

#include <bitset>

namespace scoutmaster {

struct TroopFactors {
    bool is(TroopTrait trait) const { return traits[static_cast<std::size_t>(trait)]; }
    bool isMounted() const { return troopClass == TroopClass::Mounted; }

    TroopClass troopClass = TroopClass::Foot;
    int protection = 0;
    int cohesion = 3;
    std::array<int, 3> factor{}; ///< Against each class.
    int move = 2;
    int fullMen = 0; ///< A base with fewer is under strength.
    int turn = 2;    ///< What a quarter or half turn costs.
    int range = 0;
    int targetProtection = 0; ///< Negative for the target's own.
    std::bitset<allOf<TroopTrait>().size()> traits;
    bool heavyGuns = false;
    bool movesAsHorse = false;
};

/// A row of the formations table.
struct Drill {
    int ranks = 2;
    int shotRanks = 2;
    int largestBody = 1;
    bool inBattle = true;
    bool mobile = true;
    bool marches = true;
    bool shoots = true;
    bool hasFlanks = true;
    int extraMove = 0;
    int salvo = 0;
    int markForGuns = 0;
    int shock = 0;
    int againstMounted = 0;
    int againstFoot = 0;
    int morale = 0;
};

Drill drillOf(const Rules &rules, Formation formation);

/// Rows of the tables that every trial of a move asks for.
struct Paces {
    int commandReach = 0;
    int marchBonus = 0;
    int marchDistance = 0;
    int filesAUd = 1;
    int passage = 0;
};

class TroopTables
{
public:
    /// The rules must outlive it.
    explicit TroopTables(const Rules &rules);

    const Rules &rules() const { return *m_rules; }
    const Paces &paces() const { return m_paces; }
    const TroopFactors &operator[](const Troops &troops) const
    {
        return m_factors[static_cast<std::size_t>(troops.type)][static_cast<std::size_t>(troops.grade)];
    }

    const Drill &operator[](Formation formation) const { return m_drills[static_cast<std::size_t>(formation)]; }

private:
    std::array<Drill, allOf<Formation>().size()> m_drills;
    const Rules *m_rules;
    Paces m_paces;
    std::array<std::array<TroopFactors, allOf<Grade>().size()>, allOf<TroopType>().size()> m_factors;
};

/// What elite and mediocre troops add to this natural die.
constexpr int qualityShift(Quality quality, int die)
{
    return quality == Quality::Elite && die <= 3 ? 1 : quality == Quality::Mediocre && die >= 4 ? -1 : 0;
}

} // namespace scoutmaster
