#pragma once

// The armies of a battle as units on the player's table, and their fate as men again.

#include "core/army/regiment.h"
#include "core/battle/tabletop/profile.h"

namespace scoutmaster {

struct TableUnit {
    struct Part {
        int regiment = 0; ///< Its position in its army.
        int men = 0;
    };

    int men() const;

    std::string label; ///< A1, A2 and so on for the player, and B1 for the enemy. No two are alike.
    std::string name;
    Troops troops;
    int size = 0; ///< A position in TableProfile::sizes.
    std::vector<Part> parts;
    int pieces = 1;
    bool models = false; ///< Its pieces are guns or wagons, whatever the other units count in.
};

/// Every man of both armies is in exactly one unit.
struct TableArmies {
    PerSide<std::vector<TableUnit>> units;
    int men = 0;            ///< To a piece of foot, after any scaling down.
    PerSide<int> shown{};   ///< The men that the pieces stand for,
    PerSide<int> mounted{}; ///< and the mounted among them.
    bool fits = true;       ///< If not, the armies have more kinds of troops than he has units.
};

TableArmies tableArmies(const Rules &rules, const TableProfile &profile, const PerSide<Regiments> &regiments);

/// The most that a unit's mark can be: its last state, or all its pieces.
int worstMark(const TableProfile &profile, const TableUnit &unit);
/// The men that each regiment lost, given a mark for each unit of its side.
std::vector<int> lossesByMarks(const TableProfile &profile, const std::vector<TableUnit> &units,
                               const std::vector<int> &marks, int regiments);

} // namespace scoutmaster
