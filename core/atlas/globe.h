// Places on the earth, and how they come onto a map.
#pragma once

#include "core/map/hexgrid.h"

namespace scoutmaster {

constexpr double kmADegree = 111.2;

struct Spot {
    double latitude = 0;
    double longitude = 0;

    bool operator==(const Spot &) const = default;
};

/// Kilometres to a degree of longitude.
double kmEastward(double latitude);
double kmBetween(Spot one, Spot other);

/// The part of the earth that a map shows.
struct MapFrame {
    static MapFrame between(Spot corner, Spot opposite);

    /// 1 or -1 each way gives a corner.
    Spot toward(double east, double north) const;
    /// How far out this lies, as a square: 0 in the middle, 1 at the middle of each side and 2 in the corners.
    double outwardness(Spot spot) const;
    bool holds(Spot spot) const;

    Spot middle;
    double acrossKm = 0;
    double downKm = 0;

    bool operator==(const MapFrame &) const = default;
};

/// North is up, and the scale is true along the middle.
class Projection
{
public:
    Projection() = default;
    Projection(Spot spot, Point itsPoint, double kmAUnit);

    Point pointOf(Spot spot) const;
    Spot spotOf(Point point) const;
    double kmAUnit() const { return kmADegree / m_unitsADegree.y; }

private:
    Spot m_spot;
    Point m_point;
    Point m_unitsADegree{1, 1};
};

} // namespace scoutmaster
