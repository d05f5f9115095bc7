// The field at one instant, which may fall in the middle of a march or a volley.
#pragma once

#include "core/battle/battle.h"

#include <QRectF>

namespace scoutmaster {

inline QPointF middleOf(Square square)
{
    return {square.x + 0.5, square.y + 0.5};
}

inline QPointF vectorOf(Facing facing)
{
    return QPointF(stepOf(facing).x, stepOf(facing).y);
}

enum class Doing { Nothing, Marching, Charging, Shooting, Fighting };

struct PlacedBase {
    QPointF middle() const { return middleOf(base.at) + adrift; }
    bool isMoving() const { return doing == Doing::Marching || doing == Doing::Charging; }

    Base base;
    QPointF adrift{}; ///< From its square.
    Doing doing = Doing::Nothing;
    double opacity = 1;
};

/// Fugitives or pursuers.
struct Crowd {
    int unit = 0;
    Bearing bearing = Bearing::Fleeing;
    QPointF at;
    double gone = 1; ///< How far its men have got from their bases: from 0 to 1.
};

struct Cloud {
    QPointF source;
    Facing facing = Facing::North;
    double age = 1;    ///< From the flash at 0 until it hangs in the air at 1.
    bool dust = false; ///< Of hooves, and no smoke.
};

struct Tableau {
    static Tableau of(const Battle &battle);

    /// The standing enemy that its front touches, unless he is still on the move.
    const Base *enemyAhead(const Base &base) const;

    /// In order of id. The routed are the fallen.
    std::vector<PlacedBase> bases;
    std::vector<Crowd> crowds{};
    std::vector<Cloud> smoke{};
    int beat = 0; ///< Counts the steps of those who move.
};

/// In squares. It is null if none stands.
QRectF groundOf(std::span<const PlacedBase> bases);
/// One that stands, if any does.
const PlacedBase &nearestTo(std::span<const PlacedBase> bases, QPointF point);
bool isFighting(std::span<const PlacedBase> bases);
/// Whether its shooting makes smoke.
bool burnsPowder(const Battle &battle, const Base &base);

} // namespace scoutmaster
