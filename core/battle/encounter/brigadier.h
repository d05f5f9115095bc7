// Formations that the player does not steer: the action table, and how each of its entries is carried out.
#pragma once

#include "core/battle/encounter/encounter.h"

namespace scoutmaster {

/// How a formation stands when its leader must decide.
struct Situation {
    Side side = Side::Own;
    std::string_view name;
    int strength = 0; ///< +1 if stronger than the enemy in sight, -1 if weaker.
    bool shaken = false;
    bool enemyInSight = true;
    bool backToTheEdge = false;
    bool battery = false;
};

/// Strikes out what no sensible officer would do, rolls, and counts the enemy's decisions toward his temper.
Action rollActionTable(const EncounterPlay &play, const Situation &situation);

/// These activated regiments of one side use their actions: by their order if they are steered, or else by the table.
void leadRegiments(const EncounterPlay &play, const std::vector<int> &units);
/// One move toward a place, for one action. False if no move gets any nearer.
bool marchToward(const EncounterPlay &play, int unit, Square place);

} // namespace scoutmaster
