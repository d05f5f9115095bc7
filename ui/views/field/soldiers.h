// The little men, horses, guns and flags, standing upright as they do on a plan of the period.
#pragma once

#include "core/battle/battle.h"

#include <QPointF>

class QPainter;

namespace scoutmaster {

enum class Model {
    Pikeman,
    Musketeer,
    Swordsman,
    Archer,
    Peasant,
    Gunner,

    Lancer,
    Pistolier,
    Trooper,
    LightRider,
    CamelRider,
    LedHorse,

    Gun,
    Engine,
    Wagon,
    WarWagon,
    Elephant,

    Colour,
    Cornet,
    Standard, ///< A commander's.
    Smoke,
    Dust
};

enum class Pose { Standing, Striding, Fighting, Fleeing, Fallen };

/// What the men wear on their heads, which tells the period.
enum class Headgear { BroadHat, Tricorne, Helmet };

struct Soldier {
    Model model = Model::Pikeman;
    Side side = Side::Own;
    Facing facing = Facing::North;
    Pose pose = Pose::Standing;
    int look = 0; ///< From 0 to 2: a horse's coat, or a flag's device.
    int lean = 0; ///< From -1 to 1, for troops in disorder.
    Headgear headgear = Headgear::BroadHat;
};

/// All are seen from the side. The player's look to the right as they advance, and the enemy's to the left.
constexpr bool looksLeft(Facing facing)
{
    return stepOf(facing).x < 0 || facing == Facing::South;
}

/// `height` is that of a man at this size, in the painter's units.
void drawSoldier(QPainter &painter, const Soldier &soldier, QPointF foot, double height);

} // namespace scoutmaster
