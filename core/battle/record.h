// What is kept of a battle once it is over. A save holds this, so that the insides of Battle are free to change.
#pragma once

#include "core/battle/battle.h"

namespace scoutmaster {

struct BattleRecord {
    /// A base as the day left it.
    struct Stand {
        int unit = 0;
        Troops troops;
        int men = 0;
        Square deployedAt;
        Square at;
        Facing facing = Facing::North;
        int lost = 0;
        bool routed = false;
        bool captured = false;
        bool leftWithUnit = false;
    };
    struct Body {
        Side side = Side::Own;
        int corps = 0;
        int regiment = -1;
        std::vector<int> brigaded{};
        Formation formation = Formation::Battalion;
        Bearing bearing = Bearing::Formed;
        Square crowd{};
        int foe = -1;
    };
    struct Command {
        Side side = Side::Own;
        Wing wing = Wing::Centre;
        std::string name;
        BaseId commander;
        std::string leader{};
    };

    Square size;
    bool roads = false;
    std::vector<Item> ground;
    int scale = 1;
    int bound = 0;
    PerSide<int> basesOffField;
    PerSide<General> generals;
    PerSide<Regiments> regiments;
    std::vector<Stand> bases;
    std::vector<Body> units;
    std::vector<Command> corps;
    std::vector<Moment> moments{};
};

BattleRecord recordOf(const Battle &battle);
/// Enough of a battle to draw and describe, once it has been given its index().
Battle fieldOf(const BattleRecord &record);

/// Adds the field as it stands to the battle's moments.
void keepMoment(Battle &battle);
/// The battle as it stood then, for drawing. Troops who had not yet come are off the field, and in no crowd.
Battle battleAt(const Battle &battle, int moment);
/// The battle as the other general sees it: from the other edge, with his troops as the own side.
Battle turned(Battle battle);
/// Of its moments, in order: the first, the last, and between them up to so many in which most was lost.
std::vector<int> turningPoints(const Battle &battle, int most);

} // namespace scoutmaster
